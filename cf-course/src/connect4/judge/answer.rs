//! How an answer can be wrong.

use cf_core::{Board, Column, Game};
use serde::Serialize;

use crate::language::Message;

#[derive(Clone, Debug)]
pub struct Mismatch {
    pub expected: Message,
    pub found: Message,
    /// What should be true, as C for the program that shows the failure.
    pub claim: String,
}

pub type Judgement = Result<(), Mismatch>;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    StateWithUnsetCells { state: String },
    SomeNumbers,
}

pub fn mismatch(
    expected: impl Serialize,
    found: impl Serialize,
    claim: impl Into<String>,
) -> Mismatch {
    Mismatch { expected: Message::of(expected), found: Message::of(found), claim: claim.into() }
}

/// The numbers that the harness wrote. The student's code may have written over them.
pub fn numbers<const N: usize>(seen: &str) -> Result<[i64; N], Mismatch> {
    let all: Vec<_> = seen.split_whitespace().flat_map(str::parse).collect();
    all.try_into().map_err(|_| mismatch(Words::SomeNumbers, seen, "false"))
}

/// The state after a game, in the program that shows a failure.
pub fn in_c(game: &Game) -> String {
    format!("after(\"{}\")", game.moves().iter().map(Column::to_string).collect::<String>())
}

pub fn player(code: &str) -> &str {
    match code {
        "0" => "None",
        "1" => "One",
        "2" => "Two",
        other => other,
    }
}

/// A state from the harness, as its fields and a board.
pub fn describe(state: &str) -> Message {
    let [cells, mover, moves, row, column] = state.split(' ').collect::<Vec<_>>()[..] else {
        return Message::of("NULL");
    };
    let mut state = format!(
        "currentPlayer {}, movesDone {moves}, lastRow {row}, lastColumn {column}",
        player(mover)
    );
    for y in (0..Board::HEIGHT).rev() {
        state += "\n|";
        for cell in cells.chars().skip(y).step_by(Board::HEIGHT) {
            state
                .extend([cell.to_digit(3).map_or('?', |disc| [' ', 'O', 'X'][disc as usize]), '|']);
        }
    }
    if cells.contains('?') {
        Message::of(Words::StateWithUnsetCells { state })
    } else {
        Message::of(state)
    }
}

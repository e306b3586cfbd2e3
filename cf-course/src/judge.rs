//! What the assignment's header demands of each function.

use cf_core::{Column, Game, Row};

use super::cases::{self, Case, OPEN_THREES};
use super::function::Function;

/// More than any sensible heuristic gives a game that is still open.
const LARGE: i64 = 1000;

#[derive(Clone, Debug)]
pub struct Mismatch {
    pub expected: String,
    pub found: String,
}

fn demand(
    holds: bool,
    expected: impl Into<String>,
    found: impl Into<String>,
) -> Result<(), Mismatch> {
    if holds { Ok(()) } else { Err(Mismatch { expected: expected.into(), found: found.into() }) }
}

fn player(code: &str) -> &str {
    match code {
        "0" => "None",
        "1" => "One",
        "2" => "Two",
        other => other,
    }
}

/// The call as a student would write it.
pub fn call(function: Function, Case { argument, .. }: &Case) -> String {
    let arguments = match function {
        Function::NextPlayer => player(&argument.to_string()).to_owned(),
        Function::NewCF => String::new(),
        Function::ShowCFIn | Function::NextGeneration => "game, result".to_owned(),
        Function::IsMove | Function::MakeMove | Function::BestMove => format!("game, {argument}"),
        Function::DeleteGeneration => "the generation after game".to_owned(),
        Function::State => return "cfState(game, One) and cfState(game, Two)".to_owned(),
        Function::AlphaBeta => format!("game, {argument}, -1000000000, 1000000000"),
        _ => "game".to_owned(),
    };
    format!("{function}({arguments})")
}

/// A state from the harness, as a board and its fields.
fn describe(state: &str) -> String {
    let [cells, mover, moves, row, column] = state.split(' ').collect::<Vec<_>>()[..] else {
        return "NULL".to_owned();
    };
    let mut text = format!(
        "currentPlayer {}, movesDone {moves}, lastRow {row}, lastColumn {column}",
        player(mover)
    );
    for y in (0..Row::ALL.len()).rev() {
        text += "\n|";
        for cell in cells.chars().skip(y).step_by(Row::ALL.len()) {
            text.extend([cell.to_digit(3).map_or('?', |disc| [' ', 'O', 'X'][disc as usize]), '|']);
        }
    }
    text
}

fn same_state(expected: Option<&Game>, seen: &str, label: &str) -> Result<(), Mismatch> {
    let expected = expected.map(cases::encode).unwrap_or_default();
    if expected == seen {
        Ok(())
    } else {
        demand(false, label.to_owned() + &describe(&expected), describe(seen))
    }
}

fn truth(expected: bool, seen: &str) -> Result<(), Mismatch> {
    demand((seen != "0") == expected, expected.to_string(), (!expected).to_string())
}

fn heuristic(game: &Game, seen: &str) -> Result<(), Mismatch> {
    let values: Vec<i64> = seen.split(' ').flat_map(str::parse).collect();
    let [one, two] = values[..] else { return demand(false, "two numbers", seen) };
    let found = format!("{one} for One and {two} for Two");
    demand(!game.moves().is_empty() || (one, two) == (0, 0), "0 on the empty board", &found)?;
    demand(one == -two, "opposite values: what one player gains, the other loses", &found)?;
    let (leader, name) = if game.moves().len() % 2 == 1 { (one, "One") } else { (two, "Two") };
    demand(
        leader > 0 || !has_open_three(game),
        format!("more than 0 for {name}, who has an open three"),
        found,
    )
}

fn has_open_three(game: &Game) -> bool {
    OPEN_THREES.contains(&game.to_string().as_str())
}

/// Compares what the harness saw with the header.
pub fn judge(
    function: Function,
    Case { game, argument }: &Case,
    seen: &str,
) -> Result<(), Mismatch> {
    let (board, column, number) =
        (game.position().board(), Column::new(*argument), seen.parse::<i64>().unwrap_or(0));
    let wins = || {
        game.position()
            .moves()
            .filter(|(_, next)| next.board().has_winner())
            .map(|(column, _)| column)
    };
    match function {
        Function::NextPlayer => {
            let expected = ["None", "Two", "One"][*argument as usize];
            demand(player(seen) == expected, expected, player(seen))
        }
        Function::NewCF => same_state(Some(game), seen, ""),
        Function::DeleteCF | Function::DeleteGeneration => Ok(()),
        Function::ShowCF | Function::ShowCFIn => {
            let (expected, found) = (board.to_string(), seen.replace('~', "\n"));
            let holds = found == expected || found == expected.trim_end();
            demand(
                holds,
                format!("\n{}", expected.trim_end()),
                format!("\n{}", found.replace('\n', "\\n\n").trim_end()),
            )
        }
        Function::IsMove => {
            truth(column.and_then(|column| board.landing_row(column)).is_some(), seen)
        }
        Function::MakeMove => {
            same_state(column.and_then(|column| cases::after(game, column)).as_ref(), seen, "")
        }
        Function::MkNextGeneration | Function::NextGeneration => {
            Column::ALL.into_iter().zip(seen.split(';')).try_for_each(|(column, seen)| {
                same_state(
                    cases::after(game, column).as_ref(),
                    seen,
                    &format!("at index {}, ", column.index()),
                )
            })
        }
        Function::HasWinner => truth(board.has_winner(), seen),
        Function::Finished => truth(board.is_full(), seen),
        Function::State => heuristic(game, seen),
        Function::EvalState => demand(
            !board.has_winner() || number <= -LARGE,
            format!("-{LARGE} or less: the player to move has lost"),
            seen,
        ),
        Function::AlphaBeta => demand(
            wins().next().is_none() || number >= LARGE,
            format!("{LARGE} or more: the player to move can win at once"),
            seen,
        ),
        Function::BestMove => {
            let played = Column::ALL.into_iter().find(|&column| {
                cases::after(game, column).is_some_and(|next| cases::encode(&next) == seen)
            });
            let Some(played) = played else {
                return demand(false, "the state after a legal move", describe(seen));
            };
            let win = wins().next().filter(|_| *argument == 0 && wins().all(|win| win != played));
            win.map_or(Ok(()), |win| {
                demand(
                    false,
                    format!("the winning move in column {win}"),
                    format!("a move in column {played}"),
                )
            })
        }
    }
}

/// Advice about an answer that passes.
pub fn hint(function: Function, case: &Case, seen: &str) -> Option<&'static str> {
    let favours_loser = function == Function::EvalState
        && has_open_three(&case.game)
        && seen.parse().is_ok_and(|value: i64| value > 0);
    favours_loser.then_some("the sign is inverted, as in the template; the computer plays better with cfState(this, this.currentPlayer)")
}

//! What the assignment's header demands of each function.

mod search;
mod values;

use cf_core::{Board, Column, Game, Size};

use crate::cases::{self, Case};
use crate::function::Function;
pub use values::has_inverted_sign;

#[derive(Clone, Debug)]
pub struct Mismatch {
    pub expected: String,
    pub found: String,
    /// What should be true, as C for the program that shows the failure.
    pub claim: String,
}

type Judgement = Result<(), Mismatch>;

fn wrong(
    expected: impl Into<String>,
    found: impl Into<String>,
    claim: impl Into<String>,
) -> Judgement {
    Err(Mismatch { expected: expected.into(), found: found.into(), claim: claim.into() })
}

fn numbers<const N: usize>(seen: &str) -> Option<[i64; N]> {
    seen.split_whitespace().flat_map(str::parse).collect::<Vec<_>>().try_into().ok()
}

/// The state after a game, in the program that shows a failure.
pub fn in_c(game: &Game) -> String {
    format!("after(\"{}\")", game.moves().iter().map(Column::to_string).collect::<String>())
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
pub fn call(function: Function, Case { argument, .. }: &Case, seen: &str) -> String {
    let arguments = match function {
        Function::NextPlayer => player(&argument.to_string()).to_owned(),
        Function::NewCF => String::new(),
        Function::ShowCFIn | Function::NextGeneration => "game, result".to_owned(),
        Function::IsMove | Function::MakeMove | Function::BestMove => format!("game, {argument}"),
        Function::DeleteGeneration => "the generation after game".to_owned(),
        Function::State => return "cfState(game, One) and cfState(game, Two)".to_owned(),
        Function::AlphaBeta => {
            let window: Vec<_> = seen.split(' ').skip(2).take(2).collect();
            let [alpha, beta] = window.try_into().unwrap_or(["-1000000000", "1000000000"]);
            format!("game, {argument}, {alpha}, {beta}")
        }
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
    for y in (0..Board::HEIGHT).rev() {
        text += "\n|";
        for cell in cells.chars().skip(y).step_by(Board::HEIGHT) {
            text.extend([cell.to_digit(3).map_or('?', |disc| [' ', 'O', 'X'][disc as usize]), '|']);
        }
    }
    if cells.contains('?') {
        text += "\nA ? is a cell that holds no player. Was it never set?";
    }
    text
}

/// `index` is the state's place in a generation, if it is in one.
fn same_state(expected: Option<&Game>, seen: &str, index: Option<usize>) -> Judgement {
    let encoded = expected.map(cases::encode).unwrap_or_default();
    if encoded == seen {
        return Ok(());
    }
    let label = index.map_or(String::new(), |index| format!("at index {index}, "));
    let claim = match (index, expected.map(in_c)) {
        (Some(index), Some(state)) => format!("result[{index}] && same(*result[{index}], {state})"),
        (Some(index), None) => format!("result[{index}] == NULL"),
        (None, state) => format!("same(result, {})", state.unwrap_or_default()),
    };
    wrong(label + &describe(&encoded), describe(seen), claim)
}

fn truth(expected: bool, seen: &str) -> Judgement {
    if (seen != "0") == expected {
        return Ok(());
    }
    wrong(expected.to_string(), (!expected).to_string(), format!("result == {expected}"))
}

fn text(game: &Game, seen: &str) -> Judgement {
    let (expected, found) = (game.position().to_string(), seen.replace('~', "\n"));
    let short = expected.trim_end();
    if found == expected || found == short {
        return Ok(());
    }
    let claim = format!("!strcmp(result, {expected:?}) ||\n         !strcmp(result, {short:?})");
    wrong(format!("\n{short}"), format!("\n{}", found.replace('\n', "\\n\n").trim_end()), claim)
}

/// Compares what the harness saw in one case with the header.
pub fn one(function: Function, case: &Case, seen: &str) -> Judgement {
    let (game, position) = (&case.game, case.game.position());
    let column = Size::STANDARD.column(case.argument as usize);
    match function {
        Function::NextPlayer => match ["None", "Two", "One"][case.argument as usize] {
            expected if expected == player(seen) => Ok(()),
            expected => wrong(expected, player(seen), format!("result == {expected}")),
        },
        Function::NewCF => same_state(Some(game), seen, None),
        Function::DeleteCF | Function::DeleteGeneration => Ok(()),
        Function::ShowCF | Function::ShowCFIn => text(game, seen),
        Function::IsMove => {
            truth(column.is_some_and(|column| position.discs_in(column) < Board::HEIGHT), seen)
        }
        Function::MakeMove => {
            same_state(column.and_then(|column| cases::after(game, column)).as_ref(), seen, None)
        }
        Function::MkNextGeneration | Function::NextGeneration => {
            Board::COLUMNS.into_iter().zip(seen.split(';')).try_for_each(|(column, seen)| {
                same_state(cases::after(game, column).as_ref(), seen, Some(column.index()))
            })
        }
        Function::HasWinner => truth(position.winner().is_some(), seen),
        Function::Finished => truth(position.empty_count() == 0, seen),
        Function::State => values::heuristic(game, seen),
        Function::EvalState => values::evaluation(game, seen),
        Function::AlphaBeta => search::value(case, seen),
        Function::BestMove => search::best_move(case, seen),
    }
}

/// The demands that no single case can show. Gives the index of the case to report.
pub fn together(function: Function, cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    match function {
        Function::State => values::blind_direction(cases, seen),
        Function::EvalState => values::unsteady_sign(cases, seen),
        Function::BestMove => search::unsteady_depth(cases, seen),
        _ => None,
    }
}

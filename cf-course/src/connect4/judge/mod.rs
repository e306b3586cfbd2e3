//! What the assignment's header demands of each function.

mod answer;
mod lines;
mod search;
mod values;

use cf_core::{Board, Game, Size};
use serde::Serialize;

use super::cases::{self, Case};
use super::function::Function;
use crate::language::Message;
use answer::{Judgement, describe, mismatch, player};
pub use answer::{Mismatch, in_c};
pub use values::size_of_a_loss;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    BothPlayersCalls,
    CallOnGeneration,
    AtIndex { index: usize, state: Message },
}

/// The call as a student would write it.
pub fn call(Case { function, argument, .. }: &Case, seen: &str) -> Message {
    let arguments = match function {
        Function::NextPlayer => player(&argument.to_string()).to_owned(),
        Function::NewCF => String::new(),
        Function::ShowCFIn | Function::NextGeneration => "game, result".to_owned(),
        Function::IsMove | Function::MakeMove | Function::BestMove => format!("game, {argument}"),
        Function::DeleteGeneration => return Message::of(Words::CallOnGeneration),
        Function::State => return Message::of(Words::BothPlayersCalls),
        Function::AlphaBeta => {
            let window: Vec<_> = seen.split(' ').skip(2).take(2).collect();
            let [alpha, beta] = window.try_into().unwrap_or(["-1000000000", "1000000000"]);
            format!("game, {argument}, {alpha}, {beta}")
        }
        _ => "game".to_owned(),
    };
    Message::of(format!("{}({arguments})", function.name()))
}

/// `index` is the state's place in a generation, if it is in one.
fn same_state(expected: Option<&Game>, seen: &str, index: Option<usize>) -> Judgement {
    let encoded = expected.map(cases::encode).unwrap_or_default();
    if encoded == seen {
        return Ok(());
    }
    let claim = match (index, expected.map(in_c)) {
        (Some(index), Some(state)) => format!("result[{index}] && same(*result[{index}], {state})"),
        (Some(index), None) => format!("result[{index}] == NULL"),
        (None, state) => format!("same(result, {})", state.unwrap_or_default()),
    };
    let (state, found) = (describe(&encoded), describe(seen));
    Err(match index {
        Some(index) => mismatch(Words::AtIndex { index, state }, found, claim),
        None => mismatch(state, found, claim),
    })
}

fn truth(expected: bool, seen: &str) -> Judgement {
    if (seen != "0") == expected {
        return Ok(());
    }
    Err(mismatch(expected, !expected, format!("result == {expected}")))
}

fn text(game: &Game, seen: &str) -> Judgement {
    let (expected, found) = (game.position().to_string(), seen.replace('~', "\n"));
    let short = expected.trim_end();
    if found == expected || found == short {
        return Ok(());
    }
    let claim = format!("!strcmp(result, {expected:?}) ||\n         !strcmp(result, {short:?})");
    let found = format!("\n{}", found.replace('\n', "\\n\n").trim_end());
    Err(mismatch(format!("\n{short}"), found, claim))
}

/// Compares what the harness saw in one case with the header.
pub fn one(case: &Case, seen: &str) -> Judgement {
    let (game, position) = (&case.game, case.game.position());
    let column = Size::STANDARD.column(case.argument as usize);
    match case.function {
        Function::NextPlayer => match ["None", "Two", "One"][case.argument as usize] {
            expected if expected == player(seen) => Ok(()),
            expected => Err(mismatch(expected, player(seen), format!("result == {expected}"))),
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

/// The function whose own cases these are, if all of them have been answered.
fn answered(cases: &[Case], seen: &[String]) -> Option<Function> {
    cases
        .first()
        .filter(|case| !case.is_played && seen.len() == cases.len())
        .map(|case| case.function)
}

/// The demands that no single case can show. Gives the index of the case to report.
pub fn together(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    match answered(cases, seen)? {
        Function::State => {
            values::depends_on_order(cases, seen).or_else(|| lines::unseen(cases, seen))
        }
        Function::EvalState => values::unsteady_sign(cases, seen),
        Function::BestMove => search::unsteady_depth(cases, seen),
        Function::AlphaBeta => search::no_pruning(cases, seen),
        _ => None,
    }
}

/// What is allowed, but makes the computer play worse.
pub fn hint(cases: &[Case], seen: &[String]) -> Option<Message> {
    match answered(cases, seen)? {
        Function::State => lines::counts_blocked_runs(cases, seen),
        Function::EvalState => values::inverted_sign(cases, seen),
        _ => None,
    }
}

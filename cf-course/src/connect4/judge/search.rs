//! `cfAlphaBeta` and `cfBestMove`, held to plain negamax over the student's own `cfEvalState`.
//!
//! The harness works out the least and the most that a position may be worth. The two differ only
//! where a game ends within the depth, which a search may rate by itself.

use std::collections::HashSet;

use cf_core::{Board, Column, Position};
use serde::Serialize;

use super::answer::{Judgement, Mismatch, describe, in_c, mismatch, numbers};
use super::values::LARGE;
use crate::connect4::cases::{self, Case, PRUNING_DEPTH, WIDE};
use crate::language::Message;

/// Beyond this, a value of the harness stands for any forced result.
const FORCED: i64 = 1_900_000_000;
/// A search without pruning meets all states, and plain alpha-beta about a third. One that rates
/// every move in order to sort them lies between.
const MOST_PERCENT_MET: usize = 90;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    OrMore { value: i64 },
    OrLess { value: i64 },
    OrBeyond { value: i64 },
    FromTo { least: i64, most: i64 },
    WinsAtOnce { range: Message },
    WinsByForce { range: Message },
    LosesByForce { range: Message },
    AsNegamax { range: Message },
    NegamaxGives { range: Message, exact: Message },
    FewerStates { all: usize },
    StatesMet { met: usize },
    AfterLegalMove,
    AsGoodAs { column: i64, worth: Message, depth: usize },
    WorseMove { column: u8, worth: Message },
    WinningMove { column: u8 },
    OtherMove { column: u8 },
}

fn range(least: i64, most: i64) -> Message {
    match (least, most) {
        _ if least == most => Message::of(least),
        (_, FORCED..) => Message::of(Words::OrMore { value: least }),
        _ if least <= -FORCED => Message::of(Words::OrLess { value: most }),
        _ => Message::of(Words::FromTo { least, most }),
    }
}

/// Outside the window, any value on the same side is right, so fail-soft and fail-hard both pass.
pub fn value(case: &Case, seen: &str) -> Judgement {
    let [least, most, alpha, beta, found, _] = numbers(seen)?;
    let low = if least > alpha { least.min(beta) } else { i32::MIN.into() };
    let high = if most < beta { most.max(alpha) } else { i32::MAX.into() };
    if (low..=high).contains(&found) {
        return Ok(());
    }
    let wins_at_once = case.game.position().moves().any(|(_, next)| next.winner().is_some());
    let (exact, range) = (range(least, most), range(low, high));
    let expected = match (least, most) {
        (LARGE.., FORCED..) if wins_at_once => Words::WinsAtOnce { range },
        (LARGE.., FORCED..) => Words::WinsByForce { range },
        _ if least <= -FORCED && most <= -LARGE => Words::LosesByForce { range },
        _ if (low, high) == (least, most) => Words::AsNegamax { range },
        _ => Words::NegamaxGives { range, exact },
    };
    Err(mismatch(expected, found, format!("{low} <= result && result <= {high}")))
}

/// How many different positions without a winner lie so many moves ahead.
fn count_ahead(position: &Position, moves: u32) -> usize {
    let step = |all: HashSet<Position>, _| {
        all.iter().flat_map(Position::moves).map(|(_, next)| next).collect()
    };
    (0..moves)
        .fold(HashSet::from([*position]), step)
        .iter()
        .filter(|one| one.winner().is_none())
        .count()
}

/// The harness sees only states that reach one of the 16 functions, so it may count too few.
pub fn no_pruning(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    let is_apt =
        |&index: &usize| cases[index].argument == PRUNING_DEPTH && cases[index].window == WIDE;
    let counts = (0..seen.len()).filter(is_apt).filter_map(|index| {
        let [_, _, _, _, _, met] = numbers(&seen[index]).ok()?;
        Some((index, met as usize, count_ahead(cases[index].game.position(), PRUNING_DEPTH)))
    });
    let counts: Vec<_> = counts.filter(|&(.., all)| all > 500).collect();
    let &(index, met, all) = counts.first()?;
    let never_prunes = counts.iter().all(|&(_, met, all)| 100 * met > MOST_PERCENT_MET * all);
    // A program cannot tell by the result, so the one for a debugger claims nothing.
    never_prunes
        .then(|| (index, mismatch(Words::FewerStates { all }, Words::StatesMet { met }, "true")))
}

/// The column played, and for each way to count the depth what is wrong with it, if anything.
fn choices(case: &Case, seen: &str) -> Result<(Column, [Option<Mismatch>; 2]), Mismatch> {
    let (state, values) = seen.split_once(';').unwrap_or((seen, ""));
    let is_played = |&column: &Column| {
        cases::after(&case.game, column).is_some_and(|next| cases::encode(&next) == state)
    };
    let Some(played) = Board::COLUMNS.into_iter().find(is_played) else {
        let legal =
            Board::COLUMNS.into_iter().filter_map(|column| cases::after(&case.game, column));
        let claim: Vec<_> = legal.map(|next| format!("same(result, {})", in_c(&next))).collect();
        return Err(mismatch(Words::AfterLegalMove, describe(state), claim.join(" ||\n         ")));
    };
    let numbers: [i64; 6] = numbers(values).unwrap_or_default();
    let worth = |value: i64| match value {
        _ if value.abs() == LARGE => Message::of(Words::OrBeyond { value }),
        _ => Message::of(value),
    };
    let faults = [0, 1].map(|counts_the_move| {
        let [column, least, most] = numbers.as_chunks().0[counts_the_move];
        (most < least).then(|| {
            let depth = case.argument as usize - counts_the_move;
            mismatch(
                Words::AsGoodAs { column, worth: worth(least), depth },
                Words::WorseMove { column: played.number(), worth: worth(most) },
                format!("result.lastColumn + 1 != {played}"),
            )
        })
    });
    Ok((played, faults))
}

/// The depth may count the move itself or not, so a case is wrong alone only if it is wrong both ways.
pub fn best_move(case: &Case, seen: &str) -> Judgement {
    let (played, faults) = choices(case, seen)?;
    let wins = case.game.position().moves().filter(|(_, next)| next.winner().is_some());
    let wins: Vec<_> = wins.map(|(column, _)| column).collect();
    match (wins.first(), faults) {
        (Some(win), _) if case.argument == 0 && !wins.contains(&played) => Err(mismatch(
            Words::WinningMove { column: win.number() },
            Words::OtherMove { column: played.number() },
            "cfHasWinner(result)",
        )),
        (_, [Some(mismatch), Some(_)]) => Err(mismatch),
        _ => Ok(()),
    }
}

/// But it must count the same way in every case.
pub fn unsteady_depth(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    let first_fault = |way: usize| {
        (0..seen.len()).find_map(|index| {
            Some((index, choices(&cases[index], &seen[index]).ok()?.1[way].take()?))
        })
    };
    first_fault(0).filter(|_| first_fault(1).is_some())
}

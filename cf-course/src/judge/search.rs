//! `cfAlphaBeta` and `cfBestMove`, held to plain negamax over the student's own `cfEvalState`.
//!
//! The harness works out the least and the most that a position may be worth. The two differ only
//! where a game ends within the depth, which a search may rate by itself.

use cf_core::{Board, Column};

use super::values::LARGE;
use super::{Judgement, Mismatch, describe, in_c, numbers, wrong};
use crate::cases::{self, Case};

/// Beyond this, a value of the harness stands for any forced result.
const FORCED: i64 = 1_900_000_000;

fn range(least: i64, most: i64) -> String {
    match (least, most) {
        _ if least == most => least.to_string(),
        (_, FORCED..) => format!("{least} or more"),
        _ if least <= -FORCED => format!("{most} or less"),
        _ => format!("{least} to {most}"),
    }
}

/// Outside the window, any value on the same side is right, so fail-soft and fail-hard both pass.
pub fn value(case: &Case, seen: &str) -> Judgement {
    let Some([least, most, alpha, beta, found]) = numbers(seen) else {
        return wrong("a number", seen, "false");
    };
    let (low, high) = (least.min(beta), most.max(alpha));
    let (needs_low, needs_high) = (least > alpha, most < beta);
    if (!needs_low || found >= low) && (!needs_high || found <= high) {
        return Ok(());
    }
    let wins_at_once = case.game.position().moves().any(|(_, next)| next.winner().is_some());
    let why = match (least, most) {
        (LARGE.., FORCED..) if wins_at_once => "the player to move can win at once".to_owned(),
        (LARGE.., FORCED..) => "the player to move can force a win".to_owned(),
        _ if least <= -FORCED && most <= -LARGE => "the player to move loses by force".to_owned(),
        _ if (low, high) == (least, most) && needs_low && needs_high => {
            "that is what negamax over cfEvalState gives".to_owned()
        }
        _ => format!("negamax over cfEvalState gives {} at this depth", range(least, most)),
    };
    let (low, high) =
        (if needs_low { low } else { -FORCED }, if needs_high { high } else { FORCED });
    wrong(
        format!("{}: {why}", range(low, high)),
        found.to_string(),
        format!("{low} <= result && result <= {high}"),
    )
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
        let expected = "the state after a legal move".to_owned();
        return Err(Mismatch {
            expected,
            found: describe(state),
            claim: claim.join(" ||\n         "),
        });
    };
    let numbers: [i64; 6] = numbers(values).unwrap_or_default();
    let faults = [0, 1].map(|counts_the_move| {
        let [best, least, most] = numbers.as_chunks().0[counts_the_move];
        let worth = |value: i64| match value {
            _ if value.abs() == LARGE => format!("{value} or beyond"),
            _ => value.to_string(),
        };
        (most < least).then(|| Mismatch {
            expected: format!(
                "a move as good as column {best}, which is worth {} by cfAlphaBeta at depth {}",
                worth(least),
                case.argument as usize - counts_the_move
            ),
            found: format!("a move in column {played}, which is worth {}", worth(most)),
            claim: format!("result.lastColumn + 1 != {played}"),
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
        (Some(win), _) if case.argument == 0 && !wins.contains(&played) => wrong(
            format!("the winning move in column {win}"),
            format!("a move in column {played}"),
            "cfHasWinner(result)",
        ),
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
    first_fault(1).and_then(|_| first_fault(0))
}

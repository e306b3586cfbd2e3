//! `cfState` and `cfEvalState`. The weights are the student's own, so only their shape is judged.

use cf_core::{Board, Game, Player};

use super::{Judgement, Mismatch, in_c, numbers, wrong};
use crate::cases::{self, Case, DIRECTIONS, OPEN_THREES, Square};

/// The least that a won game is worth. `search.c` has the same number.
pub const LARGE: i64 = 1000;

fn has_open_three(game: &Game) -> bool {
    OPEN_THREES.contains(&game.to_string().as_str())
}

fn steady(value: i64, again: i64) -> Judgement {
    if value == again {
        return Ok(());
    }
    let found = format!("{value} in one call and {again} in the next");
    wrong("the same value each time", found, format!("result == {again}"))
}

pub fn heuristic(game: &Game, seen: &str) -> Judgement {
    let Some([one, again, two, mirrored]) = numbers(seen) else {
        return wrong("numbers", seen, "false");
    };
    steady(one, again)?;
    let found = format!("{one} for One and {two} for Two");
    if game.moves().is_empty() && (one, two) != (0, 0) {
        return wrong("0 on the empty board", found, "result == 0 && cfState(game, Two) == 0");
    }
    if one != -two {
        let expected = "opposite values: what one player gains, the other loses";
        return wrong(expected, found, "result == -cfState(game, Two)");
    }
    if one != mirrored {
        let image =
            cases::replay(game.moves().iter().map(|column| Board::COLUMNS[6 - column.index()]));
        let image = image.unwrap_or_default();
        return wrong(
            format!("the same value as in the mirror image, after the moves {image}"),
            format!(
                "{one} for One here, and {mirrored} there. Does a loop stop early, or is a diagonal missing?"
            ),
            format!("result == cfState({}, One)", in_c(&image)),
        );
    }
    let leader = game.position().mover().opponent();
    if has_open_three(game) && (if leader == Player::One { one } else { two }) <= 0 {
        let expected = format!("more than 0 for {leader:?}, who has an open three");
        return wrong(expected, found, format!("cfState(game, {leader:?}) > 0"));
    }
    Ok(())
}

/// `cases/directions.rs` explains how four positions show this.
pub fn blind_direction(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    let index = |game: &Game| cases.iter().position(|case| case.game == *game);
    let values = |square: &Square| {
        let value = |game| {
            let [one, _, two, _] = numbers(&seen[index(game)?])?;
            Some(if square.owner == Player::One { one } else { two })
        };
        square.games.each_ref().map(|game| value(game).unwrap_or(0))
    };
    let counts = |square: &Square| {
        let [both, first, second, neither] = values(square);
        both - first > second - neither
    };
    let mut directions = cases::squares().chunk_by(|a, b| a.direction == b.direction);
    let blind = directions.find(|squares| !squares.iter().any(counts))?;
    let square = blind.iter().min_by_key(|square| square.games[0].moves().len())?;
    let (owner, direction, [both, first, second, neither]) =
        (square.owner, DIRECTIONS[square.direction], values(square));
    let calls = square.games.each_ref().map(|game| format!("cfState({}, {owner:?})", in_c(game)));
    let [_, without_one, without_other, without_both] = &square.games;
    let mismatch = Mismatch {
        expected: format!("points for {owner:?}'s three discs in {direction}"),
        found: format!(
            "{both} for {owner:?}, and none of it comes from that line. Giving the opponent one of\n\
             its discs ({without_one}) breaks the three and changes the value by {}, and by {}\n\
             where it is broken already (from {without_other} to {without_both}).",
            first - both,
            neither - second
        ),
        claim: format!("{} - {} >\n         {} - {}", calls[0], calls[1], calls[2], calls[3]),
    };
    Some((index(&square.games[0])?, mismatch))
}

pub fn evaluation(game: &Game, seen: &str) -> Judgement {
    let [value, again] = numbers(seen).unwrap_or_default();
    steady(value, again)?;
    if game.position().winner().is_some() && value > -LARGE {
        wrong(
            format!("-{LARGE} or less: the player to move has lost"),
            value.to_string(),
            format!("result <= -{LARGE}"),
        )
    } else if value == i64::from(i32::MIN) {
        let expected = "a value that the search can negate, such as -1000000";
        wrong(expected, "INT_MIN, and -INT_MIN does not fit an int", "result >= -2147483647")
    } else if has_open_three(game) && value == 0 {
        wrong("a value from cfState, which sees the open three", "0", "result != 0")
    } else {
        Ok(())
    }
}

fn evaluated(seen: &str) -> i64 {
    numbers(seen).map_or(0, |[value, _]| value)
}

/// The index and value of each case in which the player to move faces an open three.
fn open_threes(cases: &[Case], seen: &[String]) -> impl Iterator<Item = (usize, i64)> {
    let indices = (0..seen.len()).filter(|&index| has_open_three(&cases[index].game));
    indices.map(|index| (index, evaluated(&seen[index])))
}

/// Either sign will do for an open game, if it is the same for both players and less than a win.
pub fn unsteady_sign(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    let won = cases.iter().zip(seen).filter(|(case, _)| case.game.position().winner().is_some());
    let (lost, won) =
        won.map(|(case, seen)| (evaluated(seen), case)).max_by_key(|&(value, _)| value)?;
    let (first, usual) = open_threes(cases, seen).next()?;
    open_threes(cases, seen).find_map(|(index, value)| {
        let (expected, claim) = if value.abs() >= -lost {
            (format!("a value nearer to 0 than the {lost} of a lost game: nobody has won yet"), format!("abs(result) < -cfEvalState({})", in_c(&won.game)))
        } else if value.signum() != usual.signum() {
            let other = &cases[first].game;
            (
                format!("the sign of the {usual} after {other}, where the player to move faces an open three too"),
                format!("(result > 0) == (cfEvalState({}) > 0)", in_c(other)),
            )
        } else {
            return None;
        };
        Some((index, Mismatch { expected, found: value.to_string(), claim }))
    })
}

/// Whether `cfEvalState` favours the player who is behind, as the course's template does.
pub fn has_inverted_sign(cases: &[Case], seen: &[String]) -> bool {
    open_threes(cases, seen).any(|(_, value)| value > 0)
}

//! `cfState` and `cfEvalState`. The weights are the student's own, so only their shape is judged.

use std::collections::HashMap;

use cf_core::{Board, Game, Player};
use serde::Serialize;

use super::answer::{Judgement, Mismatch, in_c, mismatch, numbers};
use crate::connect4::cases::{self, Case, OPEN_THREES};
use crate::connect4::function::Function;
use crate::language::Message;

/// The least that a won game is worth. `search.c` has the same number.
pub const LARGE: i64 = 1000;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    SameEachTime,
    TwoValues { value: i64, again: i64 },
    ForEachPlayer { one: i64, two: i64 },
    ZeroWhenEmpty,
    OppositeValues,
    SameInMirror { moves: String },
    OtherInMirror { one: i64, mirrored: i64 },
    AheadWithThree { leader: String },
    SameForSameCells { value: i64, moves: String },
    OtherForSameCells { value: i64 },
    ValueOfLoss { large: i64 },
    Negatable,
    IntMin,
    SeesTheThree,
    LessThanLoss { lost: i64 },
    SameSign { usual: i64, moves: String },
    InvertedSign,
}

fn has_open_three(game: &Game) -> bool {
    game.moves().len() <= 6 && OPEN_THREES.contains(&game.to_string().as_str())
}

fn steady(value: i64, again: i64) -> Judgement {
    if value == again {
        return Ok(());
    }
    Err(mismatch(
        Words::SameEachTime,
        Words::TwoValues { value, again },
        format!("result == {again}"),
    ))
}

pub fn heuristic(game: &Game, seen: &str) -> Judgement {
    let [one, again, two, mirrored] = numbers(seen)?;
    steady(one, again)?;
    let (found, leader) = (Words::ForEachPlayer { one, two }, game.position().mover().opponent());
    if game.moves().is_empty() && (one, two) != (0, 0) {
        Err(mismatch(Words::ZeroWhenEmpty, found, "result == 0 && cfState(game, Two) == 0"))
    } else if one != -two {
        Err(mismatch(Words::OppositeValues, found, "result == -cfState(game, Two)"))
    } else if one != mirrored {
        let image = game.moves().iter().map(|column| Board::COLUMNS[6 - column.index()]);
        let image = cases::replay(image).unwrap_or_default();
        Err(mismatch(
            Words::SameInMirror { moves: image.to_string() },
            Words::OtherInMirror { one, mirrored },
            format!("result == cfState({}, One)", in_c(&image)),
        ))
    } else if has_open_three(game) && (if leader == Player::One { one } else { two }) <= 0 {
        let leader = format!("{leader:?}");
        let claim = format!("cfState(game, {leader}) > 0");
        Err(mismatch(Words::AheadWithThree { leader }, found, claim))
    } else {
        Ok(())
    }
}

/// Two games that fill the same cells must get the same value.
pub fn depends_on_order(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    let mut known = HashMap::new();
    cases.iter().zip(seen).enumerate().find_map(|(index, (case, seen))| {
        let [found, _, _, _] = numbers(seen).ok()?;
        let &mut (value, other) = known.entry(case.game.position()).or_insert((found, &case.game));
        (found != value).then(|| {
            let claim = format!("result == cfState({}, One)", in_c(other));
            let expected = Words::SameForSameCells { value, moves: other.to_string() };
            let wrong = mismatch(expected, Words::OtherForSameCells { value: found }, claim);
            (
                index,
                if *other == case.game {
                    steady(found, value).err().unwrap_or(wrong)
                } else {
                    wrong
                },
            )
        })
    })
}

pub fn evaluation(game: &Game, seen: &str) -> Judgement {
    let [value, again] = numbers(seen)?;
    steady(value, again)?;
    if game.position().winner().is_some() && value > -LARGE {
        Err(mismatch(Words::ValueOfLoss { large: LARGE }, value, format!("result <= -{LARGE}")))
    } else if value == i64::from(i32::MIN) {
        Err(mismatch(Words::Negatable, Words::IntMin, "result >= -2147483647"))
    } else if has_open_three(game) && value == 0 {
        Err(mismatch(Words::SeesTheThree, 0, "result != 0"))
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
            (
                Words::LessThanLoss { lost },
                format!("abs(result) < -cfEvalState({})", in_c(&won.game)),
            )
        } else if value.signum() != usual.signum() {
            let other = &cases[first].game;
            let claim = format!("(result > 0) == (cfEvalState({}) > 0)", in_c(other));
            (Words::SameSign { usual, moves: other.to_string() }, claim)
        } else {
            return None;
        };
        Some((index, mismatch(expected, value, claim)))
    })
}

/// A hint if `cfEvalState` favours the player who is behind, as the course's template does.
pub fn inverted_sign(cases: &[Case], seen: &[String]) -> Option<Message> {
    open_threes(cases, seen).any(|(_, value)| value > 0).then(|| Message::of(Words::InvertedSign))
}

/// How far from 0 `cfEvalState` puts a lost game, if that is far enough for a search to work with.
pub fn size_of_a_loss(cases: &[Case], seen: &[String]) -> Option<u32> {
    let is_lost = |case: &Case| {
        case.function == Function::EvalState && case.game.position().winner().is_some()
    };
    let sizes = cases
        .iter()
        .zip(seen)
        .filter(|(case, _)| is_lost(case))
        .map(|(_, seen)| evaluated(seen).abs());
    sizes.filter(|size| (LARGE..i32::MAX.into()).contains(size)).min().map(|size| size as u32)
}

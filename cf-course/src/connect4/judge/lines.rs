//! Whether `cfState` counts twos and threes in every line, whatever its weights and other terms.

use cf_core::Player;
use serde::Serialize;

use super::answer::{Mismatch, in_c, mismatch, numbers};
use crate::connect4::cases::{self, Case, Measure, Square};
use crate::language::Message;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    InAColumn,
    InARow,
    InADiagonal,
    PointsForRun { owner: String, discs: u8, direction: Message, from: String, to: String },
    NoPointsForRun { owner: String, value: i64 },
    ThreeIsTwiceTwo { direction: Message, from: String, to: String },
    PointsForBoth { two: i64, three: i64 },
    CountsBlockedRuns,
}

/// A square with the values of its games for the owner.
struct Measured {
    square: &'static Square,
    /// Of its first game among the cases.
    index: usize,
    values: [i64; 4],
}

impl Measured {
    /// What the move changes while the run is whole, beyond what it changes otherwise.
    fn gain(&self) -> i64 {
        let [whole, moved, given, both] = self.values;
        (whole - moved) - (given - both)
    }

    fn gain_in_c(&self) -> String {
        let owner = self.square.owner;
        let [a, b, c, d] =
            self.square.games.each_ref().map(|game| format!("cfState({}, {owner:?})", in_c(game)));
        format!("{a} - {b} -\n         {c} + {d}")
    }

    /// The line's direction, and its two ends.
    fn place(&self) -> (Message, String, String) {
        let [column, row, last_column, last_row] = self.square.line;
        let direction = match (column == last_column, row == last_row) {
            (true, _) => Words::InAColumn,
            (_, true) => Words::InARow,
            _ => Words::InADiagonal,
        };
        let ends = (format!("board[{column}][{row}]"), format!("board[{last_column}][{last_row}]"));
        (Message::of(direction), ends.0, ends.1)
    }

    fn is_unseen(&self, discs: u8) -> (usize, Mismatch) {
        let (owner, (direction, from, to)) = (format!("{:?}", self.square.owner), self.place());
        let found = Words::NoPointsForRun { owner: owner.clone(), value: self.values[0] };
        let expected = Words::PointsForRun { owner, discs, direction, from, to };
        (self.index, mismatch(expected, found, format!("{} > 0", self.gain_in_c())))
    }
}

/// All squares, or none if these cases are not the whole set.
fn measure(cases: &[Case], seen: &[String]) -> Vec<Measured> {
    let squares = cases::squares();
    let first =
        cases.len().checked_sub(4 * squares.len()).filter(|&first| cases[first].argument == 1);
    let measured = |(square, index): (&'static Square, usize)| {
        let value = |corner: usize| {
            let [one, _, two, _] = numbers(&seen[index + corner]).unwrap_or_default();
            if square.owner == Player::One { one } else { two }
        };
        Measured { square, index, values: std::array::from_fn(value) }
    };
    first.map_or(Vec::new(), |first| {
        squares.iter().zip((first..).step_by(4)).map(measured).collect()
    })
}

/// Other terms can hide a line in one square, so the doubt always counts for the student.
pub fn unseen(cases: &[Case], seen: &[String]) -> Option<(usize, Mismatch)> {
    let all = measure(cases, seen);
    let lines = all.chunk_by(|a, b| a.square.line == b.square.line).filter_map(|line| {
        let (threes, twos): (Vec<_>, Vec<_>) =
            line.iter().partition(|one| one.square.measure == Measure::Three);
        let least_two =
            twos.iter().copied().filter(|two| two.gain() > 0).min_by_key(|two| two.gain());
        // Of equals, `min_by_key` takes the first.
        Some((threes.into_iter().min_by_key(|three| -three.gain())?, least_two, *twos.first()?))
    });
    let lines: Vec<_> = lines.collect();
    let no_three =
        || lines.iter().find(|(three, ..)| three.gain() <= 0).map(|(three, ..)| three.is_unseen(3));
    let no_two =
        || lines.iter().find(|(_, two, _)| two.is_none()).map(|(.., two)| two.is_unseen(2));
    // A square gives what a three is worth beyond a two.
    let too_little = |&(three, two, _): &(&Measured, Option<&Measured>, _)| {
        let (two, (direction, from, to)) =
            (two.filter(|two| three.gain() < two.gain())?, three.place());
        let found = Words::PointsForBoth { two: two.gain(), three: two.gain() + three.gain() };
        let claim = format!("{} >=\n         {}", three.gain_in_c(), two.gain_in_c());
        Some((three.index, mismatch(Words::ThreeIsTwiceTwo { direction, from, to }, found, claim)))
    };
    no_three().or_else(no_two).or_else(|| lines.iter().find_map(too_little))
}

pub fn counts_blocked_runs(cases: &[Case], seen: &[String]) -> Option<Message> {
    let mut blocked = measure(cases, seen);
    blocked.retain(|one| one.square.measure == Measure::Blocked);
    let is_blind = !blocked.is_empty() && blocked.iter().all(|one| one.gain() == 0);
    is_blind.then(|| Message::of(Words::CountsBlockedRuns))
}

//! What each function is worth.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;

use serde::Serialize;

use super::Status;
use crate::language::Message;
use crate::running::Assignment;

/// In hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // A third decimal, as in 1,000, might as well be meant as thousands.
        let is_number = text.contains(|c: char| c.is_ascii_digit())
            && !text.starts_with('+')
            && fraction.len() <= 2
            && whole.len() <= 4;
        format!("{whole}{fraction:0<2}").parse().ok().filter(|_| is_number).map(Self)
    }

    pub(crate) fn hundredths(self) -> i64 {
        self.0.into()
    }

    /// It stops at 0.
    pub(crate) fn plus(self, hundredths: i64) -> Self {
        Self((self.hundredths() + hundredths).clamp(0, u32::MAX.into()) as u32)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    NoSuchFunction { name: &'a str, example: &'a str, is_program: bool },
    BadPoints { function: &'a str, text: &'a str },
    UnclearColumns { example: &'a str },
    ListedTwice { function: &'a str },
}

/// The points for each function: one, unless it is set.
#[derive(Clone, Debug)]
pub struct Scheme {
    assignment: &'static Assignment,
    set: BTreeMap<&'static str, Points>,
}

impl Scheme {
    pub fn new(assignment: &'static Assignment) -> Self {
        Self { assignment, set: BTreeMap::new() }
    }

    /// Takes a line such as `cfState = 2.5`, or that row of a spreadsheet. Titles are skipped,
    /// and so are further columns.
    pub fn read_line(&mut self, line: &str) -> Result<(), Message> {
        let is_filler = |c: char| c.is_whitespace() || "=:,;\"'".contains(c);
        let line = line.split('#').next().unwrap_or_default().trim_matches(is_filler);
        let (name, rest) = line.split_once(is_filler).unwrap_or((line, ""));
        let has_commas = line[name.len()..].trim_start_matches(['"', ' ']).starts_with(',');
        let is_quoted =
            rest[..rest.len() - rest.trim_start_matches(is_filler).len()].ends_with('"');
        let rest = rest.trim_start_matches(is_filler);
        // A comma is the decimal mark if a digit follows it, and otherwise ends the column.
        let ends_column = |&(at, c): &(usize, char)| {
            ";\t\"".contains(c)
                || (c == ',' && !rest[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
        };
        let text = rest.char_indices().find(ends_column).map_or(rest, |(at, _)| &rest[..at]).trim();
        let example = self.assignment.parts[0];
        // A mistyped line has a function in it, or a number in a column or after a sign.
        let letters = line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let names_a_function =
            self.assignment.parts.iter().any(|name| letters.contains(&name.to_lowercase()));
        let mut values = line.split(['=', ':', ';', ',', '\t']).skip(1).chain([text]);
        let has_points = values.any(|value| Points::parse(value.trim_matches(is_filler)).is_some());
        let starts_like_one = name.len() > 4 && letters.starts_with(&example[..2]);
        let is_title = self.is_empty() && !names_a_function && !starts_like_one && !has_points;
        let mut later_cells =
            line.split([';', ',', '\t']).skip(2).map(|cell| cell.trim_matches(is_filler));
        let has_points_later = is_title
            && later_cells.any(|cell| ["points", "punkte"].contains(&&*cell.to_lowercase()));
        if has_points_later
            || (has_commas && !is_quoted && text.contains(','))
            || rest.contains('=')
        {
            return Err(Message::of(Words::UnclearColumns { example }));
        } else if line.is_empty() || is_title {
            return Ok(());
        }
        let fault = match (self.assignment.part(name), Points::parse(text)) {
            (None, _) => {
                Words::NoSuchFunction { name, example, is_program: self.assignment.is_program }
            }
            (Some(function), None) => Words::BadPoints { function, text },
            (Some(function), Some(points)) => match self.set.insert(function, points) {
                Some(_) => Words::ListedTwice { function },
                None => return Ok(()),
            },
        };
        Err(Message::of(fault))
    }

    pub(crate) fn is_for_a_program(&self) -> bool {
        self.assignment.is_program
    }

    pub fn is_empty(&self) -> bool {
        self.set.is_empty()
    }

    /// Each function in order, with what it is worth.
    pub(crate) fn worths(&self) -> impl Iterator<Item = (&'static str, Points)> {
        let worth = |&name| (name, self.set.get(name).copied().unwrap_or(Points(100)));
        self.assignment.parts.iter().map(worth)
    }

    pub(crate) fn earned(&self, statuses: &[Status]) -> Points {
        let right = self.worths().zip(statuses).filter(|(_, status)| status.is_right());
        right.map(|((_, worth), _)| worth).sum()
    }

    pub fn total(&self) -> Points {
        self.worths().map(|(_, worth)| worth).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::ASSIGNMENT;

    #[test]
    fn a_line_is_read_however_it_was_typed_or_saved() {
        for line in [
            "cfState = 2.5",
            "cfstate:2.50 # most work",
            "cfState;2,5;;",
            "\"cfState\",\"2,5\"",
            "cfState\t2.5",
            "cfState;2,5;most work",
            "cfState,2.5,\"most work, 3 hours\"",
        ] {
            let mut scheme = Scheme::new(&ASSIGNMENT);
            for line in ["Points for sheet 3", "function,points", "", line] {
                scheme.read_line(line).unwrap();
            }
            assert_eq!(scheme.total().to_string(), "17.5", "{line}");
        }
    }

    #[test]
    fn a_slip_is_never_taken_for_a_title() {
        for line in [
            "cfStat 2",
            "State 2",
            "cf State = 4",
            "the heuristic;4",
            "cfState",
            "cfState -1",
            "cfState 1,000",
            "cfState 2 3",
            "1,cfState,2",
            "cfState,3,2",
            "cfState = 4, cfNewCF = 3",
            "function;tests;points",
        ] {
            assert!(Scheme::new(&ASSIGNMENT).read_line(line).is_err(), "{line}");
        }
    }
}

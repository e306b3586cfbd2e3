//! What each function is worth.

use std::fmt;
use std::iter::Sum;

use crate::Function;

/// In hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // A third decimal, as in 1,000, might as well be meant as thousands.
        let is_number = !text.is_empty() && fraction.len() <= 2 && whole.len() <= 4;
        format!("{whole}{fraction:0<2}").parse().ok().filter(|_| is_number).map(Self)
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

/// The points for each function: one, unless it is set.
#[derive(Clone, Debug, Default)]
pub struct Scheme([Option<Points>; Function::ALL.len()]);

impl Scheme {
    /// Takes a line such as `cfState = 2.5`, or that row of a spreadsheet. Titles are skipped.
    pub fn read_line(&mut self, line: &str) -> Result<(), String> {
        let is_filler = |c: char| c.is_whitespace() || "=:,;\"'".contains(c);
        let line = line.split('#').next().unwrap_or_default().trim_matches(is_filler);
        let (name, value) = line.split_once(is_filler).unwrap_or((line, ""));
        let names_a_function = line.split(is_filler).any(|word| word.parse::<Function>().is_ok());
        let is_title = self.0.iter().all(Option::is_none)
            && !names_a_function
            && !(name.to_lowercase().starts_with("cf") && name.len() > 4)
            && Points::parse(value.trim_matches(is_filler)).is_none();
        if line.is_empty() || is_title {
            return Ok(());
        }
        let (function, value) = (name.parse::<Function>()?, value.trim_matches(is_filler));
        let points = Points::parse(value).ok_or_else(|| {
            format!("{function} needs points from 0 to 9999 with up to two decimals, not {value:?}")
        })?;
        self.0[function as usize]
            .replace(points)
            .map_or(Ok(()), |_| Err(format!("{function} is listed twice")))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn worth(&self, function: Function) -> Points {
        self.0[function as usize].unwrap_or(Points(100))
    }

    /// A function that is right in itself earns its points, even if another blocks it.
    pub(crate) fn earned(&self, function: Function, status: &str) -> Points {
        if matches!(status, "PASS" | "BLOCKED") { self.worth(function) } else { Points(0) }
    }

    pub fn total(&self) -> Points {
        Function::ALL.into_iter().map(|function| self.worth(function)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_however_it_was_typed_or_saved() {
        for line in [
            "cfState = 2.5",
            "cfstate:2.50 # most work",
            "cfState;2,5;;",
            "\"cfState\",\"2,5\"",
            "cfState\t2.5",
        ] {
            let mut scheme = Scheme::default();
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
            "cfState",
            "cfState -1",
            "cfState 1,000",
            "cfState 2 3",
            "1,cfState,2",
        ] {
            assert!(Scheme::default().read_line(line).is_err(), "{line}");
        }
    }
}

//! What is known of a score.

use std::fmt;
use std::ops::Neg;

use crate::rules::{Outcome, Score};

/// The least and the most that a score can be. It prints as `-3..5`, or as the score if that is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub(crate) lower: i32,
    pub(crate) upper: i32,
}

impl Bounds {
    /// These include the scores of every board.
    pub(crate) const ANY: Self = Self { lower: -127, upper: 127 };
    pub(crate) const WEAK: Self = Self { lower: -1, upper: 1 };

    /// The score is this or more.
    pub fn lower(self) -> Score {
        Score::new(self.lower)
    }

    /// The score is this or less.
    pub fn upper(self) -> Score {
        Score::new(self.upper)
    }

    /// The score, if it is proved.
    pub fn exact(self) -> Option<Score> {
        (self.lower == self.upper).then(|| self.lower())
    }

    /// Who wins, if that is proved.
    pub fn outcome(self) -> Option<Outcome> {
        Some(self.lower().outcome()).filter(|&outcome| outcome == self.upper().outcome())
    }

    /// The score within the bounds that is closest to 0. If the winner is known, this is the slowest
    /// win that is still possible.
    pub fn nearest_to_draw(self) -> Score {
        Score::new(0.clamp(self.lower, self.upper))
    }

    /// The bounds on the greater of two scores.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// Clamps both bounds to `window`.
    pub(crate) fn clamped(self, window: Self) -> Self {
        let [lower, upper] =
            [self.lower, self.upper].map(|end| end.clamp(window.lower, window.upper));
        Self { lower, upper }
    }
}

impl From<Score> for Bounds {
    fn from(score: Score) -> Self {
        Self { lower: score.get(), upper: score.get() }
    }
}

impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{}..{}", self.lower, self.upper)),
        }
    }
}

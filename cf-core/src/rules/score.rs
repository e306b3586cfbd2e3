//! Exact results.

use std::fmt;
use std::ops::Neg;

/// The exact value of a position for the player to move. A draw is 0, a win is positive and a loss
/// is negative.
///
/// A win scores 1 plus half the cells that stay empty, rounded down, so a faster win scores more.
/// On the standard board that is 22 minus the number of discs that the winner plays.
///
/// ```
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::{Outcome, Solver};
///
/// // O wins with its fourth disc, two moves from now.
/// let position = *parse("4455", Numbering::FromOne)?.position();
/// let score = Solver::new(1)?.solve(&position)?;
/// assert_eq!((score.get(), score.outcome()), (22 - 4, Outcome::Win));
/// assert_eq!(position.moves_to_win(score), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

/// Who wins, for the player to move. It prints as `loss`, `draw` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The mover loses.
    Loss = -1,
    /// Neither player can force a win.
    Draw = 0,
    /// The mover wins.
    Win = 1,
}

/// The score of a win with the next disc, when `empty` cells are left.
#[inline(always)]
pub(crate) const fn win_now(empty: i32) -> i32 {
    (empty + 1) >> 1
}

impl Score {
    pub(crate) const fn new(value: i32) -> Self {
        Self(value as i8)
    }

    /// The number.
    pub const fn get(self) -> i32 {
        self.0 as i32
    }

    /// Win, draw or loss.
    pub const fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

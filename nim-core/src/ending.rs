//! Who wins.

use std::fmt;

/// What happens to the player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// That player loses.
    Normal,
    /// That player wins.
    Misere,
}

impl Ending {
    /// Misère play if `misere` is true, and normal play otherwise.
    pub fn misere_if(misere: bool) -> Self {
        if misere { Self::Misere } else { Self::Normal }
    }
}

/// The result for the player to move, when both play perfectly. It prints as `win` or `loss`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player to move wins: an N-position.
    Win,
    /// The player to move loses: a P-position.
    Loss,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Win { "win" } else { "loss" })
    }
}

//! Several heaps as one game.

use crate::Ending;

/// All that matters about the Grundy values of several heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    ending: Ending,
    xor: u128,
    /// How many of them are 2 or more.
    large: usize,
}

impl Sum {
    pub(super) fn empty(ending: Ending) -> Self {
        Self { ending, xor: 0, large: 0 }
    }

    pub(super) fn with(self, value: u128) -> Self {
        Self { xor: self.xor ^ value, large: self.large + usize::from(value >= 2), ..self }
    }

    pub(super) fn without(self, value: u128) -> Self {
        Self { xor: self.xor ^ value, large: self.large - usize::from(value >= 2), ..self }
    }

    /// The XOR of the values.
    pub fn xor(self) -> u128 {
        self.xor
    }

    /// The XOR with which the mover loses. It is 0, but 1 in misère play when no value is 2 or more
    /// (Ferguson's rule for games that only take).
    pub fn losing_xor(self) -> u128 {
        u128::from(self.ending == Ending::Misere && self.large == 0)
    }

    /// The value that one more heap must have for the mover to lose.
    pub(super) fn losing_value(self) -> u128 {
        self.xor ^ self.losing_xor()
    }
}

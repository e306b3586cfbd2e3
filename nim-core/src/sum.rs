//! Several heaps as one game.

use crate::ending::Ending;

/// The Grundy values of a position's heaps, which explain who wins it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NimSum {
    /// The Grundy value of each heap.
    pub values: Vec<u128>,
    /// The XOR of the values.
    pub xor: u128,
    /// The player to move loses exactly when `xor` equals this. It is 0, except that it is 1 in
    /// misère play when no value is 2 or more (Ferguson's rule for subtraction games).
    pub losing_xor: u128,
}

/// The part of a [`NimSum`] that decides the outcome. Unlike the list, it needs no allocation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Total {
    pub xor: u128,
    /// How many of the values are 2 or more.
    large: usize,
}

impl Total {
    pub fn with(self, value: u128) -> Self {
        Self { xor: self.xor ^ value, large: self.large + usize::from(value >= 2) }
    }

    pub fn without(self, value: u128) -> Self {
        Self { xor: self.xor ^ value, large: self.large - usize::from(value >= 2) }
    }

    pub fn losing_xor(self, ending: Ending) -> u128 {
        u128::from(ending == Ending::Misere && self.large == 0)
    }

    /// The Grundy value that one more heap must have to make the whole a P-position.
    pub fn balancing_value(self, ending: Ending) -> u128 {
        self.xor ^ self.losing_xor(ending)
    }
}

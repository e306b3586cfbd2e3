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

impl NimSum {
    /// The rule that decides this position and what follows from it, in two lines of text.
    pub fn in_words(&self, ending: Ending) -> String {
        let rule = match ending {
            Ending::Normal => "The player to move loses exactly when the XOR is 0.",
            Ending::Misere if self.losing_xor == 0 => {
                "While some value is 2 or more, the player to move loses exactly when the XOR is 0."
            }
            Ending::Misere => {
                "No value is 2 or more, so in misère play the player to move loses exactly when the XOR is 1."
            }
        };
        let advice = match ending {
            _ if self.xor == self.losing_xor => "Every move hands the opponent a win.",
            Ending::Normal => "A winning move makes it 0.",
            Ending::Misere => {
                "A winning move makes it 0 with a value of 2 or more left, or 1 with none left."
            }
        };
        format!("{rule}\nHere it is {}. {advice}", self.xor)
    }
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

//! Columns and rows that are always on the board.

use std::fmt;

use crate::rules::bitboard::{HEIGHT, WIDTH};

/// A column of the board. It prints as its number, 1 to 7.
///
/// ```
/// use cf_core::Column;
///
/// let middle = Column::new(4).unwrap();
/// assert_eq!((middle.number(), middle.index()), (4, 3));
/// assert_eq!(Column::new(8), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, from left to right.
    pub const ALL: [Self; WIDTH] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column that players call `number`, if that is 1 to 7.
    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)? as usize).copied()
    }

    /// 1 to 7, as players count.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// 0 to 6, for arrays.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

impl Row {
    /// Every row, from the bottom up.
    pub const ALL: [Self; HEIGHT] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// 0 for the bottom row, 5 for the top one.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

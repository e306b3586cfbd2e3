//! A column, which is also a move.

use std::fmt;

use arrayvec::ArrayVec;

/// One of the up to 16 columns of a board. It prints as its number.
///
/// A column belongs to no particular board, so [`Size::column`](crate::Size::column) is the way to
/// check a number that a player has typed.
///
/// ```
/// use cf_core::{Column, Size};
///
/// let column = Column::new(8).unwrap();
/// assert_eq!((column.number(), column.index()), (8, 7));
/// assert_eq!(Size::new(10, 7, 4)?.column(8), Some(column));
/// assert_eq!(Size::STANDARD.column(8), None);
/// # Ok::<(), cf_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

/// A value for each column of a board from left to right, or `None` where there is no move. It is
/// used like a slice, and needs no heap.
pub type ByColumn<T> = ArrayVec<Option<T>, { Column::COUNT }>;

impl Column {
    pub(super) const COUNT: usize = 16;

    /// The column with this number, if that is 1 to 16.
    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::COUNT as u32).contains(&number).then(|| Self::at(number as usize - 1))
    }

    /// `index` must be less than 16.
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Counted from 1, as players do.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Counted from 0, for arrays.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

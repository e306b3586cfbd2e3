//! A board's measures, and its columns.

use std::fmt;

/// The columns and rows of a board, and how many discs make a line. It prints as `8x7`, or with
/// another line than four as `9x6, connect 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
    connect: u8,
}

/// Measures beyond the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The columns or the rows.
    #[error(
        "a board has 1 to 16 columns and at least 1 row, and columns x (rows + 1) is at most 128"
    )]
    Board,
    /// The length of a line.
    #[error("a line has 3 to 8 discs")]
    Line,
}

impl Size {
    /// Seven columns, six rows and lines of four.
    pub const STANDARD: Self = Self { width: 7, height: 6, connect: 4 };
    /// The most columns.
    pub const MAX_WIDTH: usize = 16;

    /// A board of `width` columns and `height` rows, where `connect` discs make a line.
    ///
    /// # Errors
    /// Beyond the limits.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, SizeError> {
        if !(1..=Self::MAX_WIDTH).contains(&width) || !(1..128 / width).contains(&height) {
            Err(SizeError::Board)
        } else if !(3..=8).contains(&connect) {
            Err(SizeError::Line)
        } else {
            Ok(Self { width: width as u8, height: height as u8, connect: connect as u8 })
        }
    }

    /// How many columns there are.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// How many rows there are.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many discs make a line.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// How many cells there are.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The cells, and a spare bit for each column.
    pub(crate) const fn bits(self) -> usize {
        self.cells() + self.width()
    }

    /// Whether columns print as letters, because not each has a digit.
    pub const fn has_letters(self) -> bool {
        self.width > 9
    }

    /// The column that players call `number`, counted from 1.
    pub fn column(self, number: usize) -> Option<Column> {
        (1..=self.width()).contains(&number).then(|| self.column_at(number - 1))
    }

    pub(crate) const fn column_at(self, index: usize) -> Column {
        Column(index as u8 | if self.has_letters() { LETTER } else { 0 })
    }

    /// Every column, from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..self.width()).map(move |index| self.column_at(index))
    }

    /// From the centre outwards, the left one first.
    pub(crate) fn centre_first(self) -> impl Iterator<Item = Column> {
        let inwards = move |turn: usize| {
            if turn.is_multiple_of(2) { self.width() - 1 - turn / 2 } else { turn / 2 }
        };
        (0..self.width()).rev().map(move |turn| self.column_at(inwards(turn)))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)?;
        if self.connect == 4 { Ok(()) } else { write!(f, ", connect {}", self.connect) }
    }
}

/// A column of some board, from [`Size::column`]. It prints as its digit, or on a board of more
/// than nine columns as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

/// The bit beside the index that makes a column print as a letter.
const LETTER: u8 = 16;

impl Column {
    /// From 1, as players count.
    pub const fn number(self) -> u8 {
        self.0 % LETTER + 1
    }

    /// From 0, for arrays.
    pub const fn index(self) -> usize {
        (self.0 % LETTER) as usize
    }

    /// The same column of the standard board, if that has it.
    pub fn standard(self) -> Option<crate::Column> {
        crate::Column::new(self.number().into())
    }

    pub(crate) const fn symbol(self) -> u8 {
        self.0 % LETTER + if self.0 < LETTER { b'1' } else { b'a' }
    }
}

impl From<crate::Column> for Column {
    fn from(column: crate::Column) -> Self {
        Self(column.index() as u8)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.symbol()).fmt(f)
    }
}

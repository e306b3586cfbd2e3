//! The size of a board.

use std::fmt;
use std::str::FromStr;

use super::column::Column;

/// The columns and rows of a board, and how many discs make a line.
///
/// ```
/// use cf_core::Size;
///
/// let size: Size = "9x6".parse()?;
/// assert_eq!(size, Size::new(9, 6, 4)?);
/// assert_eq!(size.to_string(), "9x6");
/// assert_eq!(size.with_connect(5)?.to_string(), "9x6, connect 5");
/// # Ok::<(), cf_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
    connect: u8,
}

/// Why there is no such size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not two numbers with an `x` between them.
    #[error("a size is columns by rows, such as 8x7")]
    Syntax,
    /// There are too many or too few columns or rows.
    #[error(
        "a board has 1 to 16 columns and at least 1 row, and columns x (rows + 1) is at most 128"
    )]
    Board,
    /// The line is too long or too short.
    #[error("a line has 3 to 8 discs")]
    Line,
}

impl Size {
    /// Seven columns, six rows and lines of four.
    pub const STANDARD: Self = Self { width: 7, height: 6, connect: 4 };
    /// The number of columns of the widest boards.
    pub const MAX_WIDTH: usize = Column::COUNT;
    /// The bits of the largest bitboard. That is more than any board has cells, or any game has moves.
    pub(crate) const MAX_BITS: usize = 128;

    /// A board of `width` columns and `height` rows, where `connect` discs make a line.
    ///
    /// # Errors
    /// Unless there are 1 to 16 columns, `width * (height + 1)` is at most 128, and `connect` is 3 to 8.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, SizeError> {
        if !(1..=Self::MAX_WIDTH).contains(&width) || !(1..Self::MAX_BITS / width).contains(&height)
        {
            Err(SizeError::Board)
        } else if !(3..=8).contains(&connect) {
            Err(SizeError::Line)
        } else {
            Ok(Self { width: width as u8, height: height as u8, connect: connect as u8 })
        }
    }

    /// The same board with another length of line.
    ///
    /// # Errors
    /// Unless `connect` is 3 to 8.
    pub fn with_connect(self, connect: usize) -> Result<Self, SizeError> {
        Self::new(self.width(), self.height(), connect)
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

    /// How many bits a bitboard needs: one for each cell, and a spare one above each column.
    pub(crate) const fn bits(self) -> usize {
        self.cells() + self.width()
    }

    /// Whether the columns are [labelled](Self::label) with letters, because there are more than nine.
    pub const fn has_letters(self) -> bool {
        self.width > 9
    }

    /// The character that stands for one of this board's columns in a list of moves: its digit, or
    /// on a wide board its letter.
    pub const fn label(self, column: Column) -> char {
        (column.index() as u8 + if self.has_letters() { b'a' } else { b'1' }) as char
    }

    /// The column with this number, counted from 1, if the board has it.
    pub fn column(self, number: usize) -> Option<Column> {
        (1..=self.width()).contains(&number).then(|| Column::at(number - 1))
    }

    /// Every column, from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..self.width()).map(Column::at)
    }

    /// Every column from the centre outwards. Of two that are equally central, the left one comes first.
    pub(crate) fn centre_first(self) -> impl Iterator<Item = Column> {
        let inwards = move |turn: usize| {
            if turn.is_multiple_of(2) { self.width() - 1 - turn / 2 } else { turn / 2 }
        };
        (0..self.width()).rev().map(move |turn| Column::at(inwards(turn)))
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

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Syntax)?;
        let number = |text: &str| text.trim().parse().map_err(|_| SizeError::Syntax);
        Self::new(number(width)?, number(height)?, Self::STANDARD.connect())
    }
}

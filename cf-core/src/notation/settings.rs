//! What a text may leave open, and a caller can state.

use super::symbol::Symbol;
use crate::rules::{Column, Size};

/// The number of the leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// On the standard board, columns are 1 to 7.
    FromOne,
    /// On the standard board, columns are 0 to 6.
    FromZero,
}

impl Numbering {
    pub(super) fn first(self) -> usize {
        usize::from(self == Self::FromOne)
    }
}

/// The order in which a board's cells are listed. Columns always go from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Row by row from the top, as a board is drawn.
    RowsDown,
    /// Row by row from the bottom.
    RowsUp,
    /// Column by column, each from the top.
    ColumnsDown,
    /// Column by column, each from the bottom.
    ColumnsUp,
}

impl Layout {
    /// Every layout.
    pub const ALL: [Self; 4] = [Self::RowsDown, Self::RowsUp, Self::ColumnsDown, Self::ColumnsUp];

    /// Its name, such as `rows-down`.
    pub fn name(self) -> &'static str {
        ["rows-down", "rows-up", "columns-down", "columns-up"][self as usize]
    }

    /// The layout with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.name() == name)
    }

    pub(super) fn is_by_rows(self) -> bool {
        matches!(self, Self::RowsDown | Self::RowsUp)
    }

    /// Where the cell in a column and a row is in the list. Row 0 is the bottom one.
    pub(super) fn indices(self, size: Size) -> impl Fn(Column, usize) -> usize {
        let (width, height) = (size.width() as isize, size.height() as isize);
        let (corner, right, up) = match self {
            Self::RowsDown => ((height - 1) * width, 1, -width),
            Self::RowsUp => (0, 1, width),
            Self::ColumnsDown => (height - 1, height, -1),
            Self::ColumnsUp => (0, height, 1),
        };
        move |column, row| (corner + column.index() as isize * right + row as isize * up) as usize
    }
}

/// What is known about a text before it is read. Whatever is `None` follows the form's convention.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub size: Size,
    /// Otherwise a drawn or nested board may show other columns and rows.
    pub is_size_stated: bool,
    pub numbering: Option<Numbering>,
    pub layout: Option<Layout>,
    pub empty: Option<Symbol>,
    /// The disc of the player who moved first.
    pub first: Option<Symbol>,
    /// The disc of the player to move.
    pub turn: Option<Symbol>,
    /// Whether the first of two planes is the player who waits, and not the player to move.
    pub is_waiting: bool,
}

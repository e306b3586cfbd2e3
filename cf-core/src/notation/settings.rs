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

    /// Where a cell is in the list. Row 0 is the bottom one.
    pub(super) fn index(self, size: Size, column: Column, row: usize) -> usize {
        let from_top = size.height() - 1 - row;
        match self {
            Self::RowsDown => from_top * size.width() + column.index(),
            Self::RowsUp => row * size.width() + column.index(),
            Self::ColumnsDown => column.index() * size.height() + from_top,
            Self::ColumnsUp => column.index() * size.height() + row,
        }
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
}

//! How columns are numbered in text.

use std::fmt;

use crate::rules::{Column, Size};

/// The number of the leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// On the standard board, columns are 1 to 7.
    FromOne,
    /// On the standard board, columns are 0 to 6.
    FromZero,
}

/// The names of a board's columns. It prints as their range, such as `1 to 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub size: Size,
    pub numbering: Numbering,
}

impl Columns {
    fn first(self) -> usize {
        usize::from(self.numbering == Numbering::FromOne)
    }

    fn last(self) -> usize {
        self.first() + self.size.width() - 1
    }

    pub fn last_letter(self) -> char {
        char::from(b'a' + self.size.width() as u8 - 1)
    }

    pub fn have_one_digit(self) -> bool {
        self.last() <= 9
    }

    pub fn get(self, number: usize) -> Option<Column> {
        self.size.column(number + 1 - self.first())
    }

    /// The number in a token that is no longer than a column's.
    pub fn number(self, text: &str) -> Option<usize> {
        let is_short = text.len() == 1
            || (text.len() == 2 && !self.have_one_digit() && !text.starts_with(['0', '+']));
        is_short.then(|| text.parse().ok())?
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.first(), self.last())
    }
}

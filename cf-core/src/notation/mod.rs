//! Positions as people write them: lists of moves, solver links, UCI and Kaggle rows, and drawn
//! boards. The forms are told apart by their looks, and an answer after a position is ignored.
//!
//! ```
//! use cf_core::notation::{Numbering, parse};
//!
//! assert_eq!(parse("1. d1 d2 2. e1 c1", Numbering::FromOne)?.to_string(), "4453");
//! # Ok::<(), cf_core::notation::ParseError>(())
//! ```

pub(crate) mod any;
mod boards;
mod error;
mod excerpt;
mod header;
mod line;
mod reader;
mod standard;
mod tokens;

use std::fmt;

use crate::any::Size;
use crate::{Game, Position};
pub use error::ParseError;
pub use standard::{Item, Reader};

/// The digit of the leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Columns are 1 to 7.
    FromOne,
    /// Columns are 0 to 6.
    FromZero,
}

/// A position that was read. It prints as digits from 1, or a board as a UCI row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// It came as moves.
    Moves(Game),
    /// It came as a board that some game reaches.
    Board(Position),
}

impl Setup {
    /// The game that was read, or for a board one of the games that reach it.
    pub fn to_game(&self) -> Option<Game> {
        any::Setup::from(self).to_game()?.standard()
    }

    /// The position, in which [`Player::One`](crate::Player::One) moved first.
    pub fn position(&self) -> &Position {
        match self {
            Self::Moves(game) => game.position(),
            Self::Board(position) => position,
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        any::Setup::from(self).fmt(f)
    }
}

/// Reads one position. Here `7 2` is two moves, and text without any is the empty board.
///
/// # Errors
/// If the text is not exactly one position that a game can reach.
pub fn parse(text: &str, numbering: Numbering) -> Result<Setup, ParseError> {
    any::parse(text, Size::STANDARD, numbering).map(|setup| setup.standard())
}

/// The game that [`parse`] reads from a list of moves, or `None` for a board or an error. It never
/// uses the heap, whatever the text.
///
/// ```
/// use cf_core::notation::{Numbering, parse_moves};
///
/// assert_eq!(parse_moves("4, 4, 5", Numbering::FromOne).unwrap().to_string(), "445");
/// assert_eq!(parse_moves("448", Numbering::FromOne), None);
/// ```
pub fn parse_moves(text: &str, numbering: Numbering) -> Option<Game> {
    any::parse_moves(text, Size::STANDARD, numbering)?.standard()
}

#[cfg(test)]
mod tests;

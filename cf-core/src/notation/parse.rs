//! One position from one string.

use super::columns::{Columns, Numbering};
use super::error::{Cause, ParseError};
use super::line;
use super::reader::{self, Item, Reader};
use super::setup::Setup;
use crate::rules::{Game, Size};

/// Reads one position on the standard board. Here `7 2` is two moves, and text without any move is
/// the empty board.
///
/// # Errors
/// If the text is not exactly one position that a game can reach.
pub fn parse(text: &str, numbering: Numbering) -> Result<Setup, ParseError> {
    parse_on(text, Size::STANDARD, numbering)
}

/// The same as [`parse`], on any board. Letters and separated numbers can always be read. Digits
/// without separators can be read if every column has a number of one digit.
///
/// ```
/// use cf_core::Size;
/// use cf_core::notation::{Numbering, parse_on};
///
/// assert_eq!(parse_on("12, 1, 10", Size::new(12, 7, 4)?, Numbering::FromOne)?.to_string(), "laj");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the text is not exactly one position that a game can reach.
pub fn parse_on(text: &str, size: Size, numbering: Numbering) -> Result<Setup, ParseError> {
    let mut reader = Reader::for_argument(size, numbering);
    let mut items: Vec<_> =
        (1..).zip(text.lines()).flat_map(|(number, line)| reader.read(number, line)).collect();
    items.extend(reader.finish());
    let mut setups = Vec::new();
    for (_, item) in items {
        match item {
            Item::Position(setup) => setups.push(setup),
            Item::Bad(error) => return Err(error),
            Item::Title => {}
        }
    }
    if setups.len() > 1 {
        return Err(Cause::SeveralPositions.into());
    }
    Ok(setups.pop().unwrap_or(Setup::Moves(Game::new(size))))
}

/// The game that [`parse_on`] reads from a list of moves, or `None` for a board or an error. It
/// never uses the heap, whatever the text.
pub fn parse_moves(text: &str, size: Size, numbering: Numbering) -> Option<Game> {
    let mut lines =
        text.lines().map(reader::without_comment).filter(|line| !reader::is_filler(line, size));
    match (lines.next(), lines.next()) {
        (None, _) => Some(Game::new(size)),
        (Some(line), None) if reader::as_drawn(line).is_none() => {
            line::parse_moves(line, Columns { size, numbering })
        }
        _ => None,
    }
}

//! One position from one string.

use super::drawing::{Drawing, labels};
use super::error::ParseError;
use super::line::Line;
use super::settings::{Numbering, Settings};
use super::setup::Setup;
use super::words::lines;
use crate::rules::{Game, Size};

/// Reads one position on the standard board. Here `7 2` is two moves, and text without any move is
/// the empty board. A score or a label after the position is ignored, unless it could be a move.
///
/// # Errors
/// If the text is not exactly one position that a game can reach.
pub fn parse(text: &str, numbering: Numbering) -> Result<Setup, ParseError> {
    parse_on(text, Size::STANDARD, numbering)
}

/// The same as [`parse`], on any board, though a link may state its own. Letters and separated
/// numbers can always be read. Digits without separators can be read if every column has a number
/// of one digit.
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
    let numbering = Some(numbering);
    let settings = &Settings { size, is_size_stated: true, numbering, ..Settings::default() };
    let mut drawing = Drawing::new(settings);
    let is_drawn = |line: &str| labels(line) == Some(size.width()) || drawing.push(line);
    match lines(text).collect::<Vec<_>>()[..] {
        [] => Ok(Setup::Moves(Game::new(size))),
        [line] if !line.trim_start().starts_with('|') => {
            Line::read(line, settings)?.alone()?.setup(numbering)
        }
        _ if lines(text).all(is_drawn) => drawing.position().map(Setup::Board),
        _ => Err(ParseError::SeveralPositions),
    }
}

/// The game on this board in a list of moves or a link, or `None`. Typed moves such as `4453` count
/// from 1, and a list in brackets must show how it counts, by a 0 or by the highest column. It never
/// uses the heap, whatever the text.
pub fn parse_moves(text: &str, size: Size) -> Option<Game> {
    let (settings, mut lines) = (Settings { size, ..Settings::default() }, lines(text));
    let Some(line) = lines.next() else { return Some(Game::new(size)) };
    let setup = Line::read_moves(line, &settings).and_then(|line| line.alone()?.setup(None));
    let Ok(Setup::Moves(game)) = setup else { return None };
    (lines.next().is_none() && game.position().size() == size).then_some(game)
}

//! Positions as people write them: lists of moves, solver links, UCI and Kaggle rows, and drawn
//! boards. The forms are told apart by their looks, and an answer after a position is ignored.
//!
//! ```
//! use cf_core::notation::{Numbering, parse};
//!
//! assert_eq!(parse("1. d1 d2 2. e1 c1", Numbering::FromOne)?.to_string(), "4453");
//! # Ok::<(), cf_core::notation::ParseError>(())
//! ```

mod boards;
mod error;
mod excerpt;
mod header;
mod line;
mod reader;
mod tokens;

use std::fmt;

use crate::{Column, Game, Player, Position, Row};
pub use error::ParseError;
pub use reader::{Item, Reader};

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
        let position = match self {
            Self::Moves(game) => return Some(game.clone()),
            Self::Board(position) => position,
        };
        let mut game = Game::default();
        boards::moves_to(position)
            .ok()?
            .into_iter()
            .try_for_each(|column| game.play(column))
            .ok()?;
        (game.position() == position).then_some(game)
    }

    /// The position, in which [`Player::One`] moved first.
    pub fn position(&self) -> &Position {
        match self {
            Self::Moves(game) => game.position(),
            Self::Board(position) => position,
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = match self {
            Self::Moves(game) => return game.fmt(f),
            Self::Board(position) => position.board(),
        };
        let cells =
            Column::ALL.into_iter().flat_map(|column| Row::ALL.map(|row| board.get(column, row)));
        let letters = cells
            .map(|disc| disc.map_or("b", |player| if player == Player::One { "x" } else { "o" }));
        f.write_str(&letters.collect::<Vec<_>>().join(","))
    }
}

/// Reads one position. Here `7 2` is two moves, and text without any is the empty board.
///
/// # Errors
/// If the text is not exactly one position that a game can reach.
pub fn parse(text: &str, numbering: Numbering) -> Result<Setup, ParseError> {
    let mut reader = Reader::for_argument(numbering);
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
        return Err(error::Cause::SeveralPositions.into());
    }
    Ok(setups.pop().unwrap_or(Setup::Moves(Game::default())))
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
    let mut lines =
        text.lines().map(reader::without_comment).filter(|line| !reader::is_filler(line));
    match (lines.next(), lines.next()) {
        (None, _) => Some(Game::default()),
        (Some(line), None) if reader::as_drawn(line).is_none() => {
            line::parse_moves(line, numbering)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests;

//! Positions that are read for a board of any size.

use std::fmt;

use super::error::Cause;
pub use super::reader::Reader;
use super::{Numbering, ParseError, boards, line, reader};
use crate::Player;
use crate::any::{Column, Game, Position, Size};

/// A position that was read. It prints as its moves, or a board as a UCI row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// It came as moves.
    Moves(Game),
    /// It came as a board.
    Board(Position),
}

/// What a line, or the lines of a drawn board, turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A position.
    Position(Setup),
    /// A title or header above the first position.
    Title,
    /// Something that should have been a position.
    Bad(ParseError),
}

impl Setup {
    /// A board from the disc in each column and row, where [`Player::One`] moved first.
    ///
    /// # Errors
    /// If no game reaches it. On a large board, the search for a game may give up and let it pass.
    pub fn from_cells(
        size: Size,
        disc: impl Fn(Column, usize) -> Option<Player>,
    ) -> Result<Self, ParseError> {
        Ok(Self::Board(boards::from_cells(size, disc)?))
    }

    /// The game that was read, or for a board one of the games that reach it, if one is found.
    pub fn to_game(&self) -> Option<Game> {
        let position = match self {
            Self::Moves(game) => return Some(game.clone()),
            Self::Board(position) => position,
        };
        let mut game = Game::new(position.size());
        boards::moves_to(position)
            .ok()??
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

    pub(super) fn standard(&self) -> super::Setup {
        let setup = match self {
            Self::Moves(game) => game.standard().map(super::Setup::Moves),
            Self::Board(position) => position.standard().map(super::Setup::Board),
        };
        setup.expect("it was read for the standard board")
    }
}

impl From<&super::Setup> for Setup {
    fn from(setup: &super::Setup) -> Self {
        match setup {
            super::Setup::Moves(game) => Self::Moves(game.into()),
            super::Setup::Board(position) => Self::Board((*position).into()),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, size) = match self {
            Self::Moves(game) => return game.fmt(f),
            Self::Board(position) => (position, position.size()),
        };
        let cells = size
            .columns()
            .flat_map(|column| (0..size.height()).map(move |row| position.get(column, row)));
        let letters = cells
            .map(|disc| disc.map_or("b", |player| if player == Player::One { "x" } else { "o" }));
        f.write_str(&letters.collect::<Vec<_>>().join(","))
    }
}

/// [`notation::parse`](crate::notation::parse) for any board. Letters and separated numbers are
/// always read, and digits without separators where each column has one.
///
/// ```
/// use cf_core::any::{Size, parse};
/// use cf_core::notation::Numbering;
///
/// assert_eq!(parse("12, 1, 10", Size::new(12, 7, 4)?, Numbering::FromOne)?.to_string(), "laj");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the text is not exactly one position that a game can reach.
pub fn parse(text: &str, size: Size, numbering: Numbering) -> Result<Setup, ParseError> {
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

/// [`notation::parse_moves`](crate::notation::parse_moves) for any board.
pub fn parse_moves(text: &str, size: Size, numbering: Numbering) -> Option<Game> {
    let mut lines =
        text.lines().map(reader::without_comment).filter(|line| !reader::is_filler(line, size));
    match (lines.next(), lines.next()) {
        (None, _) => Some(Game::new(size)),
        (Some(line), None) if reader::as_drawn(line).is_none() => {
            line::parse_moves(line, line::Columns { size, numbering })
        }
        _ => None,
    }
}

//! A position that was read.

use std::fmt;

use super::boards;
use super::error::ParseError;
use crate::rules::{Column, Game, Player, Position, Size};

/// A position that was read. It prints as its moves, or a board as a UCI row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// It came as moves.
    Moves(Game),
    /// It came as a board.
    Board(Position),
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
        let game = Game::from_moves(position.size(), boards::moves_to(position).ok()??).ok()?;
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

//! A position that was read.

use std::fmt;

use super::error::ParseError;
use super::move_order::moves_to;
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
        reachable(size, disc).map(Self::Board)
    }

    /// The game that was read, or for a board one of the games that reach it, if one is found.
    pub fn to_game(&self) -> Option<Game> {
        let position = match self {
            Self::Moves(game) => return Some(game.clone()),
            Self::Board(position) => position,
        };
        let game = Game::from_moves(position.size(), moves_to(position).ok()??).ok()?;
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

/// The position with these discs, where [`Player::One`] moved first, if a game reaches it.
#[inline]
pub(super) fn reachable(
    size: Size,
    disc: impl Fn(Column, usize) -> Option<Player>,
) -> Result<Position, ParseError> {
    let position = Position::from_cells(size, disc).map_err(ParseError::Floating)?;
    let own = position.bits::<u128>().0.count_ones();
    let other = position.disc_count() as u32 - own;
    let (first, second) = if position.mover() == Player::One { (own, other) } else { (other, own) };
    if first.wrapping_sub(second) > 1 {
        return Err(ParseError::DiscCounts(first, second));
    }
    moves_to(&position).map(|_| position)
}

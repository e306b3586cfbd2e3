//! A game as the list of its moves.

use std::fmt;

use super::bitboard::{self, CELLS};
use crate::{Column, MoveError, Position, Row};

/// Legal moves from the empty board. It prints as their digits, or as `start` without any.
///
/// ```
/// use cf_core::{Column, Game};
///
/// let mut game = Game::default();
/// for number in [4, 4, 5] {
///     game.play(Column::new(number).unwrap())?;
/// }
/// assert_eq!(game.undo(), Column::new(5));
/// assert_eq!(game.to_string(), "44");
/// assert_eq!(game.position().board().disc_count(), 2);
/// # Ok::<(), cf_core::MoveError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    /// One for each disc of the position, and then `UNPLAYED`. An array needs no heap, so a game
    /// can be read in a C program that has run out of memory.
    moves: [Column; CELLS as usize],
    position: Position,
}

const UNPLAYED: Column = Column::ALL[0];

impl Default for Game {
    fn default() -> Self {
        Self { moves: [UNPLAYED; CELLS as usize], position: Position::START }
    }
}

impl Game {
    /// The caller vouches that the moves lead to the position.
    pub(crate) fn from_parts(moves: impl Iterator<Item = Column>, position: Position) -> Self {
        let mut game = Self { position, ..Self::default() };
        game.moves.iter_mut().zip(moves).for_each(|(slot, column)| *slot = column);
        game
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        let played = self.moves().len();
        self.position = self.position.play(column)?;
        self.moves[played] = column;
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        let (column, row) = self.last_cell()?;
        let cell = bitboard::cell(column, row);
        let (own, filled) = (self.position.other() ^ cell, self.position.filled() ^ cell);
        self.position = Position::from_bits(self.position.mover().opponent(), own, filled);
        self.moves[self.moves().len()] = UNPLAYED;
        Some(column)
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves[..self.position.board().disc_count() as usize]
    }

    /// Where the last disc landed.
    pub fn last_cell(&self) -> Option<(Column, Row)> {
        let column = *self.moves().last()?;
        Some((column, self.position.board().top_row(column)?))
    }

    /// The position after the moves.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves().is_empty() {
            return f.write_str("start");
        }
        self.moves().iter().try_for_each(|column| write!(f, "{column}"))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}

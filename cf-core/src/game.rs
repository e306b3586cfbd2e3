//! A game as the list of its moves.

use std::fmt;

use crate::{Column, MoveError, Position, bitboard};

/// Legal moves from the empty board. It prints as their digits, or as `start` without any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Column>,
    position: Position,
}

impl Default for Game {
    fn default() -> Self {
        Self { moves: Vec::new(), position: Position::START }
    }
}

impl Game {
    /// Adds a move.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        let column = self.moves.pop()?;
        let in_column = self.position.filled() & bitboard::column(column);
        let cell = in_column & !(in_column >> 1);
        let (own, filled) = (self.position.other() ^ cell, self.position.filled() ^ cell);
        self.position = Position::from_bits(self.position.mover().opponent(), own, filled);
        Some(column)
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The position after them.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves.is_empty() {
            return f.write_str("start");
        }
        self.moves.iter().try_for_each(|column| write!(f, "{column}"))
    }
}

//! A game on any board, as the list of its moves.

use std::fmt;

use super::{Column, MoveError, Position, Size};

/// Legal moves from the empty board. It prints as their digits or letters, or as `start` without any.
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    /// One for each disc of the position, and then `UNPLAYED`. An array needs no heap, so a game
    /// can be read in a C program that has run out of memory.
    moves: [Column; MOST_MOVES],
    position: Position,
}

const MOST_MOVES: usize = 128;
const UNPLAYED: Column = Size::STANDARD.column_at(0);

impl Game {
    /// A game without moves.
    pub fn new(size: Size) -> Self {
        Self { moves: [UNPLAYED; MOST_MOVES], position: Position::start(size) }
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        let played = self.moves().len();
        self.position = self.position.play(column)?;
        self.moves[played] = self.position.size().column_at(column.index());
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        let column = *self.moves().last()?;
        self.position = self.position.before(column)?;
        self.moves[self.moves().len()] = UNPLAYED;
        Some(column)
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn until(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves().len() > count && game.undo().is_some() {}
        game
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves[..self.position.disc_count()]
    }

    /// The column and the row of the last disc.
    pub fn last_cell(&self) -> Option<(Column, usize)> {
        self.moves().last().map(|&column| (column, self.position.discs_in(column) - 1))
    }

    /// The position after the moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The same game in the type for the standard board, if it is on that board.
    pub fn standard(&self) -> Option<crate::Game> {
        let moves = self.moves().iter().filter_map(|column| column.standard());
        Some(crate::Game::from_parts(moves, self.position.standard()?))
    }
}

impl From<&crate::Game> for Game {
    fn from(game: &crate::Game) -> Self {
        let mut moves = [UNPLAYED; MOST_MOVES];
        moves.iter_mut().zip(game.moves()).for_each(|(slot, &column)| *slot = column.into());
        Self { moves, position: (*game.position()).into() }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.moves.map(Column::symbol);
        match &symbols[..self.moves().len()] {
            [] => f.write_str("start"),
            symbols => f.write_str(&String::from_utf8_lossy(symbols)),
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self} on {})", self.position.size())
    }
}

//! A game as the list of its moves.

use std::fmt;

use arrayvec::{ArrayString, ArrayVec};

use super::column::Column;
use super::position::{MoveError, Position};
use super::size::Size;

/// No board has more cells than this.
const MAX_MOVES: usize = 128;

/// Legal moves from the empty board. It prints as their [labels](Size::label), or as `start` if
/// there are none. The default is the standard board.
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
/// assert_eq!(game.until(1).position().disc_count(), 1);
/// # Ok::<(), cf_core::MoveError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    /// This needs no heap, so a game can be read in a C program that has run out of memory.
    moves: ArrayVec<Column, MAX_MOVES>,
    position: Position,
}

impl Game {
    /// A game without moves.
    pub fn new(size: Size) -> Self {
        Self { moves: ArrayVec::new(), position: Position::start(size) }
    }

    /// The game with these moves.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn from_moves(
        size: Size,
        moves: impl IntoIterator<Item = Column>,
    ) -> Result<Self, MoveError> {
        let mut game = Self::new(size);
        moves.into_iter().try_for_each(|column| game.play(column))?;
        Ok(game)
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        self.position = self.position.before(*self.moves.last()?)?;
        self.moves.pop()
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn until(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > count && game.undo().is_some() {}
        game
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The column and the row of the last disc.
    pub fn last_cell(&self) -> Option<(Column, usize)> {
        self.moves.last().map(|&column| (column, self.position.discs_in(column) - 1))
    }

    /// The position after the moves.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Size::STANDARD)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, mut labels) = (self.position.size(), ArrayString::<MAX_MOVES>::new());
        self.moves.iter().for_each(|&column| labels.push(size.label(column)));
        f.write_str(if labels.is_empty() { "start" } else { &labels })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self} on {})", self.position.size())
    }
}

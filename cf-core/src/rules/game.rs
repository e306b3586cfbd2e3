//! A game as the list of its moves.

use std::fmt;

use super::column::Column;
use super::position::{MoveError, Position};
use super::size::Size;

/// What stands in place of the moves that are not made yet, so that equal games compare equal.
const UNUSED: Column = Column::at(0);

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
    /// A game owns no memory, so C can keep it in a plain block.
    moves: [Column; Size::MAX_BITS],
    count: usize,
    position: Position,
}

impl Game {
    /// A game without moves.
    pub fn new(size: Size) -> Self {
        Self { moves: [UNUSED; Size::MAX_BITS], count: 0, position: Position::start(size) }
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
        self.moves[self.count] = column;
        self.count += 1;
        Ok(())
    }

    /// Adds moves, more quickly than one by one. It stops at an illegal one.
    pub(crate) fn play_all(&mut self, columns: &[Column]) -> Result<(), MoveError> {
        let Some(position) = self.position.after_all(columns) else {
            return columns.iter().try_for_each(|&column| self.play(column));
        };
        self.moves[self.count..][..columns.len()].copy_from_slice(columns);
        (self.count, self.position) = (self.count + columns.len(), position);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        self.position = self.position.before(*self.moves().last()?)?;
        self.count -= 1;
        Some(std::mem::replace(&mut self.moves[self.count], UNUSED))
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn until(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.count > count && game.undo().is_some() {}
        game
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves[..self.count]
    }

    /// The column and the row of the last disc.
    pub fn last_cell(&self) -> Option<(Column, usize)> {
        self.moves().last().map(|&column| (column, self.position.discs_in(column) - 1))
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
        let mut labels = [0; Size::MAX_BITS];
        for (label, &column) in labels.iter_mut().zip(self.moves()) {
            *label = self.position.size().label(column) as u8;
        }
        let labels = str::from_utf8(&labels[..self.count]).map_err(|_| fmt::Error)?;
        f.write_str(if labels.is_empty() { "start" } else { labels })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self} on {})", self.position.size())
    }
}

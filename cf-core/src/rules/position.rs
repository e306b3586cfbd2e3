//! A board that obeys gravity, and whose turn it is.

use crate::rules::bitboard::{self, CELLS, Standard};
use crate::rules::geometry::Geometry;
use crate::{Board, Column, Player, any};

/// A board on which no disc floats, and the player to move.
///
/// ```
/// use cf_core::{Column, MoveError, Player, Position};
///
/// let middle = Column::new(4).unwrap();
/// let position = (0..6).try_fold(Position::START, |position, _| position.play(middle))?;
/// assert_eq!(position.mover(), Player::One);
/// assert_eq!(position.moves().count(), 6);
/// assert_eq!(position.play(middle), Err(MoveError::ColumnFull(middle)));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    mover: Player,
}

/// A disc has an empty cell under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a disc floats above an empty cell in column {0}")]
pub struct FloatingDisc(Column);

/// Why a disc cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The column has no empty cell.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// Somebody has four in a line already.
    #[error("the game is already won")]
    AlreadyWon,
}

impl Position {
    /// The empty board, with [`Player::One`] to move.
    pub const START: Self = Self { board: Board::EMPTY, mover: Player::One };

    /// A position from any board. The disc counts need not fit a real game.
    ///
    /// # Errors
    /// If a disc floats.
    pub fn new(board: Board, mover: Player) -> Result<Self, FloatingDisc> {
        let filled = board.filled();
        match filled & !(filled << 1 | bitboard::BOTTOM) {
            0 => Ok(Self { board, mover }),
            floating => Err(FloatingDisc(bitboard::column_of(floating))),
        }
    }

    /// The caller vouches that no disc of `filled` floats.
    pub(crate) fn from_bits(mover: Player, own: u64, filled: u64) -> Self {
        Self { board: Board::from_bits(mover, own, filled), mover }
    }

    /// The discs.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is. The turn passes after a winning move too.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// Who has won, which is the player who moved last.
    pub fn winner(&self) -> Option<Player> {
        Standard.has_line(self.other()).then_some(self.mover.opponent())
    }

    /// Whether the game is won or the board is full.
    pub fn is_over(&self) -> bool {
        self.board.has_winner() || self.board.is_full()
    }

    /// The position after the mover drops a disc into `column`.
    ///
    /// # Errors
    /// If the game is won or the column is full.
    pub fn play(&self, column: Column) -> Result<Self, MoveError> {
        if self.board.has_winner() {
            return Err(MoveError::AlreadyWon);
        }
        match Standard.playable(self.filled()) & bitboard::column(column) {
            0 => Err(MoveError::ColumnFull(column)),
            cell => Ok(Self::from_bits(self.mover.opponent(), self.other(), self.filled() | cell)),
        }
    }

    /// Every legal move with the position after it, in the order that breaks ties between equally
    /// good moves: first those that block an immediate win, then from the centre outwards.
    pub fn moves(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let moves = any::Position::from(*self)
            .moves()
            .filter_map(|(column, next)| column.standard().zip(next.standard()));
        // A board that was built by hand may have a line of the mover's.
        moves.take(if self.board.has_winner() { 0 } else { usize::MAX })
    }

    pub(crate) fn own(&self) -> u64 {
        self.board.discs(self.mover)
    }

    pub(crate) fn other(&self) -> u64 {
        self.board.discs(self.mover.opponent())
    }

    pub(crate) fn filled(&self) -> u64 {
        self.board.filled()
    }

    pub(crate) fn empty_cells(&self) -> u32 {
        CELLS - self.board.disc_count()
    }

    /// Whether the disc counts fit a game that either player started, and the mover has not won.
    pub(crate) fn fits_a_game(&self) -> bool {
        any::Position::from(*self).fits_a_game()
    }

    /// The cells that the mover can play without losing to the next disc.
    pub(crate) fn safe_moves(&self) -> u64 {
        let threats = Standard.threats(self.other(), self.filled());
        Standard.safe_moves(Standard.playable(self.filled()), threats)
    }

    /// Whether the mover has a disc to play that makes four.
    pub(crate) fn can_win_now(&self) -> bool {
        Standard.threats(self.own(), self.filled()) & Standard.playable(self.filled()) != 0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn distinct_positions_match_the_published_counts() {
        let mut layer = HashSet::from([Position::START]);
        for count in [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275] {
            assert_eq!(layer.len(), count);
            layer = layer.iter().flat_map(Position::moves).map(|(_, next)| next).collect();
        }
    }

    #[test]
    fn a_floating_disc_is_refused_by_its_column() {
        let mut board = Board::EMPTY;
        board.set(Column::ALL[2], crate::Row::ALL[1], Some(Player::Two));
        assert_eq!(Position::new(board, Player::One), Err(FloatingDisc(Column::ALL[2])));
    }
}

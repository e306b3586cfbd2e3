//! Discs on the standard board, with no rule about how they got there.

use std::array;

use super::heuristic;
use crate::rules::standard::{BOARD, HEIGHT, STRIDE, WIDTH};
use crate::rules::{Column, FloatingDisc, Geometry, Player, Position, Size, Standard};

/// Any arrangement of discs on the standard board, as a C program may build it by hand. Unlike in a
/// [`Position`], discs may float, and play may go on after a win. Rows count from 0 at the bottom.
///
/// ```
/// use cf_core::{Board, Player};
///
/// let mut board = Board::EMPTY;
/// for &column in &Board::COLUMNS[..4] {
///     board.drop_disc(column, Player::Two);
/// }
/// assert!(board.has_winner());
/// assert_eq!(board.get(Board::COLUMNS[0], 0), Some(Player::Two));
/// assert!(board.position(Player::One)?.to_string().ends_with("|X|X|X|X| | | |\n"));
/// # Ok::<(), cf_core::FloatingDisc>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    discs: [u64; 2],
}

/// The cells of a column, or none if the board is too narrow to have it.
#[inline]
fn cells_of(column: Column) -> u64 {
    if column.index() < WIDTH { Standard.column(column.index()) } else { 0 }
}

/// A cell's bit, or 0 if the board has no such cell.
#[inline]
fn cell(column: Column, row: usize) -> u64 {
    if row < HEIGHT { cells_of(column) & Standard.bottom() << row } else { 0 }
}

impl Board {
    /// The board without discs.
    pub const EMPTY: Self = Self { discs: [0; 2] };
    /// Its columns, from left to right.
    pub const COLUMNS: [Column; WIDTH] = {
        let (mut columns, mut index) = ([Column::at(0); WIDTH], 0);
        while index < WIDTH {
            columns[index] = Column::at(index);
            index += 1;
        }
        columns
    };
    /// How many rows it has.
    pub const HEIGHT: usize = HEIGHT;

    /// The discs of a position, or `None` if that is not on the standard board.
    #[inline]
    pub fn of(position: &Position) -> Option<Self> {
        position.standard_bits().map(|(own, filled)| Self::from_bits(position.mover(), own, filled))
    }

    /// `player` has the cells `own`, and the opponent has the rest of `filled`.
    pub(super) fn from_bits(player: Player, own: u64, filled: u64) -> Self {
        let mut discs = [own ^ filled; 2];
        discs[player as usize] = own;
        Self { discs }
    }

    /// The position with these discs. Their counts need not fit a real game.
    ///
    /// # Errors
    /// If a disc floats.
    #[inline]
    pub fn position(&self, mover: Player) -> Result<Position, FloatingDisc> {
        let own = self.discs[mover as usize];
        Position::checked(Size::STANDARD, mover, own.into(), self.filled().into())
    }

    fn filled(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    /// Whose disc lies in a cell. It is `None` for an empty cell, and outside the board.
    #[inline]
    pub fn get(&self, column: Column, row: usize) -> Option<Player> {
        let has_it = |&player: &Player| self.discs[player as usize] & cell(column, row) != 0;
        [Player::One, Player::Two].into_iter().find(has_it)
    }

    /// What `value` makes of each cell, as C's `board[column][row]`.
    #[inline]
    pub fn map<T>(&self, value: impl Fn(Option<Player>) -> T) -> [[T; HEIGHT]; WIDTH] {
        Self::COLUMNS.map(|column| array::from_fn(|row| value(self.get(column, row))))
    }

    /// Fills or empties a cell, whatever lies under it.
    ///
    /// # Panics
    /// If the cell is outside the board.
    #[inline]
    pub fn set(&mut self, column: Column, row: usize, disc: Option<Player>) {
        let cell = cell(column, row);
        assert!(cell != 0, "the standard board has no such cell");
        self.discs = self.discs.map(|discs| discs & !cell);
        if let Some(player) = disc {
            self.discs[player as usize] |= cell;
        }
    }

    /// The lowest empty cell of a column, or `None` if it has none.
    pub fn landing_row(&self, column: Column) -> Option<usize> {
        let empty = cells_of(column) & !self.filled();
        (empty != 0).then(|| (empty.trailing_zeros() % STRIDE) as usize)
    }

    /// The highest disc of a column, or `None` if it has none.
    pub fn top_row(&self, column: Column) -> Option<usize> {
        (cells_of(column) & self.filled()).checked_ilog2().map(|bit| (bit % STRIDE) as usize)
    }

    /// Puts a disc into the lowest empty cell of a column and returns its row, or `None` if there
    /// is no such cell.
    pub fn drop_disc(&mut self, column: Column, player: Player) -> Option<usize> {
        let row = self.landing_row(column)?;
        self.set(column, row, Some(player));
        Some(row)
    }

    /// How many discs lie on the board.
    pub fn disc_count(&self) -> u32 {
        self.filled().count_ones()
    }

    /// Whether all 42 cells are filled.
    pub fn is_full(&self) -> bool {
        self.filled() == BOARD
    }

    /// Whether either player has four or more in a line.
    pub fn has_winner(&self) -> bool {
        self.discs.into_iter().any(|discs| Standard.has_line(discs))
    }

    /// The course's estimate of how well `player` stands: 100 for each run of three and 10 for
    /// each run of two that can still become four, minus the same for the opponent.
    pub fn heuristic(&self, player: Player) -> i32 {
        heuristic::of(self.discs[player as usize], self.discs[player.opponent() as usize])
    }
}

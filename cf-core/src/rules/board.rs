//! Discs on the grid, with no rule about how they got there.

use std::fmt;

use crate::lookahead::heuristic;
use crate::rules::bitboard::{self, BOARD, Standard};
use crate::rules::geometry::Geometry;
use crate::{Column, Player, Row};

/// Any arrangement of discs, even one that no game reaches.
///
/// It prints as six lines such as `|O| |X|X| | | |`, the top row first.
///
/// ```
/// use cf_core::{Board, Column, Player, Row};
///
/// let mut board = Board::EMPTY;
/// for column in &Column::ALL[..4] {
///     board.drop_disc(*column, Player::Two);
/// }
/// assert!(board.has_winner());
/// assert_eq!(board.get(Column::ALL[0], Row::ALL[0]), Some(Player::Two));
/// assert!(board.to_string().ends_with("|X|X|X|X| | | |\n"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    discs: [u64; 2],
}

impl Board {
    /// The board without discs.
    pub const EMPTY: Self = Self { discs: [0; 2] };

    /// `player` has the cells `own` and the opponent has the rest of `filled`.
    pub(crate) fn from_bits(player: Player, own: u64, filled: u64) -> Self {
        let mut discs = [own ^ filled; 2];
        discs[player as usize] = own;
        Self { discs }
    }

    pub(crate) fn discs(&self, player: Player) -> u64 {
        self.discs[player as usize]
    }

    pub(crate) fn filled(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    /// Whose disc lies in a cell.
    #[inline]
    pub fn get(&self, column: Column, row: Row) -> Option<Player> {
        [Player::One, Player::Two]
            .into_iter()
            .find(|&player| self.discs(player) & bitboard::cell(column, row) != 0)
    }

    /// Fills or empties a cell, whatever lies under it.
    #[inline]
    pub fn set(&mut self, column: Column, row: Row, disc: Option<Player>) {
        let cell = bitboard::cell(column, row);
        self.discs = self.discs.map(|discs| discs & !cell);
        if let Some(player) = disc {
            self.discs[player as usize] |= cell;
        }
    }

    /// The lowest empty cell of a column, or `None` if it is full.
    pub fn landing_row(&self, column: Column) -> Option<Row> {
        let empty = bitboard::column(column) & !self.filled();
        (empty != 0).then(|| bitboard::row_of(empty))
    }

    /// The highest disc of a column, or `None` if it is empty.
    pub fn top_row(&self, column: Column) -> Option<Row> {
        let highest = (bitboard::column(column) & self.filled()).checked_ilog2()?;
        Some(bitboard::row_of(1 << highest))
    }

    /// Puts a disc into the lowest empty cell of a column, or gives `None` if there is none. Unlike
    /// [`Position::play`](crate::Position::play), it also works on a board that is won or has holes.
    pub fn drop_disc(&mut self, column: Column, player: Player) -> Option<Row> {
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

    /// Whether the disc in a cell is part of a line of four.
    pub fn is_in_line(&self, column: Column, row: Row) -> bool {
        self.get(column, row).is_some_and(|player| {
            bitboard::STEPS.into_iter().any(|step| {
                let starts = Standard.line_starts(self.discs(player), step);
                (0..4).any(|i| starts << (i * step) & bitboard::cell(column, row) != 0)
            })
        })
    }

    /// The course's estimate of how well `player` stands: 100 for each run of three and 10 for
    /// each run of two that can still become four, minus the same for the opponent.
    pub fn heuristic(&self, player: Player) -> i32 {
        heuristic::of(self.discs(player), self.discs(player.opponent()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in Row::ALL.into_iter().rev() {
            for column in Column::ALL {
                write!(f, "|{}", self.get(column, row).map_or(' ', Player::symbol))?;
            }
            f.write_str("|\n")?;
        }
        Ok(())
    }
}

//! A position on any board.

use std::fmt;

use super::{Column, Size};
use crate::rules::bitboard::Standard;
use crate::rules::custom::with_geometry;
use crate::rules::geometry::Geometry;
use crate::rules::score::win_now;
use crate::simd::Word;
use crate::{Outcome, Player, Score};

/// A board on which no disc floats, and the player to move. It prints as lines such as
/// `|O| |X|X| |`, the top row first. Rows count from 0 at the bottom.
///
/// ```
/// use cf_core::Player;
/// use cf_core::any::{Position, Size};
///
/// let size = Size::new(5, 4, 3)?;
/// let mut position = Position::start(size);
/// for number in [1, 1, 2, 2, 3] {
///     position = position.play(size.column(number).unwrap())?;
/// }
/// assert_eq!(position.winner(), Some(Player::One));
/// assert!(position.to_string().ends_with("|O|O|O| | |\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The mover's discs. The bits are laid out by the size's geometry.
    own: u128,
    filled: u128,
    size: Size,
    mover: Player,
    /// Whether the player who moved last has a line.
    is_won: bool,
}

/// Why a disc cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The column has no empty cell, or belongs to a wider board.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// Somebody has a line already.
    #[error("the game is already won")]
    AlreadyWon,
}

impl Position {
    /// The empty board, with [`Player::One`] to move.
    pub fn start(size: Size) -> Self {
        Self { own: 0, filled: 0, size, mover: Player::One, is_won: false }
    }

    /// The caller vouches that no disc of `filled` floats.
    #[inline(always)]
    pub(crate) fn with_bits(&self, mover: Player, own: u128, filled: u128) -> Self {
        Self { own, filled, size: self.size, mover, is_won: self.has_line(own ^ filled) }
    }

    /// The board's measures.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whose turn it is. The turn passes after a winning move too.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// Who has won, which is the player who moved last.
    pub fn winner(&self) -> Option<Player> {
        self.is_won.then_some(self.mover.opponent())
    }

    /// Whether the game is won or the board is full.
    pub fn is_over(&self) -> bool {
        self.is_won || self.disc_count() == self.size.cells()
    }

    /// How many discs lie on the board.
    pub fn disc_count(&self) -> usize {
        self.filled.count_ones() as usize
    }

    /// How many discs lie in a column.
    #[inline]
    pub fn discs_in(&self, column: Column) -> usize {
        (self.filled.unbounded_shr(self.place(column, 0)).trailing_ones()) as usize
    }

    /// Whose disc lies in a cell.
    pub fn get(&self, column: Column, row: usize) -> Option<Player> {
        let cell = self.cell(column, row);
        (self.filled & cell != 0)
            .then(|| if self.own & cell == 0 { self.mover.opponent() } else { self.mover })
    }

    /// Whether the disc in a cell is part of the winning line.
    pub fn is_in_line(&self, column: Column, row: usize) -> bool {
        with_geometry!(self.size, geometry => geometry.steps().into_iter().any(|step| {
            let starts = geometry.line_starts(Word::of(self.own ^ self.filled), step);
            (0..geometry.connect()).any(|i| wide(geometry, starts).unbounded_shl(i * step) & self.cell(column, row) != 0)
        }))
    }

    /// The empty cells, as column and row, in which a disc of `player` would complete a line.
    pub fn threats(&self, player: Player) -> impl Iterator<Item = (Column, usize)> + use<> {
        let (position, threats) = (*self, self.threat_bits(player));
        let rows = move |column| (0..position.size.height()).map(move |row| (column, row));
        self.size
            .columns()
            .flat_map(rows)
            .filter(move |&(column, row)| threats & position.cell(column, row) != 0)
    }

    /// Whether the mover has a move that completes a line.
    pub(crate) fn can_win_now(&self) -> bool {
        let playable = with_geometry!(self.size, geometry => wide(geometry, geometry.playable(Word::of(self.filled))));
        self.threat_bits(self.mover) & playable != 0
    }

    fn threat_bits(&self, player: Player) -> u128 {
        let discs = if player == self.mover { self.own } else { self.own ^ self.filled };
        with_geometry!(self.size, geometry => {
            wide(geometry, geometry.threats(Word::of(discs), Word::of(self.filled)))
        })
    }

    /// The position after the mover drops a disc into `column`.
    ///
    /// # Errors
    /// If the game is won or the column is full.
    #[inline(always)]
    pub fn play(&self, column: Column) -> Result<Self, MoveError> {
        match self.cell(column, self.discs_in(column)) {
            _ if self.is_won => Err(MoveError::AlreadyWon),
            0 => Err(MoveError::ColumnFull(column)),
            cell => Ok(self.with_bits(
                self.mover.opponent(),
                self.own ^ self.filled,
                self.filled | cell,
            )),
        }
    }

    /// The position before the last mover dropped the top disc of `column`, if that disc is theirs.
    pub(crate) fn before(&self, column: Column) -> Option<Self> {
        let (cell, last) =
            (self.cell(column, self.discs_in(column).checked_sub(1)?), self.own ^ self.filled);
        (last & cell != 0)
            .then(|| self.with_bits(self.mover.opponent(), last ^ cell, self.filled ^ cell))
    }

    /// Every legal move with the position after it, in the order that breaks ties between equally
    /// good moves: first those that block an immediate win, then from the centre outwards.
    pub fn moves(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let (position, threats) = (*self, self.threat_bits(self.mover.opponent()));
        [true, false].into_iter().flat_map(move |blocks| {
            let columns = position.size.centre_first();
            columns
                .filter(move |&column| {
                    (threats & position.cell(column, position.discs_in(column)) != 0) == blocks
                })
                .filter_map(move |column| Some((column, position.play(column).ok()?)))
        })
    }

    /// How many more discs the winner plays, if the mover has this score.
    pub fn moves_to_win(&self, score: Score) -> Option<u32> {
        let empty = (self.size.cells() - self.disc_count()) as i32;
        let at_once = match score.outcome() {
            Outcome::Win => win_now(empty),
            Outcome::Loss => win_now(empty - 1),
            Outcome::Draw => return None,
        };
        u32::try_from(at_once + 1 - score.get().abs()).ok()
    }

    /// The same position in the type for the standard board, if it is on that board.
    pub fn standard(&self) -> Option<crate::Position> {
        (self.size == Size::STANDARD)
            .then(|| crate::Position::from_bits(self.mover, self.own as u64, self.filled as u64))
    }

    /// The mover's discs, and all discs.
    pub(crate) fn bits<W: Word>(&self) -> (W, W) {
        (W::of(self.own), W::of(self.filled))
    }

    /// Whether the disc counts fit a game that either player started, and the mover has not won.
    pub(crate) fn fits_a_game(&self) -> bool {
        self.filled.count_ones().wrapping_sub(2 * self.own.count_ones()) <= 1
            && !self.has_line(self.own)
    }

    /// Reading a file asks this for every move, so the standard board takes no call.
    #[inline(always)]
    fn has_line(&self, discs: u128) -> bool {
        #[inline(never)]
        fn on_any(size: Size, discs: u128) -> bool {
            with_geometry!(size, geometry => geometry.has_line(Word::of(discs)))
        }
        if self.size == Size::STANDARD {
            Standard.has_line(discs as u64)
        } else {
            on_any(self.size, discs)
        }
    }

    #[inline]
    fn place(&self, column: Column, row: usize) -> u32 {
        with_geometry!(self.size, geometry => geometry.stride()) * column.index() as u32
            + row as u32
    }

    /// A cell's bit, or none if the board has no such cell.
    #[inline]
    pub(crate) fn cell(&self, column: Column, row: usize) -> u128 {
        if column.index() < self.size.width() && row < self.size.height() {
            1 << self.place(column, row)
        } else {
            0
        }
    }
}

/// Naming the geometry tells the compiler which word is meant.
fn wide<G: Geometry>(_: G, cells: G::Word) -> u128 {
    cells.wide()
}

impl From<crate::Position> for Position {
    fn from(position: crate::Position) -> Self {
        Self::start(Size::STANDARD).with_bits(
            position.mover(),
            position.own().into(),
            position.filled().into(),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size.height()).rev() {
            for column in self.size.columns() {
                write!(f, "|{}", self.get(column, row).map_or(' ', Player::symbol))?;
            }
            f.write_str("|\n")?;
        }
        Ok(())
    }
}

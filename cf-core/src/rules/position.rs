//! The discs on a board, and whose turn it is.

use std::fmt;

use super::column::Column;
use super::dynamic::with_geometry;
use super::geometry::Geometry;
use super::player::Player;
use super::score::{Outcome, Score, win_now};
use super::size::Size;
use super::standard::Standard;
use crate::simd::{Bits, Word};

/// A board of any size on which no disc floats, and the player to move. Rows count from 0 at the
/// bottom. It prints as lines such as `|O| |X|X| |`, the top row first.
///
/// ```
/// use cf_core::{Column, MoveError, Player, Position, Size};
///
/// let mut position = Position::start(Size::new(5, 4, 3)?);
/// for number in [1, 1, 2, 2, 3] {
///     position = position.play(Column::new(number).unwrap())?;
/// }
/// assert_eq!(position.winner(), Some(Player::One));
/// assert_eq!(position.play(Column::new(4).unwrap()), Err(MoveError::AlreadyWon));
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
    winner: Option<Player>,
}

/// Why a disc cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The column has no empty cell.
    #[error("column {} is full", .1.label(*.0))]
    ColumnFull(Column, Size),
    /// The board is too narrow to have this column.
    #[error("the board has no column {0}")]
    NoSuchColumn(Column),
    /// Somebody has a line already.
    #[error("the game is already won")]
    AlreadyWon,
}

/// A disc in this column has an empty cell under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a disc floats above an empty cell in column {}", .1.label(*.0))]
pub struct FloatingDisc(pub Column, pub Size);

impl Position {
    /// The empty standard board.
    pub const START: Self = Self::start(Size::STANDARD);

    /// The empty board, with [`Player::One`] to move.
    pub const fn start(size: Size) -> Self {
        Self { own: 0, filled: 0, size, mover: Player::One, winner: None }
    }

    /// The position that has `disc(column, row)` in each cell. [`Player::Two`] is to move if
    /// [`Player::One`] has more discs. It need not be one that a game can reach, but no disc may float.
    #[inline]
    pub(crate) fn from_cells(
        size: Size,
        disc: impl Fn(Column, usize) -> Option<Player>,
    ) -> Result<Self, FloatingDisc> {
        let [first, second] = with_geometry!(size, geometry => bitboards(geometry, &disc));
        if first.count_ones() > second.count_ones() {
            Self::checked(size, Player::Two, second, first | second)
        } else {
            Self::checked(size, Player::One, first, first | second)
        }
    }

    /// The position with these bitboards, unless a disc floats.
    #[inline]
    pub(crate) fn checked(
        size: Size,
        mover: Player,
        own: u128,
        filled: u128,
    ) -> Result<Self, FloatingDisc> {
        let floating = with_geometry!(size, geometry => {
            let cells = filled & !(filled << 1 | geometry.bottom().to_u128());
            (cells != 0).then(|| Column::at(geometry.column_of(Word::from_u128(cells))))
        });
        match floating {
            Some(column) => Err(FloatingDisc(column, size)),
            None => Ok(Self::from_bits(size, mover, own, filled)),
        }
    }

    /// The position with these bitboards, in which no disc may float.
    #[inline]
    pub(crate) fn from_bits(size: Size, mover: Player, own: u128, filled: u128) -> Self {
        let sides = [(mover.opponent(), own ^ filled), (mover, own)];
        let winner = sides.into_iter().find(|&(_, discs)| has_line(size, discs));
        Self { own, filled, size, mover, winner: winner.map(|(player, _)| player) }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whose turn it is. The turn passes after a winning move too.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// Who has a line. If both have, which no game allows, it is the player who moved last.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// How many discs lie on the board.
    pub fn disc_count(&self) -> usize {
        self.filled.count_ones() as usize
    }

    /// How many cells are empty.
    pub fn empty_count(&self) -> usize {
        self.size.cells() - self.disc_count()
    }

    /// Whether the game is won or the board is full.
    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.empty_count() == 0
    }

    /// How many discs lie in a column.
    #[inline]
    pub fn discs_in(&self, column: Column) -> usize {
        self.filled.unbounded_shr(self.bit_index(column, 0)).trailing_ones() as usize
    }

    /// Whose disc lies in a cell. It is `None` for an empty cell, and outside the board.
    pub fn get(&self, column: Column, row: usize) -> Option<Player> {
        let cell = self.cell(column, row);
        (self.filled & cell != 0)
            .then(|| if self.own & cell == 0 { self.mover.opponent() } else { self.mover })
    }

    /// Whether the disc in a cell is part of a winning line.
    pub fn is_in_line(&self, column: Column, row: usize) -> bool {
        let discs = self.get(column, row).map_or(0, |player| self.discs_of(player));
        with_geometry!(self.size, geometry => geometry.steps().into_iter().any(|step| {
            let starts = widen(geometry, geometry.line_starts(Word::from_u128(discs), step));
            (0..geometry.connect())
                .any(|i| starts.unbounded_shl(i * step) & self.cell(column, row) != 0)
        }))
    }

    /// The empty cells, as column and row, in which a disc of `player` would complete a line.
    pub fn threats(&self, player: Player) -> impl Iterator<Item = (Column, usize)> + use<> {
        let (position, threats) = (*self, self.threat_bits(player));
        self.cells().filter(move |&(column, row)| threats & position.cell(column, row) != 0)
    }

    /// The position after the mover drops a disc into `column`.
    ///
    /// # Errors
    /// If the game is won, or the column is full or not on the board.
    #[inline(always)]
    pub fn play(&self, column: Column) -> Result<Self, MoveError> {
        match self.cell(column, self.discs_in(column)) {
            _ if self.winner.is_some() => Err(MoveError::AlreadyWon),
            0 if column.index() >= self.size.width() => Err(MoveError::NoSuchColumn(column)),
            0 => Err(MoveError::ColumnFull(column, self.size)),
            cell => Ok(Self {
                own: self.own ^ self.filled,
                filled: self.filled | cell,
                size: self.size,
                mover: self.mover.opponent(),
                winner: has_line(self.size, self.own | cell).then_some(self.mover),
            }),
        }
    }

    /// The position after all of `columns`, or `None` if one of them is illegal.
    pub(super) fn after_all(&self, columns: &[Column]) -> Option<Self> {
        let Some((&last, others)) = columns.split_last() else { return Some(*self) };
        let (own, filled) = with_geometry!(self.size, geometry => {
            drop_discs(geometry, self.bits(), others)?
        });
        // A line never goes away, so it is enough to look for one before the last move.
        let mover = if others.len() % 2 == 0 { self.mover } else { self.mover.opponent() };
        Self::from_bits(self.size, mover, own, filled).play(last).ok()
    }

    /// The same position seen in a mirror, with left and right swapped. It has the same score.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let [own, filled] = with_geometry!(self.size, geometry => {
            [self.own, self.filled].map(|cells| widen(geometry, geometry.mirror(Word::from_u128(cells))))
        });
        Self { own, filled, ..*self }
    }

    /// Every legal move with the position after it, in the order that breaks ties between equally
    /// good moves: first those that block an immediate win, then from the centre outwards.
    pub fn moves(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let (position, threats) = (*self, self.threat_bits(self.mover.opponent()));
        let blocks = move |column| threats & position.cell(column, position.discs_in(column)) != 0;
        let columns = move |blocking| {
            position.size.centre_first().filter(move |&column| blocks(column) == blocking)
        };
        let in_order = columns(true).chain(columns(false));
        in_order.filter_map(move |column| Some((column, position.play(column).ok()?)))
    }

    /// How many more discs the winner plays, if the mover has this exact score. A draw gives `None`.
    pub fn moves_to_win(&self, score: Score) -> Option<u32> {
        let empty = self.empty_count() as i32;
        let at_once = match score.outcome() {
            Outcome::Win => win_now(empty),
            Outcome::Loss => win_now(empty - 1),
            Outcome::Draw => return None,
        };
        u32::try_from(at_once + 1 - score.get().abs()).ok()
    }

    /// The position before the last mover dropped the top disc of `column`, if that disc is theirs.
    pub(crate) fn before(&self, column: Column) -> Option<Self> {
        let cell = self.cell(column, self.discs_in(column).checked_sub(1)?);
        let (last_mover, discs) = (self.mover.opponent(), self.own ^ self.filled);
        (discs & cell != 0)
            .then(|| Self::from_bits(self.size, last_mover, discs ^ cell, self.filled ^ cell))
    }

    /// Whether the mover has a move that completes a line.
    pub(crate) fn can_win_now(&self) -> bool {
        let playable = with_geometry!(self.size, geometry => {
            widen(geometry, geometry.playable(Word::from_u128(self.filled)))
        });
        self.threat_bits(self.mover) & playable != 0
    }

    /// Whether the disc counts fit a game that either player started, and the mover has no line.
    pub(crate) fn fits_a_game(&self) -> bool {
        self.filled.count_ones().wrapping_sub(2 * self.own.count_ones()) <= 1
            && (self.winner.is_none() || !has_line(self.size, self.own))
    }

    /// The mover's discs and all discs, as bitboards of the size's geometry.
    pub(crate) fn bits<W: Word>(&self) -> (W, W) {
        (W::from_u128(self.own), W::from_u128(self.filled))
    }

    /// The same for the [`Standard`] geometry, or `None` on any other board.
    pub(crate) fn standard_bits(&self) -> Option<(u64, u64)> {
        (self.size == Size::STANDARD).then(|| self.bits())
    }

    fn discs_of(&self, player: Player) -> u128 {
        if player == self.mover { self.own } else { self.own ^ self.filled }
    }

    fn threat_bits(&self, player: Player) -> u128 {
        let discs = self.discs_of(player);
        with_geometry!(self.size, geometry => {
            widen(geometry, geometry.threats(Word::from_u128(discs), Word::from_u128(self.filled)))
        })
    }

    fn cells(&self) -> impl Iterator<Item = (Column, usize)> + use<> {
        let size = self.size;
        size.columns().flat_map(move |column| (0..size.height()).map(move |row| (column, row)))
    }

    #[inline]
    fn bit_index(&self, column: Column, row: usize) -> u32 {
        with_geometry!(self.size, geometry => geometry.stride()) * column.index() as u32
            + row as u32
    }

    /// A cell's bit, or 0 if the board has no such cell.
    #[inline]
    fn cell(&self, column: Column, row: usize) -> u128 {
        if column.index() < self.size.width() && row < self.size.height() {
            1 << self.bit_index(column, row)
        } else {
            0
        }
    }
}

/// Every move asks this, so the standard board is checked without a call.
#[inline(always)]
fn has_line(size: Size, discs: u128) -> bool {
    #[inline(never)]
    fn on_any_board(size: Size, discs: u128) -> bool {
        with_geometry!(size, geometry => geometry.has_line(Word::from_u128(discs)))
    }
    if size == Size::STANDARD { Standard.has_line(discs as u64) } else { on_any_board(size, discs) }
}

/// The discs of the first and the second player.
#[inline(always)]
fn bitboards<G: Geometry>(
    geometry: G,
    disc: impl Fn(Column, usize) -> Option<Player>,
) -> [u128; 2] {
    let mut both = [G::Word::ZERO; 2];
    for column in 0..geometry.width() {
        for row in 0..geometry.height() {
            let found = disc(Column::at(column), row as usize);
            for player in [Player::One, Player::Two] {
                let bit = G::Word::from_u128((found == Some(player)).into());
                let index = column as u32 * geometry.stride() + row;
                both[player as usize] = both[player as usize] | bit.shl(index);
            }
        }
    }
    both.map(Word::to_u128)
}

/// The mover's discs and all discs after some moves, unless a disc does not fit into its column.
fn drop_discs<G: Geometry>(
    geometry: G,
    (mut own, mut filled): (G::Word, G::Word),
    columns: &[Column],
) -> Option<(u128, u128)> {
    for column in columns {
        let index = Some(column.index()).filter(|&index| index < geometry.width())?;
        let cell = geometry.playable(filled) & geometry.column(index);
        if cell.to_u128() == 0 {
            return None;
        }
        (own, filled) = (own ^ filled, filled | cell);
    }
    Some((own.to_u128(), filled.to_u128()))
}

/// The geometry is passed only so that the compiler can infer the type of `cells`.
fn widen<G: Geometry>(_: G, cells: G::Word) -> u128 {
    cells.to_u128()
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

//! The board's geometry, and sets of cells as the bits of a word.
//!
//! A column is one byte, with its bottom cell in the lowest bit. The two spare bits above it
//! stop lines and carries from running into the next column, and mirroring is a byte swap.

use crate::simd::Bits;
use crate::{Column, Row};

pub(crate) const WIDTH: usize = 7;
pub(crate) const HEIGHT: usize = 6;
pub(crate) const CELLS: u32 = (WIDTH * HEIGHT) as u32;

/// The distance in bits between neighbours in a row.
const STRIDE: u32 = 8;
/// The distance in bits between neighbours in a line: up, across, and the two diagonals.
pub(crate) const STEPS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

pub(crate) const BOTTOM: u64 = 0x0001_0101_0101_0101;
const FIRST_COLUMN: u64 = (1 << HEIGHT) - 1;
pub(crate) const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/// Rows 2, 4 and 6, as players count them.
pub(crate) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The spare bit above each column.
pub(crate) const TOP: u64 = BOTTOM << HEIGHT;

pub(crate) const fn column(column: Column) -> u64 {
    column_at(column.index())
}

#[inline(always)]
pub(crate) const fn column_at(index: usize) -> u64 {
    FIRST_COLUMN << (STRIDE * index as u32)
}

pub(crate) const fn cell(column: Column, row: Row) -> u64 {
    1 << (STRIDE as usize * column.index() + row.index())
}

/// The column of the lowest bit of a set that is not empty.
pub(crate) fn column_of(cells: u64) -> Column {
    Column::ALL[(cells.trailing_zeros() / STRIDE) as usize]
}

/// The row of the lowest bit of a set that is not empty.
pub(crate) fn row_of(cells: u64) -> Row {
    Row::ALL[(cells.trailing_zeros() % STRIDE) as usize]
}

/// The cells where a disc would land, when no disc floats.
#[inline(always)]
pub(crate) fn playable<B: Bits>(filled: B) -> B {
    filled.add(filled.same(BOTTOM)) & filled.same(BOARD)
}

/// A number that no other board without floating discs has: each column holds the mover's
/// discs under a marker bit.
#[inline(always)]
pub(crate) const fn key(own: u64, filled: u64) -> u64 {
    own + filled + BOTTOM
}

/// The first cell of each line of four `discs` that runs in the direction of `step`.
#[inline(always)]
pub(crate) fn line_starts<B: Bits>(discs: B, step: u32) -> B {
    let pairs = discs & discs.shr(step);
    pairs & pairs.shr(2 * step)
}

#[inline(always)]
pub(crate) fn has_line(discs: u64) -> bool {
    STEPS.iter().any(|&step| line_starts(discs, step) != 0)
}

/// The empty cells that would give `discs` a line of four, when no disc floats.
#[inline(always)]
pub(crate) fn threats<B: Bits>(discs: B, filled: B) -> B {
    let mut cells = discs.shl(1) & discs.shl(2) & discs.shl(3);
    for step in [STEPS[1], STEPS[2], STEPS[3]] {
        let (before, after) = (discs.shl(step), discs.shr(step));
        let pairs = discs & after;
        cells = cells
            | (pairs.shl(2 * step) & (discs.shl(3 * step) | after))
            | (pairs.shr(step) & (discs.shr(3 * step) | before));
    }
    cells & (filled ^ filled.same(BOARD))
}

/// The moves that do not let the opponent, who has `threats`, win with the next disc.
#[inline(always)]
pub(crate) fn safe_moves<B: Bits>(playable: B, threats: B) -> B {
    let forced = playable & threats;
    let candidates = forced | (playable & forced.where_empty());
    let at_most_one_forced = (forced & forced.sub(forced.same(1))).where_empty();
    candidates.and_not(threats.shr(1)) & at_most_one_forced
}

/// The same key for a board and its mirror image.
#[inline(always)]
pub(crate) fn folded_key(own: u64, filled: u64) -> u64 {
    let key = key(own, filled);
    key.min(mirror(key))
}

#[inline(always)]
pub(crate) const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> STRIDE
}

/// `weight` in the byte of each column that has one of the `cells`, and 0 in the others.
#[inline(always)]
pub(crate) fn mark_columns(cells: u64, weight: u8) -> u64 {
    (((cells + BOARD) & TOP) >> HEIGHT) * u64::from(weight)
}

/// A set of cells column by column, each with its bottom cell in the lowest bit.
#[inline(always)]
pub(crate) const fn by_column(cells: u64) -> [u8; 8] {
    cells.to_le_bytes()
}

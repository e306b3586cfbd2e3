//! The geometry of the standard board, in constants that the compiler can fold.
//!
//! A column is one byte, so mirroring is a byte swap, and a column's cells can index a table.

use super::geometry::Geometry;
use crate::{Column, Row};

pub(crate) const WIDTH: usize = 7;
pub(crate) const HEIGHT: usize = 6;
pub(crate) const CELLS: u32 = (WIDTH * HEIGHT) as u32;

const STRIDE: u32 = 8;
/// As [`Geometry::steps`].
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
    Column::ALL[Standard.column_of(cells)]
}

/// The row of the lowest bit of a set that is not empty.
pub(crate) fn row_of(cells: u64) -> Row {
    Row::ALL[(cells.trailing_zeros() % STRIDE) as usize]
}

/// Seven columns, six rows and lines of four.
#[derive(Clone, Copy)]
pub(crate) struct Standard;

impl Geometry for Standard {
    type Word = u64;
    type Slots<T: Copy> = [T; 8];
    const SLOTS: usize = 8;

    #[inline(always)]
    fn slots<T: Copy>(value: T) -> [T; 8] {
        [value; 8]
    }
    #[inline(always)]
    fn width(self) -> usize {
        WIDTH
    }
    #[inline(always)]
    fn height(self) -> u32 {
        HEIGHT as u32
    }
    #[inline(always)]
    fn connect(self) -> u32 {
        4
    }
    #[inline(always)]
    fn stride(self) -> u32 {
        STRIDE
    }
    #[inline(always)]
    fn bottom(self) -> u64 {
        BOTTOM
    }
    #[inline(always)]
    fn board(self) -> u64 {
        BOARD
    }
    #[inline(always)]
    fn top(self) -> u64 {
        TOP
    }
    #[inline(always)]
    fn even_rows(self) -> u64 {
        EVEN_ROWS
    }
    #[inline(always)]
    fn column(self, index: usize) -> u64 {
        column_at(index)
    }
    #[inline(always)]
    fn column_of(self, cell: u64) -> usize {
        (cell.trailing_zeros() / STRIDE) as usize
    }
    #[inline(always)]
    fn mirror(self, cells: u64) -> u64 {
        mirror(cells)
    }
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

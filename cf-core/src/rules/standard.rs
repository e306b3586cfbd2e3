//! The geometry of the standard board, in constants that the compiler can fold.
//!
//! A column is one byte, so mirroring is a byte swap, and a column's cells can index a table.

use super::geometry::Geometry;

pub(crate) const WIDTH: usize = 7;
pub(crate) const HEIGHT: usize = 6;
pub(crate) const CELLS: u32 = (WIDTH * HEIGHT) as u32;

pub(crate) const STRIDE: u32 = 8;
/// The value of [`Geometry::steps`], for use in constants.
pub(crate) const STEPS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

const BOTTOM: u64 = 0x0001_0101_0101_0101;
const FIRST_COLUMN: u64 = (1 << HEIGHT) - 1;
pub(crate) const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/// Rows 2, 4 and 6, as players count them.
pub(crate) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The spare bit above each column.
const TOP: u64 = BOTTOM << HEIGHT;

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
        FIRST_COLUMN << (STRIDE * index as u32)
    }
    #[inline(always)]
    fn column_of(self, cell: u64) -> usize {
        (cell.trailing_zeros() / STRIDE) as usize
    }
    #[inline(always)]
    fn mirror(self, cells: u64) -> u64 {
        cells.swap_bytes() >> STRIDE
    }
}

/// A set of cells column by column, each with its bottom cell in the lowest bit.
#[inline(always)]
pub(crate) const fn by_column(cells: u64) -> [u8; 8] {
    cells.to_le_bytes()
}

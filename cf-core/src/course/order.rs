//! The order in which a node's moves are tried.

use super::gains::Gains;
use crate::simd::{Isa, mark_columns};

/// Each column's byte holds a penalty, and the move with the smallest comes next. One vector
/// instruction finds it.
pub(super) struct Order(u64);

/// The byte of a column without a move.
const NONE: u8 = u8::MAX;

impl Order {
    /// Orders by gain, with a penalty of 5 points for each column that a move is away from the middle.
    #[inline(always)]
    pub fn central(moves: u64, gains: Gains) -> Self {
        Self::of(moves, gains, [3, 2, 1, 0, 1, 2, 3, 0])
    }

    /// Orders strictly by gain. The column only breaks ties.
    #[inline(always)]
    pub fn by_gain(moves: u64, gains: Gains) -> Self {
        Self::of(moves, gains, [1, 1, 0, 0, 0, 1, 1, 0])
    }

    #[inline(always)]
    fn of(moves: u64, gains: Gains, costs: [u8; 8]) -> Self {
        // 240 is twice the greatest gain, so the subtraction never borrows from the next byte.
        let base = u64::from_le_bytes([240; 8]) + u64::from_le_bytes(costs);
        let present = mark_columns(moves, NONE);
        Self((base - 2 * gains.tenths()) | !present)
    }

    /// Removes the first column and returns its index.
    #[inline(always)]
    pub fn take(&mut self, isa: impl Isa) -> Option<usize> {
        let (least, column) = isa.least_byte(self.0);
        self.0 |= u64::from(NONE) << (8 * column);
        (least != NONE).then_some(column)
    }

    #[inline(always)]
    pub fn put_first(&mut self, column: usize) {
        self.0 &= !(u64::from(NONE) << (8 * column));
    }
}

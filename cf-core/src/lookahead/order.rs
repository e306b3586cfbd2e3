//! The order in which a node's moves are tried.

use super::gains::Gains;
use crate::bitboard;

/// Each slot holds a demerit over the column's index. Sixteen bits let one instruction find the least.
pub(super) struct Order([u16; 8]);

impl Order {
    /// The greatest gain comes first, but each column away from the middle costs `edge_cost`.
    #[inline(always)]
    pub fn of(moves: u64, gains: Gains, edge_cost: u16) -> Self {
        let (moves, tenths) = (bitboard::by_column(moves), gains.tenths());
        Self(std::array::from_fn(|index| {
            let base = (10 * 256 + edge_cost * index.abs_diff(3) as u16) << 3 | index as u16;
            let absent = u16::from(moves[index] == 0).wrapping_neg();
            (base - (10 << 3) * u16::from(tenths[index])) | absent
        }))
    }

    /// Removes the first column and returns its index.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        let least = self.0.into_iter().fold(u16::MAX, u16::min);
        self.0 = self.0.map(|slot| slot | u16::from(slot == least).wrapping_neg());
        (least != u16::MAX).then_some(usize::from(least % 8))
    }

    #[inline(always)]
    pub fn put_first(&mut self, column: usize) {
        for (index, slot) in (0..).zip(&mut self.0) {
            *slot = if index == column as u16 { index } else { *slot };
        }
    }
}

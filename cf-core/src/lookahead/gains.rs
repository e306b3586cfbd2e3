//! What each move adds to the built-in heuristic, for all columns at once.
//!
//! A run counts if it has *room*: a stretch of four or more cells without an opposing disc. So a
//! disc gains by joining the mover's runs where there is room, and by cutting the opponent's room
//! short. It never loses anything.

use crate::rules::bitboard::{BOARD, STEPS, Standard};
use crate::rules::geometry::Geometry;
use crate::simd::{Bits, Isa, Lanes};

/// A tenth of the gain in each column's byte: at most 120, and 0 for a full column.
#[derive(Clone, Copy)]
pub(super) struct Gains(u64);

impl Gains {
    /// The mover has the discs `own` and must not be able to win at once.
    #[inline(always)]
    pub fn of<I: Isa>(isa: I, own: u64, filled: u64) -> Self {
        let one = isa.lanes(STEPS.map(u64::from));
        let two = one.add(one);
        let (three, four) = (two.add(one), two.add(two));
        let (own, other) = (one.same(own), one.same(own ^ filled));
        let (board, playable) = (one.same(BOARD), one.same(Standard.playable(filled)));

        // Alone on one side a neighbour makes a two (1), two of them turn a two into a three
        // (1 + 8), and one on each side makes a three out of nothing (1 + 1 + 8).
        let room = playable & cells_of(line_starts(board.and_not(other), one), one);
        let (before, after) = (room & own.shl_each(one), room & own.shr_each(one));
        let threes = (before & (after | own.shl_each(two))) | (after & own.shr_each(two));
        let mut sum = before.mark_columns(1).add(after.mark_columns(1)).add(threes.mark_columns(8));

        // A side that keeps fewer than four cells holds at most one run. It is a three if it has
        // a pair both next to the move and one cell further.
        let free = board.and_not(own);
        let lines = line_starts(free, one);
        let room = playable & cells_of(lines, one);
        let pairs = other & other.shr_each(one);
        for (kept, near, far) in [
            (lines.shl_each(four), pairs.shl_each(two), pairs.shl_each(three) & free.shl_each(one)),
            (lines.shr_each(one), pairs.shr_each(one), pairs.shr_each(two) & free.shr_each(one)),
        ] {
            let cut = room.and_not(kept);
            sum = sum.add((cut & (near | far)).mark_columns(1));
            sum = sum.add((cut & near & far).mark_columns(9));
        }
        // No byte carries: a direction gives at most 30.
        Self(sum.total())
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> i32 {
        10 * i32::from((self.0 >> (8 * index)) as u8)
    }

    #[inline(always)]
    pub fn most(self, isa: impl Isa) -> i32 {
        10 * i32::from(!isa.least_byte(!self.0).0)
    }

    #[inline(always)]
    pub fn tenths(self) -> u64 {
        self.0
    }
}

#[inline(always)]
fn line_starts<L: Lanes>(cells: L, step: L) -> L {
    let pairs = cells & cells.shr_each(step);
    pairs & pairs.shr_each(step.add(step))
}

#[inline(always)]
fn cells_of<L: Lanes>(line_starts: L, step: L) -> L {
    let halves = line_starts | line_starts.shl_each(step);
    halves | halves.shl_each(step.add(step))
}

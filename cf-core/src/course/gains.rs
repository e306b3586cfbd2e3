//! What each move adds to the built-in heuristic, for all columns at once.
//!
//! A run counts if it has *room*, which is a stretch of four or more cells without an opposing disc.
//! A new disc can raise the value in two ways: it lengthens a run of the mover that has room, or it
//! takes the room away from a run of the opponent. It can never lower the value.

use crate::rules::standard::{BOARD, STEPS};
use crate::rules::{Geometry, Standard};
use crate::simd::{Bits, Isa, Lanes};

/// Each column's byte holds a tenth of its gain, which is at most 120, or 0 if the column is full.
#[derive(Clone, Copy)]
pub(super) struct Gains(u64);

impl Gains {
    /// The mover has the discs `own` and must not be able to win at once.
    #[inline(always)]
    pub fn of<I: Isa>(isa: I, own: u64, filled: u64) -> Self {
        let one = isa.lanes(STEPS.map(u64::from));
        let two = one.add(one);
        let (three, four) = (two.add(one), two.add(two));
        let (own, other) = (one.splat(own), one.splat(own ^ filled));
        let (board, playable) = (one.splat(BOARD), one.splat(Standard.playable(filled)));

        // Each neighbour of the new disc counts 1, and making a three counts 8 more. So a new two is
        // worth 1, turning a two into a three 1 + 8, and joining two single discs 1 + 1 + 8.
        let room = playable & cells_of(line_starts(board.and_not(other), one), one);
        let (before, after) = (room & own.shl_each(one), room & own.shr_each(one));
        let threes = (before & (after | own.shl_each(two))) | (after & own.shr_each(two));
        let mut sum = before.mark_columns(1).add(after.mark_columns(1)).add(threes.mark_columns(8));

        // The new disc cuts the opponent's room in two. A part with fewer than four cells is no
        // longer room, and holds at most one run. That run is a three if there is a pair of discs
        // right next to the move and another pair one cell further on, and otherwise a two.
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
        // A direction gives at most 30, so the sum of all four cannot carry into the next byte.
        Self(sum.total())
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> i32 {
        10 * i32::from((self.0 >> (8 * index)) as u8)
    }

    #[inline(always)]
    pub fn max(self, isa: impl Isa) -> i32 {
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

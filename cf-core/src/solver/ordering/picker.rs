//! Moves in order of priority, without the mispredicted branches of a sort.

use crate::rules::Geometry;
use crate::solver::children::Moves;

/// Each slot holds a priority with the move's index in its lowest bits.
pub(in crate::solver) struct MovePicker<G: Geometry>(G::Slots<i32>);

impl<G: Geometry> MovePicker<G> {
    #[inline(always)]
    pub fn of(moves: Moves, priority: impl Fn(usize) -> i32) -> Self {
        let mut slots = G::slots(i32::MIN);
        for index in moves {
            slots[index % G::SLOTS] = priority(index) << G::SLOTS.ilog2() | index as i32;
        }
        Self(slots)
    }

    #[inline(always)]
    pub fn only(index: usize) -> Self {
        Self(G::slots(index as i32))
    }

    /// Removes the best move and returns its index. One must be left.
    #[inline(always)]
    pub fn next_best(&mut self) -> usize {
        let best = self.0.as_ref().iter().copied().fold(i32::MIN, i32::max);
        for slot in self.0.as_mut() {
            *slot = if *slot == best { i32::MIN } else { *slot };
        }
        best as usize % G::SLOTS
    }
}

//! Moves in order of priority, without the mispredicted branches of a sort.

use crate::rules::Geometry;
use crate::solver::children::Moves;

pub(in crate::solver) struct MovePicker<G: Geometry> {
    /// Each holds a priority with the move's index in its lowest bits, so no two moves are equal.
    slots: G::Slots<i32>,
    /// The slot of the latest move. The first is found while the slots are filled, since most nodes need
    /// no other, and reading them back so soon would stall the processor.
    current: i32,
}

impl<G: Geometry> MovePicker<G> {
    /// For one of `moves`. If there are more, it must be [filled](Self::fill).
    #[inline(always)]
    pub fn new(moves: Moves) -> Self {
        Self { slots: G::slots(i32::MIN), current: moves.0.trailing_zeros() as i32 }
    }

    /// This works in place, because copying the slots would read them back too.
    #[inline(always)]
    pub fn fill(&mut self, moves: Moves, priority: impl Fn(usize) -> i32) {
        let mut best = i32::MIN;
        for index in moves {
            let slot = priority(index) << G::SLOTS.ilog2() | index as i32;
            (self.slots[index % G::SLOTS], best) = (slot, best.max(slot));
        }
        self.current = best;
    }

    /// The index of the move for each `turn`, which must count up from 0. One must be left.
    #[inline(always)]
    pub fn pick(&mut self, turn: u32) -> usize {
        if turn > 0 {
            let later = |&slot: &i32| if slot < self.current { slot } else { i32::MIN };
            self.current = self.slots.as_ref().iter().map(later).fold(i32::MIN, i32::max);
        }
        self.current as usize % G::SLOTS
    }
}

//! Columns in order of merit, without the mispredicted branches of a sort.

use crate::rules::geometry::Geometry;

/// Each slot holds a merit with the column's index in its lowest bits.
pub(in crate::solver) struct Ranking<G: Geometry>(G::Slots<i32>);

impl<G: Geometry> Ranking<G> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self(G::slots(i32::MIN))
    }

    #[inline(always)]
    pub fn only(index: usize) -> Self {
        Self(G::slots(index as i32))
    }

    #[inline(always)]
    pub fn remove_if(&mut self, index: usize, remove: bool) {
        let slot = &mut self.0[index % G::SLOTS];
        *slot = std::hint::select_unpredictable(remove, i32::MIN, *slot);
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, merit: i32) {
        self.0[index % G::SLOTS] = merit << G::SLOTS.ilog2() | index as i32;
    }

    /// Removes the best column and returns its index. One must be left.
    #[inline(always)]
    pub fn take(&mut self) -> usize {
        let best = self.0.as_ref().iter().copied().fold(i32::MIN, i32::max);
        for slot in self.0.as_mut() {
            *slot = if *slot == best { i32::MIN } else { *slot };
        }
        best as usize % G::SLOTS
    }
}

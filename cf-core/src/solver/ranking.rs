//! Columns in order of merit, without the mispredicted branches of a sort.

/// Each slot holds a merit with the column's index in its lowest bits.
pub(super) struct Ranking([i32; 8]);

impl Default for Ranking {
    #[inline(always)]
    fn default() -> Self {
        Self([i32::MIN; 8])
    }
}

impl Ranking {
    #[inline(always)]
    pub fn only(index: usize) -> Self {
        Self([index as i32; 8])
    }

    #[inline(always)]
    pub fn remove_if(&mut self, index: usize, remove: bool) {
        self.0[index % 8] = std::hint::select_unpredictable(remove, i32::MIN, self.0[index % 8]);
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, merit: i32) {
        self.0[index % 8] = merit << 3 | index as i32;
    }

    /// Removes the best column and returns its index. One must be left.
    #[inline(always)]
    pub fn take(&mut self) -> usize {
        let best = self.0.into_iter().fold(i32::MIN, i32::max);
        self.0 = self.0.map(|slot| if slot == best { i32::MIN } else { slot });
        (best & 7) as usize
    }
}

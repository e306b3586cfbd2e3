//! The transposition table of one depth-limited search.
//!
//! A position is always met at the same distance from the horizon, so entries need no depth.

use crate::Column;

/// What is known about one position.
#[derive(Clone, Copy)]
pub(super) struct Known {
    key: u64,
    pub lower: i32,
    pub upper: i32,
    /// The best move so far.
    pub best: Option<Column>,
}

impl Known {
    const fn nothing(key: u64) -> Self {
        Self { key, lower: i32::MIN, upper: i32::MAX, best: None }
    }
}

pub(super) struct Cache {
    entries: Vec<Known>,
}

impl Cache {
    /// 6 MB.
    const MAX_BITS: u32 = 18;

    /// Clearing the table is part of every search, so it is no larger than the depth needs.
    /// Without memory it stays empty, and the search is merely slower.
    pub fn new(depth: u32) -> Self {
        let size = if depth < 3 { 0 } else { 1 << (depth + 3).min(Self::MAX_BITS) };
        let mut entries = Vec::new();
        if entries.try_reserve_exact(size).is_ok() {
            entries.resize(size, Known::nothing(0));
        }
        Self { entries }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.entries.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Known {
        match self.entries.get(self.slot(key)) {
            Some(known) if known.key == key => *known,
            _ => Known::nothing(key),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, known: Known) {
        let slot = self.slot(known.key);
        if let Some(entry) = self.entries.get_mut(slot) {
            *entry = known;
        }
    }
}

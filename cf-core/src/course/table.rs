//! The transposition table of one depth-limited search.
//!
//! Within one search a position is always met at the same depth, so entries need not store that.

use crate::rules::Column;

/// What is stored about one position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: u64,
    pub lower: i32,
    pub upper: i32,
    /// The best move so far.
    pub best: Option<Column>,
}

impl Entry {
    const fn empty(key: u64) -> Self {
        Self { key, lower: i32::MIN, upper: i32::MAX, best: None }
    }
}

pub(super) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    /// A table of 2¹⁸ entries takes 6 MB.
    const MAX_BITS: u32 = 18;

    /// Clearing the table is part of every search, so it is no larger than the depth needs.
    /// If there is no memory it stays empty, which only makes the search slower.
    pub fn new(depth: u32) -> Self {
        let size = if depth < 3 { 0 } else { 1 << (depth + 3).min(Self::MAX_BITS) };
        let mut entries = Vec::new();
        if entries.try_reserve_exact(size).is_ok() {
            entries.resize(size, Entry::empty(0));
        }
        Self { entries }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.entries.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Entry {
        match self.entries.get(self.slot(key)) {
            Some(stored) if stored.key == key => *stored,
            _ => Entry::empty(key),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, stored: Entry) {
        let slot = self.slot(stored.key);
        if let Some(entry) = self.entries.get_mut(slot) {
            *entry = stored;
        }
    }
}

//! Marks on the positions that threads are searching right now.
//!
//! A thread puts a marked move off and takes the next, so threads on one position divide it up
//! without talking to each other. A mark that is lost or stale costs time, and never a score.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::Hash;

pub(super) struct Marks([AtomicU64; 1024]);

impl Marks {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; 1024])
    }

    #[inline(always)]
    fn slot(&self, hash: impl Hash) -> &AtomicU64 {
        &self.0[(hash.short() >> 54) as usize]
    }

    #[inline(always)]
    pub fn has(&self, hash: impl Hash) -> bool {
        self.slot(hash).load(Relaxed) == hash.short()
    }

    #[inline(always)]
    pub fn set(&self, hash: impl Hash) {
        self.slot(hash).store(hash.short(), Relaxed);
    }

    #[inline(always)]
    pub fn clear(&self, hash: impl Hash) {
        self.slot(hash).store(!hash.short(), Relaxed);
    }
}

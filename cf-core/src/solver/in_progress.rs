//! The positions that some thread is searching right now.
//!
//! As in the ABDADA algorithm, a thread defers a move that another thread is searching, and takes
//! the next one. That divides a position's moves among the threads without any other communication.
//! An entry that is lost or out of date can cost time, but cannot change a score.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::Hash;

pub(super) struct InProgress([AtomicU64; 1024]);

impl InProgress {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; 1024])
    }

    #[inline(always)]
    fn slot(&self, hash: impl Hash) -> &AtomicU64 {
        &self.0[(hash.short() >> 54) as usize]
    }

    #[inline(always)]
    pub fn contains(&self, hash: impl Hash) -> bool {
        self.slot(hash).load(Relaxed) == hash.short()
    }

    #[inline(always)]
    pub fn insert(&self, hash: impl Hash) {
        self.slot(hash).store(hash.short(), Relaxed);
    }

    #[inline(always)]
    pub fn remove(&self, hash: impl Hash) {
        self.slot(hash).store(!hash.short(), Relaxed);
    }
}

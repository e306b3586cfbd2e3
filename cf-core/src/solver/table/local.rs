//! A small table for each thread, which stays in the cache of that thread's core.
//!
//! Most subtrees take less time to search than a few reads from main memory would, and are met
//! again either soon or never. Their results go here, and always replace the entry in their slot.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;

use super::memory::Memory;
use crate::simd::CacheAligned;

/// That is 256 KB.
pub(super) const WORDS: usize = 1 << 15;
pub(in crate::solver) type LocalTable = [AtomicU64; WORDS];

/// The local tables, which keep their entries from one search to the next.
#[derive(Default)]
pub(super) struct Pool([CacheAligned<Mutex<Option<Memory>>>; 32]);

impl Pool {
    /// Calls `work` with a table that no other thread is using, unless there is no memory for one.
    /// The same `thread` gets the same table whenever that is free, since moving a table to another
    /// core's cache takes longer than an easy search.
    pub fn lend<R>(&self, thread: usize, work: impl FnOnce(&LocalTable) -> R) -> Option<R> {
        let slots = self.0.iter().cycle().skip(thread % self.0.len()).take(self.0.len());
        let (mut kept, mut temporary) = (slots.flat_map(|slot| slot.0.try_lock()).next(), None);
        let memory = kept.as_deref_mut().unwrap_or(&mut temporary);
        if memory.is_none() {
            *memory = Memory::unreserved(size_of::<LocalTable>()).ok();
        }
        Some(work(memory.as_ref()?.buckets().as_flattened().first_chunk()?))
    }
}

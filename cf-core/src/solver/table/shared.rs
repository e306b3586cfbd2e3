//! The large table that all threads share. It starts small, and grows with the work.
//!
//! An entry identifies its position wherever it lies, so the table can grow while threads use it.

use std::io;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::entry::{BLOCK, Hash, View};
use super::local::{LocalTable, Pool};
use super::memory::{Bucket, Memory};
use crate::simd::CacheAligned;

const BLOCK_BYTES: usize = BLOCK * size_of::<Bucket>();
const FIRST_BLOCKS: usize = 8;

/// A table must always be used with the same kind of hash, and for the same board.
pub(in crate::solver) struct Table {
    memory: Memory,
    blocks_in_use: AtomicUsize,
    stored: CacheAligned<AtomicU64>,
    local_tables: Pool,
}

impl Table {
    /// A table that can grow to `megabytes`, or to one block if that is more.
    pub fn new(megabytes: usize, map: fn(usize) -> io::Result<Memory>) -> io::Result<Self> {
        let blocks = (megabytes.saturating_mul(1 << 20) / BLOCK_BYTES).max(1);
        Ok(Self {
            memory: map(blocks * BLOCK_BYTES)?,
            blocks_in_use: blocks.min(FIRST_BLOCKS).into(),
            stored: CacheAligned::default(),
            local_tables: Pool::default(),
        })
    }

    pub fn view(&self) -> View<'_> {
        &self.memory.buckets()[..self.blocks_in_use.load(Relaxed) * BLOCK]
    }

    pub fn megabytes(&self) -> usize {
        size_of_val(self.memory.buckets()) >> 20
    }

    /// See [`Pool::lend`].
    pub fn with_local<R>(&self, thread: usize, work: impl FnOnce(&LocalTable) -> R) -> Option<R> {
        self.local_tables.lend(thread, work)
    }

    /// Counts newly stored entries, and grows the table before they can crowd each other out.
    pub fn count<H: Hash>(&self, entries: u64) {
        // An easy search stores nothing, and then need not take the counter from the other cores.
        let stored = &self.stored.0;
        let total =
            if entries == 0 { stored.load(Relaxed) } else { stored.fetch_add(entries, Relaxed) };
        let (old, all) = (self.view(), self.memory.buckets());
        if total < old.len() as u64 || old.len() == all.len() {
            return;
        }
        let new = &all[..all.len().min(4 * old.len())];
        let (from, to) = (old.len() / BLOCK, new.len() / BLOCK);
        if self.blocks_in_use.compare_exchange(from, to, Relaxed, Relaxed).is_ok() {
            H::rehash(old, new);
        }
    }

    #[cfg(feature = "train")]
    pub fn clear(&self, local: &LocalTable) {
        for slot in local {
            slot.store(0, Relaxed);
        }
        if self.stored.0.swap(0, Relaxed) > 0 {
            self.view().iter().flatten().for_each(|slot| slot.store(0, Relaxed));
            self.blocks_in_use.store(1, Relaxed);
        }
    }
}

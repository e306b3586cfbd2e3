//! The solver's transposition table: exact keys, no waiting, and no larger than the work needs.
//!
//! Costly results go into one large table that all threads share, and cheap ones into [`recent`].
//! An entry names its position exactly wherever it lies, so the table can grow while threads use it.

mod compact;
mod recent;
mod wide;

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::memory::{Bucket, Memory};
pub(super) use compact::Compact;
pub(super) use recent::Recent;
pub(super) use wide::Wide;

const BLOCK: usize = 256;
const BLOCK_BYTES: usize = BLOCK * size_of::<Bucket>();
const FIRST_BLOCKS: usize = 8;
const WORK: u64 = 15;

/// The part of the table that was in use at some moment.
pub(super) type View<'a> = &'a [Bucket];

/// A position's key, scrambled without loss. Each kind lays the table out in its own way.
pub(super) trait Hash: Copy + Default {
    /// The room for one bound of an entry.
    const BOUND_BITS: u32;

    fn of(key: u128) -> Self;
    /// 64 bits of it, of which the highest are well mixed.
    fn short(self) -> u64;
    /// Where in memory its entry would be.
    fn place(self, view: View<'_>) -> &AtomicU64;
    fn get(self, view: View) -> Entry<Self>;
    /// Adds to what is known of the position, or replaces the entry that took the least work.
    fn put(self, view: View, entry: Entry<Self>);
    /// Moves each entry to its place in a larger view of the same memory.
    fn spread(old: View, new: View);

    fn recent_place(self, recent: &Recent) -> &AtomicU64;
    fn get_recent(self, recent: &Recent) -> Entry<Self>;
    fn put_recent(self, recent: &Recent, entry: Entry<Self>);
}

/// Bounds on a score. From the highest bits down it holds how far the lower bound is above the
/// least score, how far the upper bound is under the greatest, and in four bits the logarithm of
/// the work that it took. So zero claims nothing.
#[derive(Clone, Copy)]
pub(super) struct Entry<H>(u64, PhantomData<H>);

impl<H: Hash> Entry<H> {
    const BITS: u32 = 2 * H::BOUND_BITS + 4;
    const GREATEST: i32 = (1 << (H::BOUND_BITS - 1)) - 1;
    const UPPER: u64 = ((1 << H::BOUND_BITS) - 1) << 4;
    const LOWER: u64 = Self::UPPER << H::BOUND_BITS;

    #[inline(always)]
    fn new(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    #[inline(always)]
    pub fn lower(self) -> i32 {
        ((self.0 & Self::LOWER) >> (H::BOUND_BITS + 4)) as i32 - Self::GREATEST
    }

    #[inline(always)]
    pub fn upper(self) -> i32 {
        Self::GREATEST - ((self.0 & Self::UPPER) >> 4) as i32
    }

    /// What a search for `target` that returned `value` after `nodes` nodes has shown.
    #[inline(always)]
    pub fn proved(value: i32, target: i32, nodes: u64) -> Self {
        let bound = if value >= target {
            (value + Self::GREATEST) << H::BOUND_BITS
        } else {
            Self::GREATEST - value
        };
        Self::new((bound as u64) << 4 | u64::from((nodes | 1).ilog2() * 3 / 4).min(WORK))
    }

    /// The bits of the better of each bound.
    #[inline(always)]
    fn merged(self, old: u64) -> u64 {
        let [lower, upper, work] =
            [Self::LOWER, Self::UPPER, WORK].map(|field| (old & field).max(self.0 & field));
        lower | upper | work
    }
}

/// It must always be used with the same kind of hash, and for the same board.
pub(super) struct Table {
    memory: Memory,
    blocks_in_use: AtomicUsize,
    stored: AtomicU64,
    spares: recent::Spares,
}

/// The size of the table that a wish for `bytes` gives.
pub(super) fn whole_blocks(bytes: usize) -> usize {
    (bytes / BLOCK_BYTES).max(1) * BLOCK_BYTES
}

impl Table {
    /// `memory` has a size from [`whole_blocks`].
    pub fn new(memory: Memory) -> Self {
        let blocks = memory.buckets().len() / BLOCK;
        Self {
            memory,
            blocks_in_use: blocks.min(FIRST_BLOCKS).into(),
            stored: 0.into(),
            spares: recent::Spares::new(),
        }
    }

    pub fn view(&self) -> View<'_> {
        &self.memory.buckets()[..self.blocks_in_use.load(Relaxed) * BLOCK]
    }

    pub fn megabytes(&self) -> usize {
        size_of_val(self.memory.buckets()) >> 20
    }

    /// Calls `work` with a small table of its own, unless there is no memory for one.
    pub fn with_recent<R>(&self, work: impl FnOnce(&Recent) -> R) -> Option<R> {
        self.spares.lend(work)
    }

    /// Counts stored entries, and grows the table before they can crowd each other out.
    pub fn count<H: Hash>(&self, entries: u64) {
        let total = self.stored.fetch_add(entries, Relaxed);
        let (old, all) = (self.view(), self.memory.buckets());
        if total < old.len() as u64 || old.len() == all.len() {
            return;
        }
        let new = &all[..all.len().min(4 * old.len())];
        let (from, to) = (old.len() / BLOCK, new.len() / BLOCK);
        if self.blocks_in_use.compare_exchange(from, to, Relaxed, Relaxed).is_ok() {
            H::spread(old, new);
        }
    }

    #[cfg(feature = "train")]
    pub fn clear(&self) {
        if self.stored.swap(0, Relaxed) > 0 {
            self.view().iter().flatten().for_each(|slot| slot.store(0, Relaxed));
            self.blocks_in_use.store(1, Relaxed);
        }
    }
}

//! The solver's transposition table: exact keys, no locks, and no larger than the work needs.
//!
//! An entry is one word, so threads never see half of one:
//!
//! | Bits | Hold |
//! |---|---|
//! | 48 | the low bits of the 56-bit hash |
//! | 6 | the lower bound plus 31 |
//! | 6 | 31 minus the upper bound |
//! | 4 | the logarithm of the work that it took |
//!
//! The hash is a bijection of the key, and its other 8 bits are the bucket's place in a block of
//! 256. So an entry names its position exactly in whichever block it lies, and the table can grow
//! while threads use it. A word of zeros claims nothing.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::memory::{Bucket, Memory};

const BLOCK: usize = 256;
const BLOCK_BYTES: usize = BLOCK * size_of::<Bucket>();
/// 256 KB, which stays in the processor's cache.
const FIRST_BLOCKS: usize = 32;
const TAG: u64 = !0xffff;
const LOWER: u64 = 63 << 10;
const UPPER: u64 = 63 << 4;
const WORK: u64 = 15;

#[derive(Clone, Copy, Default)]
pub(super) struct Hash(pub u64);

impl Hash {
    #[inline(always)]
    pub fn of(key: u64) -> Self {
        Self(key.wrapping_mul(0x9e37_79b9_7f4a_7d00))
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 << 8
    }
}

/// Bounds on a score.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub fn lower(self) -> i32 {
        (self.0 >> 10 & 63) as i32 - 31
    }

    #[inline(always)]
    pub fn upper(self) -> i32 {
        31 - (self.0 >> 4 & 63) as i32
    }

    /// What a search for `target` that returned `value` after `nodes` nodes has shown.
    #[inline(always)]
    pub fn proved(value: i32, target: i32, nodes: u64) -> Self {
        let bound = if value >= target { (value + 31) << 10 } else { (31 - value) << 4 };
        Self(bound as u64 | u64::from((nodes | 1).ilog2() * 3 / 4).min(WORK))
    }
}

pub(super) struct Table {
    memory: Memory,
    blocks_in_use: AtomicUsize,
    nodes: AtomicU64,
}

/// The size of the table that a wish for `bytes` gives.
pub(super) fn whole_blocks(bytes: usize) -> usize {
    (bytes / BLOCK_BYTES).max(1) * BLOCK_BYTES
}

impl Table {
    /// `memory` has a size from [`whole_blocks`].
    pub fn new(memory: Memory) -> Self {
        let blocks = memory.buckets().len() / BLOCK;
        Self { memory, blocks_in_use: blocks.min(FIRST_BLOCKS).into(), nodes: 0.into() }
    }

    pub fn view(&self) -> View<'_> {
        View(&self.memory.buckets()[..self.blocks_in_use.load(Relaxed) * BLOCK])
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts searched nodes, and grows the table once they could have filled it.
    pub fn count(&self, nodes: u64) {
        let total = self.nodes.fetch_add(nodes, Relaxed);
        let (old, all) = (self.view().0, self.memory.buckets());
        if total < 4 * old.len() as u64 || old.len() == all.len() {
            return;
        }
        let new = View(&all[..all.len().min(4 * old.len())]);
        let (from, to) = (old.len() / BLOCK, new.0.len() / BLOCK);
        if self.blocks_in_use.compare_exchange(from, to, Relaxed, Relaxed).is_err() {
            return;
        }
        // Entries only move up, so going down meets each of them once.
        for (index, bucket) in old.iter().enumerate().rev() {
            let words = bucket.each_ref().map(|slot| slot.load(Relaxed));
            for slot in bucket {
                slot.store(0, Relaxed);
            }
            for word in words.into_iter().filter(|&word| word != 0) {
                new.put(Hash((index as u64) << 56 | (word & TAG) >> 8), Entry(word & !TAG));
            }
        }
    }

    #[cfg(feature = "train")]
    pub fn clear(&self) {
        self.view().0.iter().flatten().for_each(|slot| slot.store(0, Relaxed));
        self.blocks_in_use.store(1, Relaxed);
        self.nodes.store(0, Relaxed);
    }
}

/// The part of the table that was in use at some moment.
#[derive(Clone, Copy)]
pub(super) struct View<'a>(&'a [Bucket]);

impl<'a> View<'a> {
    #[inline(always)]
    pub fn bucket(self, hash: Hash) -> &'a Bucket {
        let block = ((hash.tag() >> 32) * (self.0.len() / BLOCK) as u64) >> 32;
        &self.0[block as usize * BLOCK + (hash.0 >> 56) as usize]
    }

    #[inline(always)]
    pub fn get(self, hash: Hash) -> Entry {
        // A matching word is the only one that the tag reduces to 16 bits.
        let word = self
            .bucket(hash)
            .iter()
            .fold(u64::MAX, |least, slot| least.min(slot.load(Relaxed) ^ hash.tag()));
        Entry(std::hint::select_unpredictable(word & TAG == 0, word, 0))
    }

    /// Adds to what is known of the position, or replaces the entry that took the least work.
    #[inline(always)]
    pub fn put(self, hash: Hash, Entry(new): Entry) {
        let bucket = self.bucket(hash);
        let (mut choice, mut old) = (u64::MAX, 0);
        for (index, slot) in (0..).zip(bucket) {
            let word = slot.load(Relaxed);
            let same = (word ^ hash.tag()) & TAG == 0;
            let worth =
                std::hint::select_unpredictable(same, 0, (word & WORK) + 1 + u64::from(word != 0));
            choice = choice.min(worth << 2 | index);
            old = std::hint::select_unpredictable(same, word, old);
        }
        let merged = [LOWER, UPPER, WORK].map(|field| (old & field).max(new & field));
        bucket[choice as usize % 4].store(hash.tag() | merged[0] | merged[1] | merged[2], Relaxed);
    }
}

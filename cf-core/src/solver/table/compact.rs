//! Entries for keys of up to 56 bits. Each is one word, so threads never see half of one.
//!
//! A word holds the low 48 bits of the hash and the 16 of the [`Entry`]. The hash's other 8 bits
//! are the index of the bucket in its block of 256.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::entry::{BLOCK, Entry, Hash, View, WORK};
use super::local::{self, LocalTable};
use super::memory::Bucket;

const TAG: u64 = !0 << Entry::<Compact>::BITS;

/// The hash, in the highest 56 bits.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Compact(u64);

impl Compact {
    pub const KEY_BITS: usize = 56;

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 << 8
    }

    #[inline(always)]
    fn bucket(self, view: View<'_>) -> &Bucket {
        let block = ((self.tag() >> 32) * (view.len() / BLOCK) as u64) >> 32;
        &view[block as usize * BLOCK + (self.0 >> 56) as usize]
    }
}

impl Hash for Compact {
    const BOUND_BITS: u32 = 6;

    #[inline(always)]
    fn of(key: u128) -> Self {
        Self((key as u64).wrapping_mul(0x9e37_79b9_7f4a_7d00))
    }

    #[inline(always)]
    fn short(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn slot(self, view: View<'_>) -> &AtomicU64 {
        &self.bucket(view)[0]
    }

    #[inline(always)]
    fn get(self, view: View) -> Entry<Self> {
        // XOR with the tag clears the high bits of a matching word only, so that one is the smallest.
        let word = self
            .bucket(view)
            .iter()
            .fold(u64::MAX, |least, slot| least.min(slot.load(Relaxed) ^ self.tag()));
        Entry::new(select_unpredictable(word & TAG == 0, word, 0))
    }

    #[inline(always)]
    fn put(self, view: View, entry: Entry<Self>) {
        let bucket = self.bucket(view);
        let (mut victim, mut old) = (u64::MAX, 0);
        for (index, slot) in (0..).zip(bucket) {
            let word = slot.load(Relaxed);
            let same = (word ^ self.tag()) & TAG == 0;
            let worth = select_unpredictable(same, 0, (word & WORK) + 1 + u64::from(word != 0));
            victim = victim.min(worth << 2 | index);
            old = select_unpredictable(same, word, old);
        }
        bucket[victim as usize % 4].store(self.tag() | entry.merged(old), Relaxed);
    }

    #[inline(always)]
    fn local_slot(self, local: &LocalTable) -> &AtomicU64 {
        &local[(self.0 >> (64 - local::WORDS.ilog2())) as usize]
    }

    #[inline(always)]
    fn get_local(self, local: &LocalTable) -> Entry<Self> {
        let word = self.local_slot(local).load(Relaxed) ^ self.tag();
        Entry::new(select_unpredictable(word & TAG == 0, word, 0))
    }

    #[inline(always)]
    fn put_local(self, local: &LocalTable, entry: Entry<Self>) {
        self.local_slot(local).store(self.tag() | entry.0, Relaxed);
    }

    fn rehash(old: View, new: View) {
        // Entries only move to higher buckets, so going backwards meets each of them once.
        for (index, bucket) in old.iter().enumerate().rev() {
            let words = bucket.each_ref().map(|slot| slot.load(Relaxed));
            for slot in bucket {
                slot.store(0, Relaxed);
            }
            for word in words.into_iter().filter(|&word| word != 0) {
                Self((index as u64) << 56 | (word & TAG) >> 8).put(new, Entry::new(word & !TAG));
            }
        }
    }
}

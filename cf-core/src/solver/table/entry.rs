//! What the tables store about a position, and what each layout of them must provide.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;

use super::local::LocalTable;
use super::memory::Bucket;

/// The shared table grows in blocks of this many buckets.
pub(super) const BLOCK: usize = 256;
/// The bits of an entry that say how much work it took.
pub(super) const WORK: u64 = 15;

/// The part of the table that was in use at some moment.
pub(in crate::solver) type View<'a> = &'a [Bucket];

/// A position's key, scrambled by a function that loses no information. Each kind of hash lays the
/// tables out in its own way.
pub(in crate::solver) trait Hash: Copy + Default {
    /// How many bits an entry has for each of its two bounds.
    const BOUND_BITS: u32;

    fn of(key: u128) -> Self;
    /// 64 bits of the hash, of which the highest are well mixed.
    fn short(self) -> u64;
    /// The address to prefetch for this position.
    fn slot(self, view: View<'_>) -> &AtomicU64;
    fn get(self, view: View) -> Entry<Self>;
    /// Adds to what is known of the position, or replaces the entry that took the least work.
    fn put(self, view: View, entry: Entry<Self>);
    /// Moves each entry to its bucket in a larger view of the same memory.
    fn rehash(old: View, new: View);

    fn local_slot(self, local: &LocalTable) -> &AtomicU64;
    fn get_local(self, local: &LocalTable) -> Entry<Self>;
    fn put_local(self, local: &LocalTable, entry: Entry<Self>);
}

/// Bounds on a score. An entry of all zeros says nothing. From the highest bits down, it holds:
///
/// | Bits | Hold |
/// |---|---|
/// | `BOUND_BITS` | how far the lower bound is above the least possible score |
/// | `BOUND_BITS` | how far the upper bound is below the greatest possible score |
/// | 4 | the logarithm of the number of nodes that the proof took |
#[derive(Clone, Copy)]
pub(in crate::solver) struct Entry<H>(pub(super) u64, PhantomData<H>);

impl<H: Hash> Entry<H> {
    pub(super) const BITS: u32 = 2 * H::BOUND_BITS + 4;
    const GREATEST: i32 = (1 << (H::BOUND_BITS - 1)) - 1;
    const UPPER: u64 = ((1 << H::BOUND_BITS) - 1) << 4;
    const LOWER: u64 = Self::UPPER << H::BOUND_BITS;

    #[inline(always)]
    pub(super) fn new(bits: u64) -> Self {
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

    /// The bits of an entry that has the tighter bounds of this one and `old`.
    #[inline(always)]
    pub(super) fn merged(self, old: u64) -> u64 {
        let [lower, upper, work] =
            [Self::LOWER, Self::UPPER, WORK].map(|field| (old & field).max(self.0 & field));
        lower | upper | work
    }
}

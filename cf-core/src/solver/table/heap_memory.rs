//! The replacement for `memory.rs` in WebAssembly, which cannot map memory.

use std::io;
use std::sync::atomic::AtomicU64;

pub(in crate::solver) type Bucket = [AtomicU64; 4];

pub(in crate::solver) struct Memory(Vec<Bucket>);

impl Memory {
    pub fn reserved(bytes: usize) -> io::Result<Self> {
        let (mut buckets, count) = (Vec::new(), bytes / size_of::<Bucket>());
        buckets.try_reserve_exact(count)?;
        buckets.resize_with(count, Bucket::default);
        Ok(Self(buckets))
    }

    pub fn unreserved(bytes: usize) -> io::Result<Self> {
        Self::reserved(bytes)
    }

    #[inline(always)]
    pub fn buckets(&self) -> &[Bucket] {
        &self.0
    }
}

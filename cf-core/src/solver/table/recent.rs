//! A small table for each thread, which stays in its processor's cache.
//!
//! Most subtrees cost less than a few trips to main memory, and are met again soon or never. Their
//! results go here, each over whatever was in its place.

use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, PoisonError};

use crate::solver::memory::Memory;

/// 256 KB.
pub(super) const WORDS: usize = 1 << 15;
pub(in crate::solver) type Recent = [AtomicU64; WORDS];

/// The small tables that no thread is using. They keep their entries for the next search.
pub(super) struct Spares(Mutex<[Option<Memory>; 32]>);

impl Spares {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    fn exchange(&self, memory: &mut Option<Memory>) {
        let mut spares = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(spare) = spares.iter_mut().find(|spare| spare.is_some() != memory.is_some()) {
            std::mem::swap(spare, memory);
        }
    }

    /// Calls `work` with a table that only it uses, unless there is no memory for one.
    pub fn lend<R>(&self, work: impl FnOnce(&Recent) -> R) -> Option<R> {
        let mut memory = None;
        self.exchange(&mut memory);
        let mut memory = memory.or_else(|| Memory::unreserved(size_of::<Recent>()).ok());
        let result = work(memory.as_ref()?.buckets().as_flattened().first_chunk()?);
        self.exchange(&mut memory);
        Some(result)
    }
}

//! The solver's transposition tables.
//!
//! Results that took much work go into one large table that all threads share, and the others into
//! a small local table for each thread. Entries hold whole keys, so one position is never mistaken
//! for another, and no thread ever waits for another.

mod boards;
mod compact;
mod entry;
mod local;
#[cfg_attr(target_family = "wasm", path = "heap_memory.rs")]
mod memory;
mod shared;
mod wide;

pub(super) use boards::{Tables, affordable};
pub(super) use compact::Compact;
pub(super) use entry::{Entry, Hash, View};
pub(super) use local::LocalTable;
pub(super) use memory::Memory;
pub(super) use shared::Table;
pub(super) use wide::Wide;

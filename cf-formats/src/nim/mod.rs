//! Nim positions: heap sizes as people write them, and the rules that a table states beside them.

mod columns;
mod dialect;
mod judge;
mod numbers;
mod rules;

pub use dialect::{Nim, Position};
pub use judge::{Layout, read_judged};
pub use numbers::{heaps, number};

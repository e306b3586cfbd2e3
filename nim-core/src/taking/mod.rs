//! Subtraction games, in which a move only takes counters from one heap.

pub(crate) mod amounts;
pub(crate) mod groups;
pub(crate) mod sequence;

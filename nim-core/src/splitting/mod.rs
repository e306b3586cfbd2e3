//! Games in which a move may leave two heaps in place of one.

mod lasker;
pub(crate) mod rules;
mod sparse;
pub(crate) mod values;

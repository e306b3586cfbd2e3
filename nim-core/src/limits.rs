//! The limits on rules, which both the checks and their error messages need.

/// No Grundy value exceeds the number of amounts in a set, so with this limit each fits in a byte.
pub(crate) const MAX_COUNT: usize = 255;
pub(crate) const MAX_AMOUNT: u64 = 10_000_000;
pub(crate) const MAX_DIGITS: usize = 32;

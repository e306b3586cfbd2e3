//! Four bitboards of 128 bits: their low halves in one vector, and their high halves in another.

use std::ops::{BitAnd, BitOr, BitXor};

use super::traits::{Bits, Lanes};

#[derive(Clone, Copy)]
pub(crate) struct Pair<L> {
    pub low: L,
    pub high: L,
}

// Bits cross between the halves by a shift of `64 - by` or of `by - 64`. Whichever of the two is
// negative counts as a huge shift, and leaves nothing.
impl<L: Lanes> Pair<L> {
    #[inline(always)]
    pub fn shl_each(self, by: L) -> Self {
        let crossing =
            self.low.shr_each(by.splat(64).sub(by)) | self.low.shl_each(by.sub(by.splat(64)));
        Self { low: self.low.shl_each(by), high: self.high.shl_each(by) | crossing }
    }

    #[inline(always)]
    pub fn shr_each(self, by: L) -> Self {
        let crossing =
            self.high.shl_each(by.splat(64).sub(by)) | self.high.shr_each(by.sub(by.splat(64)));
        Self { low: self.low.shr_each(by) | crossing, high: self.high.shr_each(by) }
    }
}

impl<L: Lanes> BitAnd for Pair<L> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }
}

impl<L: Lanes> BitOr for Pair<L> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }
}

impl<L: Lanes> BitXor for Pair<L> {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self { low: self.low ^ other.low, high: self.high ^ other.high }
    }
}

impl<L: Lanes> Bits for Pair<L> {
    type Word = u128;

    #[inline(always)]
    fn splat(self, bits: u128) -> Self {
        Self { low: self.low.splat(bits as u64), high: self.low.splat((bits >> 64) as u64) }
    }
    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self { low: self.low.and_not(other.low), high: self.high.and_not(other.high) }
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let low = self.low.add(other.low);
        // The low halves carry if both have their highest bit set, or if one has and their sum has not.
        let carry = ((self.low & other.low) | (self.low | other.low).and_not(low)).shr(63);
        Self { low, high: self.high.add(other.high).add(carry) }
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let low = self.low.sub(other.low);
        // The difference plus `other` gives `self`, and that sum carries where this borrows.
        let borrow = ((low & other.low) | (low | other.low).and_not(self.low)).shr(63);
        Self { low, high: self.high.sub(other.high).sub(borrow) }
    }
    #[inline(always)]
    fn where_empty(self) -> Self {
        let both = (self.low | self.high).where_empty();
        Self { low: both, high: both }
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        self.shl_each(self.low.splat(by.into()))
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        self.shr_each(self.low.splat(by.into()))
    }
}

//! Plain Rust for any other processor; the compiler maps it to whatever vectors the target has.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use super::traits::{Bits, Isa, Lanes, mark_columns};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Baseline;

#[derive(Clone, Copy)]
pub(crate) struct Words([u64; 4]);

impl Isa for Baseline {
    type Lanes = Words;

    #[inline(always)]
    fn lanes(self, lanes: [u64; 4]) -> Words {
        Words(lanes)
    }
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

impl Words {
    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|i| op(self.0[i], other.0[i])))
    }
    #[inline(always)]
    fn count(self) -> i32 {
        self.0.iter().map(|lane| lane.count_ones() as i32).sum()
    }
}

impl BitAnd for Words {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Words {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl BitXor for Words {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, u64::bitxor)
    }
}

impl Bits for Words {
    type Word = u64;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }
    #[inline(always)]
    fn where_empty(self) -> Self {
        Self(self.0.map(u64::where_empty))
    }
    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        Self([bits; 4])
    }
    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.zip(other, u64::and_not)
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        self.shl_each(self.splat(by.into()))
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        self.shr_each(self.splat(by.into()))
    }
}

impl Lanes for Words {
    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        (0..4).map(|i| u32::from(self.0[i] == 0) << i).sum()
    }
    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        self.0
    }
    #[inline(always)]
    fn shl_each(self, by: Self) -> Self {
        self.zip(by, |lane, by| if by < 64 { lane << by } else { 0 })
    }
    #[inline(always)]
    fn shr_each(self, by: Self) -> Self {
        self.zip(by, |lane, by| if by < 64 { lane >> by } else { 0 })
    }
    #[inline(always)]
    fn weigh(tens: Self, ones: Self) -> i32 {
        10 * tens.count() + ones.count()
    }
    #[inline(always)]
    fn mark_columns(self, weight: u8) -> Self {
        Self(self.0.map(|cells| mark_columns(cells, weight)))
    }
    #[inline(always)]
    fn total(self) -> u64 {
        self.0.into_iter().sum()
    }
    #[inline(always)]
    fn union(self) -> u64 {
        self.0.into_iter().fold(0, u64::bitor)
    }
}

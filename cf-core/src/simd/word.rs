//! One bitboard, of 64 or 128 bits.

use std::fmt::Debug;
use std::ops::Not;

use super::pair::Pair;
use super::traits::{Bits, Isa, Lanes};

pub(crate) trait Word:
    Bits<Word = Self> + Not<Output = Self> + Ord + Debug + Default + Send + Sync
{
    const ZERO: Self;
    const ONE: Self;
    const BITS: u32 = 8 * size_of::<Self>() as u32;
    /// A vector of four such words.
    type Four<I: Isa>: Bits<Word = Self>;

    /// Drops the bits that do not fit.
    fn from_u128(bits: u128) -> Self;
    fn to_u128(self) -> u128;
    fn count(self) -> u32;
    /// The index of the lowest bit that is set.
    fn lowest(self) -> u32;
    /// Removes the lowest bit, if there is one, and returns it.
    #[inline(always)]
    fn take_lowest(&mut self) -> Self {
        let lowest = *self & Self::ZERO.sub(*self);
        *self = *self & self.sub(Self::ONE);
        lowest
    }

    fn four<I: Isa>(isa: I, words: [Self; 4]) -> Self::Four<I>;
    fn unpack<I: Isa>(four: Self::Four<I>) -> [Self; 4];
    /// Bit `i` is set if lane `i` is empty.
    fn empty_lanes<I: Isa>(four: Self::Four<I>) -> u32;
    fn shl_each<I: Isa>(four: Self::Four<I>, by: I::Lanes) -> Self::Four<I>;
    fn shr_each<I: Isa>(four: Self::Four<I>, by: I::Lanes) -> Self::Four<I>;
}

macro_rules! impl_bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            type Word = Self;

            #[inline(always)]
            fn splat(self, bits: Self) -> Self {
                bits
            }
            #[inline(always)]
            fn and_not(self, other: Self) -> Self {
                self & !other
            }
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn where_empty(self) -> Self {
                Self::from(self == 0).wrapping_neg()
            }
            #[inline(always)]
            fn shl(self, by: u32) -> Self {
                self.unbounded_shl(by)
            }
            #[inline(always)]
            fn shr(self, by: u32) -> Self {
                self.unbounded_shr(by)
            }
        }
    )*};
}
impl_bits!(u64, u128);

impl Word for u64 {
    const ZERO: Self = 0;
    const ONE: Self = 1;
    type Four<I: Isa> = I::Lanes;

    #[inline(always)]
    fn from_u128(bits: u128) -> Self {
        bits as Self
    }
    #[inline(always)]
    fn to_u128(self) -> u128 {
        self.into()
    }
    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }
    #[inline(always)]
    fn lowest(self) -> u32 {
        self.trailing_zeros()
    }
    #[inline(always)]
    fn four<I: Isa>(isa: I, words: [Self; 4]) -> I::Lanes {
        isa.lanes(words)
    }
    #[inline(always)]
    fn unpack<I: Isa>(four: I::Lanes) -> [Self; 4] {
        four.to_array()
    }
    #[inline(always)]
    fn empty_lanes<I: Isa>(four: I::Lanes) -> u32 {
        four.empty_lanes()
    }
    #[inline(always)]
    fn shl_each<I: Isa>(four: I::Lanes, by: I::Lanes) -> I::Lanes {
        four.shl_each(by)
    }
    #[inline(always)]
    fn shr_each<I: Isa>(four: I::Lanes, by: I::Lanes) -> I::Lanes {
        four.shr_each(by)
    }
}

impl Word for u128 {
    const ZERO: Self = 0;
    const ONE: Self = 1;
    type Four<I: Isa> = Pair<I::Lanes>;

    #[inline(always)]
    fn from_u128(bits: u128) -> Self {
        bits
    }
    #[inline(always)]
    fn to_u128(self) -> u128 {
        self
    }
    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }
    #[inline(always)]
    fn lowest(self) -> u32 {
        self.trailing_zeros()
    }
    #[inline(always)]
    fn four<I: Isa>(isa: I, [a, b, c, d]: [Self; 4]) -> Pair<I::Lanes> {
        let low = isa.lanes([a as u64, b as u64, c as u64, d as u64]);
        let high =
            isa.lanes([(a >> 64) as u64, (b >> 64) as u64, (c >> 64) as u64, (d >> 64) as u64]);
        Pair { low, high }
    }
    #[inline(always)]
    fn unpack<I: Isa>(four: Pair<I::Lanes>) -> [Self; 4] {
        let (low, high) = (four.low.to_array(), four.high.to_array());
        std::array::from_fn(|i| high[i].to_u128() << 64 | low[i].to_u128())
    }
    #[inline(always)]
    fn empty_lanes<I: Isa>(four: Pair<I::Lanes>) -> u32 {
        (four.low | four.high).empty_lanes()
    }
    #[inline(always)]
    fn shl_each<I: Isa>(four: Pair<I::Lanes>, by: I::Lanes) -> Pair<I::Lanes> {
        four.shl_each(by)
    }
    #[inline(always)]
    fn shr_each<I: Isa>(four: Pair<I::Lanes>, by: I::Lanes) -> Pair<I::Lanes> {
        four.shr_each(by)
    }
}

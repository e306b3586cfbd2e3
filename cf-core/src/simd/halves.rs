//! Four bitboards in two vectors of 128 bits, for the processors that always have those.
//! `neon.rs` and `wasm.rs` supply the instructions for one vector.

use std::ops::{BitAnd, BitOr, BitXor};

use super::half::{self, Half};
use super::traits::{Bits, Isa, Lanes, Matrix, narrow};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Baseline;

#[derive(Clone, Copy)]
pub(crate) struct Halves([Half; 2]);

impl Isa for Baseline {
    type Lanes = Halves;

    #[inline(always)]
    fn lanes(self, lanes: [u64; 4]) -> Halves {
        Halves(bytemuck::cast(lanes))
    }
    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        half::prefetch(place);
    }
    #[inline(always)]
    fn dot(self, a: &[i16; 32], b: &[i16; 32]) -> i32 {
        half::dot(bytemuck::cast(*a), bytemuck::cast(*b))
    }
    #[inline(always)]
    fn products<const N: usize, const M: usize, const SHIFT: i32>(
        self,
        inputs: [&[[i16; 32]; N]; M],
        matrices: &[Matrix; N],
    ) -> [[i16; 32]; M] {
        inputs.map(|input| {
            let (pairs, mut sums) =
                (input.as_flattened().as_chunks::<2>().0, [half::no_products(); 8]);
            for (index, weights) in matrices.as_flattened().iter().enumerate() {
                let weights: [Half; 8] = bytemuck::cast(*weights);
                let pair = bytemuck::cast([pairs[index]; 4]);
                for part in 0..8 {
                    sums[part] = half::add_products(sums[part], pair, weights[part]);
                }
            }
            narrow::<SHIFT>(bytemuck::cast(sums.map(half::sums_of_pairs)))
        })
    }
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Applies an instruction to the first halves of its operands, and to the second.
macro_rules! both {
    ($instruction:ident($($vector:expr),+ $(; $number:expr)?)) => {
        Halves([
            half::$instruction($($vector.0[0]),+ $(, $number)?),
            half::$instruction($($vector.0[1]),+ $(, $number)?),
        ])
    };
}

impl BitAnd for Halves {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        both!(and(self, other))
    }
}

impl BitOr for Halves {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        both!(or(self, other))
    }
}

impl BitXor for Halves {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        both!(xor(self, other))
    }
}

impl Bits for Halves {
    type Word = u64;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        Baseline.lanes([bits; 4])
    }
    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        both!(and_not(self, other))
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        both!(add(self, other))
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        both!(sub(self, other))
    }
    #[inline(always)]
    fn where_empty(self) -> Self {
        both!(where_empty(self))
    }
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        both!(shl(self; by))
    }
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        both!(shr(self; by))
    }
}

impl Lanes for Halves {
    #[inline(always)]
    fn shl_each(self, by: Self) -> Self {
        both!(shl_each(self, by))
    }
    #[inline(always)]
    fn shr_each(self, by: Self) -> Self {
        both!(shr_each(self, by))
    }
    #[inline(always)]
    fn weigh(tens: Self, ones: Self) -> i32 {
        10 * half::count(tens.0) + half::count(ones.0)
    }
    #[inline(always)]
    fn mark_columns(self, weight: u8) -> Self {
        self.splat(u64::from_le_bytes([weight; 8])).and_not(both!(where_byte_is_empty(self)))
    }
    #[inline(always)]
    fn total(self) -> u64 {
        let [a, b]: [u64; 2] = bytemuck::cast(half::add(self.0[0], self.0[1]));
        a.wrapping_add(b)
    }
    #[inline(always)]
    fn union(self) -> u64 {
        let [a, b]: [u64; 2] = bytemuck::cast(half::or(self.0[0], self.0[1]));
        a | b
    }
    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        half::full_lanes(self.where_empty().0)
    }
    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }
}

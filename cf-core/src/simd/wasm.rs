//! The instructions for `halves.rs` in WebAssembly.

#[allow(clippy::wildcard_imports, reason = "the intrinsics are this module's vocabulary")]
use std::arch::wasm32::*;
pub use std::arch::wasm32::{
    u64x2_add as add, u64x2_sub as sub, v128 as Half, v128_and as and, v128_andnot as and_not,
    v128_or as or, v128_xor as xor,
};

#[inline(always)]
pub fn where_empty(a: Half) -> Half {
    u64x2_eq(a, u64x2_splat(0))
}

#[inline(always)]
pub fn where_byte_is_empty(a: Half) -> Half {
    u8x16_eq(a, u8x16_splat(0))
}

#[inline(always)]
pub fn shl(a: Half, by: u32) -> Half {
    if by < 64 { u64x2_shl(a, by) } else { u64x2_splat(0) }
}

#[inline(always)]
pub fn shr(a: Half, by: u32) -> Half {
    if by < 64 { u64x2_shr(a, by) } else { u64x2_splat(0) }
}

/// A shift has one distance for both lanes, so this takes a lane from each of two shifts.
#[inline(always)]
fn each(a: Half, by: Half, shift: impl Fn(Half, u32) -> Half) -> Half {
    let (first, second) = (u32x4_extract_lane::<0>(by), u32x4_extract_lane::<2>(by));
    u64x2_shuffle::<0, 3>(shift(a, first), shift(a, second))
}

#[inline(always)]
pub fn shl_each(a: Half, by: Half) -> Half {
    each(a, by, shl)
}

#[inline(always)]
pub fn shr_each(a: Half, by: Half) -> Half {
    each(a, by, shr)
}

#[inline(always)]
pub fn count(halves: [Half; 2]) -> i32 {
    bytemuck::cast::<_, [u64; 4]>(halves).map(u64::count_ones).into_iter().sum::<u32>() as i32
}

#[inline(always)]
pub fn full_lanes([a, b]: [Half; 2]) -> u32 {
    u32x4_bitmask(u32x4_shuffle::<0, 2, 4, 6>(a, b)).into()
}

#[inline(always)]
pub fn no_products() -> Half {
    i32x4_splat(0)
}

#[inline(always)]
pub fn add_products(sums: Half, a: Half, b: Half) -> Half {
    i32x4_add(sums, i32x4_dot_i16x8(a, b))
}

/// The products of each pair have been added already.
#[inline(always)]
pub fn sums_of_pairs(sums: Half) -> Half {
    sums
}

#[inline(always)]
pub fn dot(a: [Half; 4], b: [Half; 4]) -> i32 {
    let part = |i: usize| i32x4_dot_i16x8(a[i], b[i]);
    let four = i32x4_add(i32x4_add(part(0), part(1)), i32x4_add(part(2), part(3)));
    let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
    i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
}

/// WebAssembly has no such instruction.
#[inline(always)]
pub fn prefetch<T>(_place: &T) {}

//! The instructions for `halves.rs` on 64-bit ARM.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics are this module's vocabulary")]
use std::arch::aarch64::*;

use bytemuck::cast;

pub type Half = uint64x2_t;

/// Defines functions from intrinsics that neither read nor write memory.
macro_rules! neon {
    ($(fn $name:ident $parameters:tt -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        pub fn $name $parameters -> $result {
            // SAFETY: every 64-bit ARM processor that runs an operating system has NEON.
            unsafe { $body }
        }
    )*};
}

neon! {
    fn and(a: Half, b: Half) -> Half { vandq_u64(a, b) }
    fn or(a: Half, b: Half) -> Half { vorrq_u64(a, b) }
    fn xor(a: Half, b: Half) -> Half { veorq_u64(a, b) }
    fn and_not(a: Half, b: Half) -> Half { vbicq_u64(a, b) }
    fn add(a: Half, b: Half) -> Half { vaddq_u64(a, b) }
    fn sub(a: Half, b: Half) -> Half { vsubq_u64(a, b) }
    fn where_empty(a: Half) -> Half { vceqzq_u64(a) }
    fn where_byte_is_empty(a: Half) -> Half { cast(vceqzq_u8(cast(a))) }
    fn shl(a: Half, by: u32) -> Half { vshlq_u64(a, vdupq_n_s64(by.min(64).into())) }
    fn shr(a: Half, by: u32) -> Half { vshlq_u64(a, vdupq_n_s64(-i64::from(by.min(64)))) }
    // A shift reads only the lowest byte of its distance, and with a sign, so a huge one is cut to 64.
    fn distance(by: Half) -> int64x2_t { cast(vminq_u32(cast(by), cast([64_u64; 2]))) }
    fn shl_each(a: Half, by: Half) -> Half { vshlq_u64(a, distance(by)) }
    fn shr_each(a: Half, by: Half) -> Half { vshlq_u64(a, vnegq_s64(distance(by))) }
    fn count([a, b]: [Half; 2]) -> i32 {
        vaddlvq_u8(vaddq_u8(vcntq_u8(cast(a)), vcntq_u8(cast(b)))).into()
    }
    fn full_lanes([a, b]: [Half; 2]) -> u32 {
        vaddvq_u32(vandq_u32(vuzp1q_u32(cast(a), cast(b)), cast([1_u32, 2, 4, 8])))
    }
    // The products of a pair stay apart until the end, since adding them would take a third instruction.
    fn no_products() -> [int32x4_t; 2] { [vdupq_n_s32(0); 2] }
    fn add_products([low, high]: [int32x4_t; 2], a: Half, b: Half) -> [int32x4_t; 2] {
        let (a, b) = (cast(a), cast(b));
        [vmlal_s16(low, vget_low_s16(a), vget_low_s16(b)), vmlal_high_s16(high, a, b)]
    }
    fn sums_of_pairs([low, high]: [int32x4_t; 2]) -> Half { cast(vpaddq_s32(low, high)) }
    fn dot(a: [int16x8_t; 4], b: [int16x8_t; 4]) -> i32 {
        let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
        for (a, b) in a.into_iter().zip(b) {
            low = vmlal_s16(low, vget_low_s16(a), vget_low_s16(b));
            high = vmlal_high_s16(high, a, b);
        }
        vaddvq_s32(vaddq_s32(low, high))
    }
}

#[inline(always)]
pub fn prefetch<T>(place: &T) {
    // SAFETY: a prefetch is only a hint. It changes neither memory nor a register, and never faults.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) place, options(nostack, readonly, preserves_flags));
    }
}

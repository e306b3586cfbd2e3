//! Four bitboards at a time, on the best instruction set that the processor has.
//!
//! Hot code is generic over [`Isa`] and `#[inline(always)]`, so that it is compiled once for
//! each instruction set inside [`Isa::enter`].

use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(target_arch = "x86_64")]
mod avx2;
/// What every processor of the target can run.
#[cfg_attr(any(target_arch = "aarch64", target_feature = "simd128"), path = "halves.rs")]
mod baseline;
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_feature = "simd128", path = "wasm.rs")]
mod half;
mod pair;
mod word;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use baseline::Baseline;
pub(crate) use word::Word;

/// One bitboard, or several that are treated alike.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// One of the bitboards.
    type Word;

    /// `bits` in every lane. It takes `self` as proof that the instruction set is there.
    fn same(self, bits: Self::Word) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// All bits where a bitboard is empty, and none where it is not.
    fn where_empty(self) -> Self;
    /// A shift by the whole word or more leaves nothing, here and in [`Lanes`].
    fn shl(self, by: u32) -> Self;
    fn shr(self, by: u32) -> Self;
}

/// Four bitboards of 64 bits.
pub(crate) trait Lanes: Bits<Word = u64> {
    fn shl_each(self, by: Self) -> Self;
    fn shr_each(self, by: Self) -> Self;
    /// Over all lanes, ten for each bit of `tens` and one for each bit of `ones`.
    fn weigh(tens: Self, ones: Self) -> i32;
    /// `weight` in the byte of each column that has a cell, and 0 in the others.
    fn mark_columns(self, weight: u8) -> Self;
    /// The sum of the lanes as numbers.
    fn total(self) -> u64;
    /// The cells that are in any lane.
    fn union(self) -> u64;
    /// Bit `i` is set if lane `i` is empty.
    fn empty_lanes(self) -> u32;
    fn to_array(self) -> [u64; 4];
}

/// An instruction set. Holding a value proves that the processor has it.
pub(crate) trait Isa: Copy {
    type Lanes: Lanes;

    fn lanes(self, lanes: [u64; 4]) -> Self::Lanes;
    /// Starts to fetch `place` into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}
    #[inline(always)]
    fn dot(self, a: &[i16; 32], b: &[i16; 32]) -> i32 {
        a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
    }
    /// The least of eight bytes, and the first place that has it.
    #[inline(always)]
    fn least_byte(self, bytes: u64) -> (u8, usize) {
        let placed = bytes.to_le_bytes().into_iter().zip(0..);
        let least =
            placed.fold(u16::MAX, |least, (byte, place)| least.min(u16::from(byte) << 8 | place));
        ((least >> 8) as u8, usize::from(least % 8))
    }
    /// Calls `work`, which must be `#[inline(always)]`, compiled for this instruction set.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
}

/// The choice of instruction set, made at run time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Baseline(Baseline),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Backend {
    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Baseline(Baseline)
    }

    #[cfg(test)]
    pub(crate) fn all() -> [Self; 2] {
        [Self::Baseline(Baseline), Self::best()]
    }
}

/// Evaluates `$body` with `$isa` bound to the instruction set in `$backend`.
macro_rules! with_isa {
    ($backend:expr, $isa:ident => $body:expr) => {
        match $backend {
            $crate::simd::Backend::Baseline($isa) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Backend::Avx2($isa) => $body,
        }
    };
}
pub(crate) use with_isa;

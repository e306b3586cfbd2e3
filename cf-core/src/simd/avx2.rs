//! AVX2 with POPCNT and the BMI instructions, which every processor with AVX2 has.
#![allow(unsafe_code)]

#[allow(clippy::wildcard_imports, reason = "the intrinsics are this module's vocabulary")]
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

use super::traits::{Bits, Isa, Lanes, Matrix};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

/// Only an [`Avx2`] or another `Vector` can make one.
#[derive(Clone, Copy)]
pub(crate) struct Vector(__m256i);

/// Runs intrinsics that neither read nor write memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: every use has an `Avx2` or a `Vector` at hand, and those exist only after
        // `Avx2::detect` has found the instructions.
        unsafe { $intrinsics }
    };
}

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        found.then_some(Self(()))
    }
}

impl Isa for Avx2 {
    type Lanes = Vector;

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        avx2!(_mm_prefetch(std::ptr::from_ref(place).cast(), _MM_HINT_T0));
    }
    #[inline(always)]
    fn dot(self, a: &[i16; 32], b: &[i16; 32]) -> i32 {
        let ([a0, a1], [b0, b1]): ([__m256i; 2], [__m256i; 2]) =
            (bytemuck::cast(*a), bytemuck::cast(*b));
        avx2!({
            let eight = _mm256_add_epi32(_mm256_madd_epi16(a0, b0), _mm256_madd_epi16(a1, b1));
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)))
        })
    }
    #[inline(always)]
    fn products<const N: usize, const M: usize, const SHIFT: i32>(
        self,
        inputs: [&[[i16; 32]; N]; M],
        matrices: &[Matrix; N],
    ) -> [[i16; 32]; M] {
        let zero = avx2!(_mm256_setzero_si256());
        let mut sums = [[zero; 4]; M];
        for (index, weights) in matrices.as_flattened().iter().enumerate() {
            let weights: [__m256i; 4] = bytemuck::cast(*weights);
            for input in 0..M {
                let pair = inputs[input].as_flattened().as_chunks::<2>().0[index];
                let pair = avx2!(_mm256_set1_epi32(bytemuck::cast(pair)));
                for part in 0..4 {
                    let product = avx2!(_mm256_madd_epi16(pair, weights[part]));
                    sums[input][part] = avx2!(_mm256_add_epi32(sums[input][part], product));
                }
            }
        }
        let mut rows = [[0; 32]; M];
        for input in 0..M {
            let mut halves = [zero; 2];
            for (half, &[a, b]) in sums[input].as_chunks().0.iter().enumerate() {
                // Packing interleaves its two vectors, and the permutation undoes that.
                halves[half] =
                    avx2!(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(
                        _mm256_srai_epi32::<SHIFT>(a),
                        _mm256_srai_epi32::<SHIFT>(b)
                    )));
            }
            rows[input] = bytemuck::cast(halves);
        }
        rows
    }
    #[inline(always)]
    fn least_byte(self, bytes: u64) -> (u8, usize) {
        let found = avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_cvtepu8_epi16(
            _mm_cvtsi64_si128(bytes as i64)
        ))));
        (found as u8, (found >> 16) as usize % 8)
    }

    #[inline(always)]
    fn lanes(self, lanes: [u64; 4]) -> Vector {
        let [a, b, c, d] = lanes;
        Vector(avx2!(_mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)))
    }
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2,lzcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found exactly these features before it made `self`.
        unsafe { enabled(work) }
    }
}

impl Vector {
    /// `weight` times the number of bits in each byte, looked up half a byte at a time.
    #[inline(always)]
    fn byte_counts(self, weight: u64) -> __m256i {
        let (low, high) = (0x0302_0201_0201_0100 * weight, 0x0403_0302_0302_0201 * weight);
        let nibble = self.splat(0x0f0f_0f0f_0f0f_0f0f);
        let counts = Avx2(()).lanes([low, high, low, high]).0;
        avx2!(_mm256_add_epi8(
            _mm256_shuffle_epi8(counts, (self & nibble).0),
            _mm256_shuffle_epi8(counts, (self.shr(4) & nibble).0)
        ))
    }
}

impl BitAnd for Vector {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Vector {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl BitXor for Vector {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(avx2!(_mm256_xor_si256(self.0, other.0)))
    }
}

impl Bits for Vector {
    type Word = u64;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi64(self.0, other.0)))
    }
    #[inline(always)]
    fn where_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }
    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(bits as i64)))
    }
    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi64(self.0, other.0)))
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

impl Lanes for Vector {
    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(self.where_empty().0))) as u32
    }
    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }
    #[inline(always)]
    fn shl_each(self, by: Self) -> Self {
        Self(avx2!(_mm256_sllv_epi64(self.0, by.0)))
    }
    #[inline(always)]
    fn shr_each(self, by: Self) -> Self {
        Self(avx2!(_mm256_srlv_epi64(self.0, by.0)))
    }
    #[inline(always)]
    fn weigh(tens: Self, ones: Self) -> i32 {
        let bytes = avx2!(_mm256_add_epi8(tens.byte_counts(10), ones.byte_counts(1)));
        Self(avx2!(_mm256_sad_epu8(bytes, _mm256_setzero_si256()))).total() as i32
    }
    #[inline(always)]
    fn mark_columns(self, weight: u8) -> Self {
        Self(avx2!(_mm256_sign_epi8(_mm256_set1_epi8(weight as i8), self.0)))
    }
    #[inline(always)]
    fn total(self) -> u64 {
        avx2!({
            let two =
                _mm_add_epi64(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256(self.0, 1));
            _mm_cvtsi128_si64(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two))) as u64
        })
    }
    #[inline(always)]
    fn union(self) -> u64 {
        avx2!({
            let two =
                _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256(self.0, 1));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        })
    }
}

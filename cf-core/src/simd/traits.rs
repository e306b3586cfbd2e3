//! What each instruction set must provide.

use std::ops::{BitAnd, BitOr, BitXor};

/// One bitboard, or a vector of them. Every operation works on each lane by itself.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// One of the bitboards.
    type Word;

    /// Copies `bits` into every lane. Having a vector already proves that the processor has the
    /// instruction set, which is the only reason for taking `self`.
    fn splat(self, bits: Self::Word) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// Sets all bits of each empty lane, and clears the other lanes.
    fn where_empty(self) -> Self;
    /// A shift by the whole word or more leaves nothing, here and in [`Lanes`].
    fn shl(self, by: u32) -> Self;
    fn shr(self, by: u32) -> Self;
}

/// Four bitboards of 64 bits.
pub(crate) trait Lanes: Bits<Word = u64> {
    fn shl_each(self, by: Self) -> Self;
    fn shr_each(self, by: Self) -> Self;
    /// Counts the bits of all lanes, where a bit of `tens` is worth ten and a bit of `ones` is worth one.
    fn weigh(tens: Self, ones: Self) -> i32;
    /// Applies [`mark_columns`] to each lane.
    fn mark_columns(self, weight: u8) -> Self;
    /// The sum of the lanes as numbers.
    fn total(self) -> u64;
    /// The cells that are in any lane.
    fn union(self) -> u64;
    /// Bit `i` is set if lane `i` is empty.
    fn empty_lanes(self) -> u32;
    fn to_array(self) -> [u64; 4];
}

/// The weights from 32 inputs to 32 outputs: for each pair of inputs, each output's two weights.
pub(crate) type Matrix = [[[i16; 2]; 32]; 16];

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
    /// For each of `M` inputs, multiplies its `N` rows with their matrices and adds up. The sums wrap
    /// at 32 bits, are shifted right, and then saturate at 16.
    #[inline(always)]
    fn products<const N: usize, const M: usize, const SHIFT: i32>(
        self,
        inputs: [&[[i16; 32]; N]; M],
        matrices: &[Matrix; N],
    ) -> [[i16; 32]; M] {
        inputs.map(|input| {
            let mut sums = [0_i32; 32];
            for (pair, weights) in
                input.as_flattened().as_chunks::<2>().0.iter().zip(matrices.as_flattened())
            {
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    let term = |half: usize| i32::from(pair[half]) * i32::from(weights[half]);
                    *sum = sum.wrapping_add(term(0).wrapping_add(term(1)));
                }
            }
            narrow::<SHIFT>(sums)
        })
    }
    /// The smallest of eight bytes, and the index of its first occurrence.
    #[inline(always)]
    fn least_byte(self, bytes: u64) -> (u8, usize) {
        let placed = bytes.to_le_bytes().into_iter().zip(0..);
        let least =
            placed.fold(u16::MAX, |least, (byte, place)| least.min(u16::from(byte) << 8 | place));
        ((least >> 8) as u8, usize::from(least % 8))
    }
    /// Calls `work`, which must be `#[inline(always)]`, compiled for this instruction set.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
    /// The same, but `work` is never inlined into the caller, and so keeps its own stack frame.
    #[inline(never)]
    fn enter_apart<R>(self, work: impl FnOnce() -> R) -> R {
        self.enter(work)
    }
}

#[inline(always)]
pub(super) fn narrow<const SHIFT: i32>(sums: [i32; 32]) -> [i16; 32] {
    sums.map(|sum| (sum >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

/// Puts `weight` into each byte of `cells` that is not zero. On the standard board a byte is a
/// column, so its two highest bits are clear and adding 63 cannot carry into the next byte.
#[inline(always)]
pub(crate) fn mark_columns(cells: u64, weight: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    ((cells + 63 * ONES) >> 6 & ONES) * u64::from(weight)
}

/// A value that starts a cache line and shares it with nothing else. Vectors load from it at full
/// speed, and a thread that writes to it does not slow down threads that read its neighbours.
#[derive(Default)]
#[repr(align(64))]
pub(crate) struct CacheAligned<T: ?Sized>(pub T);

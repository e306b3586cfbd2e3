//! Four bitboards at a time, on the best instruction set that the processor has.
//!
//! Hot code is generic over [`Isa`] and `#[inline(always)]`, so that it is compiled once for
//! each instruction set inside [`Isa::enter`].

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
mod traits;
mod word;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use baseline::Baseline;
pub(crate) use traits::{Bits, CacheAligned, Isa, Lanes, Matrix, mark_columns};
pub(crate) use word::Word;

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

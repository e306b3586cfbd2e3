//! Zeroed memory for the table, straight from the system.
//!
//! A mapping costs nothing until it is touched, can have huge pages, and is no heap block that a
//! leak checker would blame on a C program.
#![allow(unsafe_code)]

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapOptions, MmapRaw};

/// Half a cache line.
pub(super) type Bucket = [AtomicU64; 4];

pub(super) struct Memory(MmapRaw);

impl Memory {
    /// The system refuses now what it could never provide.
    pub fn reserved(bytes: usize) -> io::Result<Self> {
        Self::map(bytes, &mut MmapOptions::new())
    }

    /// The system sets nothing aside for the pages that are never touched.
    pub fn unreserved(bytes: usize) -> io::Result<Self> {
        Self::map(bytes, MmapOptions::new().no_reserve_swap())
    }

    fn map(bytes: usize, options: &mut MmapOptions) -> io::Result<Self> {
        let map = options.len(bytes).map_anon()?;
        #[cfg(target_os = "linux")]
        {
            // Easy work stays in the first part, where one huge page would be most of its cost.
            const SMALL_PAGES: usize = 1 << 20;
            if let Some(rest) = bytes.checked_sub(SMALL_PAGES) {
                // It is only advice: without huge pages the table is slower, and as right.
                let _ = map.advise_range(memmap2::Advice::HugePage, SMALL_PAGES, rest);
            }
        }
        Ok(Self(map.into()))
    }

    #[inline(always)]
    pub fn buckets(&self) -> &[Bucket] {
        // SAFETY: the mapping is aligned to a page, starts as zeros, lives as long as `self`, and
        // is reached only through these atomics.
        unsafe {
            std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len() / size_of::<Bucket>())
        }
    }
}

//! Zeroed memory for the table, straight from the system.
//!
//! A mapping costs nothing until it is touched, and can have huge pages. It is also not on the heap,
//! so a leak checker does not blame it on the C program that uses the library.
#![allow(unsafe_code)]

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapOptions, MmapRaw};

/// Half a cache line.
pub(in crate::solver) type Bucket = [AtomicU64; 4];

pub(in crate::solver) struct Memory(MmapRaw);

impl Memory {
    /// The system sets the memory aside at once, and so refuses a size that it could never provide.
    pub fn reserved(bytes: usize) -> io::Result<Self> {
        Self::map(bytes, &mut MmapOptions::new())
    }

    /// The system sets no memory or swap aside until a page is touched.
    pub fn unreserved(bytes: usize) -> io::Result<Self> {
        Self::map(bytes, MmapOptions::new().no_reserve_swap())
    }

    fn map(bytes: usize, options: &mut MmapOptions) -> io::Result<Self> {
        let map = options.len(bytes).map_anon()?;
        #[cfg(target_os = "linux")]
        {
            // An easy search touches only the start of the table. Clearing a huge page would take
            // longer than that search, so the start keeps small pages.
            const SMALL_PAGES: usize = 1 << 20;
            if let Some(rest) = bytes.checked_sub(SMALL_PAGES) {
                // If the system refuses huge pages, the table is merely slower.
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

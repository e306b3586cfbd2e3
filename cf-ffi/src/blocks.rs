//! Memory that C owns: one `malloc` for each block, counted as the course counts.

use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::failure::{Failure, shield};

// A program's own definitions take the place of these two: the dynamic linker prefers them, and
// the Makefile makes ours weak in the static library.
#[unsafe(no_mangle)]
static speicherAlloc: AtomicU32 = AtomicU32::new(0);
#[unsafe(no_mangle)]
static speicherFree: AtomicU32 = AtomicU32::new(0);

/// Prints both counters, through C's buffer so that the line comes out in order.
#[unsafe(no_mangle)]
extern "C" fn printStorage() {
    let (allocated, freed) = (speicherAlloc.load(Relaxed), speicherFree.load(Relaxed));
    // SAFETY: the format is a C string that takes exactly these two unsigned ints.
    shield(|| unsafe { libc::printf(c"allocated: %u, freed: %u\n".as_ptr(), allocated, freed) });
}

/// A block that is freed again unless it is handed to C, so that a failure halfway leaks nothing.
pub(crate) struct Block<T>(NonNull<T>);

impl<T> Block<T> {
    pub(crate) fn new(value: T) -> Result<Self, Failure> {
        // malloc aligns to two words on every system.
        const { assert!(!std::mem::needs_drop::<T>() && align_of::<T>() <= 2 * size_of::<usize>()) };
        // SAFETY: malloc has no precondition.
        let memory = unsafe { libc::malloc(size_of::<T>()) };
        let memory = NonNull::new(memory.cast::<T>()).ok_or(Failure::NoMemory)?;
        speicherAlloc.fetch_add(1, Relaxed);
        // SAFETY: the block is new, has the size of a T, and malloc aligns it for any C type.
        unsafe { memory.write(value) };
        Ok(Self(memory))
    }

    pub(crate) fn get_mut(&mut self) -> &mut T {
        // SAFETY: `new` initialised the block, and only this value points to it.
        unsafe { self.0.as_mut() }
    }

    pub(crate) fn into_raw(self) -> *mut T {
        ManuallyDrop::new(self).0.as_ptr()
    }
}

impl<T> Drop for Block<T> {
    fn drop(&mut self) {
        // SAFETY: the block came from malloc and was not handed out.
        unsafe { free(self.0.as_ptr()) };
    }
}

/// Frees and counts a block, unless it is NULL.
///
/// # Safety
/// `block` is NULL or came from `malloc`, and is not used again.
pub(crate) unsafe fn free<T>(block: *mut T) {
    if !block.is_null() {
        speicherFree.fetch_add(1, Relaxed);
        // SAFETY: the caller's promise.
        unsafe { libc::free(block.cast()) };
    }
}

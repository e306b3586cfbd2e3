//! Reading and writing the C program's memory in a way that the address sanitizer sees.
//!
//! The sanitizer checks only code that was compiled with it, and the calls into the C library that
//! it intercepts. This library is not compiled with it. So an array that is too small or already
//! freed is noticed only if the access is a real call of `memcpy`.

use std::ffi::c_void;
use std::mem::MaybeUninit;

/// How many elements of a long array go through one call.
const BATCH: usize = 64;

/// # Safety
/// `from` holds `count` elements, `to` has room for them, and the two do not overlap.
pub(crate) unsafe fn copy<T>(from: *const T, to: *mut T, count: usize) {
    static MEMCPY: unsafe extern "C" fn(*mut c_void, *const c_void, usize) -> *mut c_void =
        libc::memcpy;
    // SAFETY: a static can be read, and the rest is the caller's promise. The read is volatile so
    // that the optimiser cannot know the function, and replace the call by a few moves.
    unsafe { (&raw const MEMCPY).read_volatile()(to.cast(), from.cast(), count * size_of::<T>()) };
}

/// The value at `from`, or `None` for NULL.
///
/// # Safety
/// `from` is NULL or points to a `T`.
pub(crate) unsafe fn read<T: Copy>(from: *const T) -> Option<T> {
    let mut value = MaybeUninit::uninit();
    // SAFETY: the caller's promise, and the copy fills all of `value`.
    (!from.is_null()).then(|| unsafe {
        copy(from, value.as_mut_ptr(), 1);
        value.assume_init()
    })
}

/// # Safety
/// `to` has room for a `T`.
pub(crate) unsafe fn write<T: Copy>(to: *mut T, value: T) {
    // SAFETY: the caller's promise.
    unsafe { copy(&raw const value, to, 1) };
}

/// # Safety
/// `to` has room for all the values.
pub(crate) unsafe fn write_all<T: Copy>(mut to: *mut T, mut values: impl Iterator<Item = T>) {
    let mut batch = [MaybeUninit::uninit(); BATCH];
    loop {
        let mut count = 0;
        for (slot, value) in batch.iter_mut().zip(&mut values) {
            slot.write(value);
            count += 1;
        }
        if count == 0 {
            return;
        }
        // SAFETY: the caller's promise, and `count` slots were just filled.
        unsafe {
            copy(batch.as_ptr().cast(), to, count);
            to = to.add(count);
        }
    }
}

/// Shows the sanitizer an array that is about to be used where it lies.
///
/// # Safety
/// `first` points to `count` elements.
pub(crate) unsafe fn touch<T>(first: *const T, count: usize) {
    let (bytes, size) = (first.cast::<u8>(), count * size_of::<T>());
    let mut scrap = MaybeUninit::<[u8; 8 * BATCH]>::uninit();
    let step = size_of_val(&scrap);
    for start in (0..size).step_by(step) {
        // SAFETY: the piece lies within the caller's array, and fits `scrap`.
        unsafe { copy(bytes.add(start), scrap.as_mut_ptr().cast(), step.min(size - start)) };
    }
}

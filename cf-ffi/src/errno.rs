//! C's `errno`. On Windows the crate of that name sets the system's last error instead, which a
//! C program does not see.

use std::ffi::c_int;

unsafe extern "C" {
    /// The place of the calling thread's `errno`, under the name that each C library has for it.
    #[cfg_attr(target_os = "linux", link_name = "__errno_location")]
    #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__error")]
    #[cfg_attr(
        any(target_os = "android", target_os = "netbsd", target_os = "openbsd"),
        link_name = "__errno"
    )]
    safe fn _errno() -> *mut c_int;
}

pub(crate) fn get() -> c_int {
    // SAFETY: the place is valid for as long as this thread lives, and is its alone.
    unsafe { *_errno() }
}

pub(crate) fn set(code: c_int) {
    // SAFETY: as above.
    unsafe { *_errno() = code };
}

//! How a failure reaches C: as `errno` and an empty result, never as a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    Invalid,
    NoMemory,
    /// A bug in the library.
    Panicked,
}

impl Failure {
    pub(crate) fn report(self) {
        errno::set_errno(errno::Errno(match self {
            Self::Invalid => libc::EINVAL,
            Self::NoMemory => libc::ENOMEM,
            Self::Panicked => libc::ENOTRECOVERABLE,
        }));
    }
}

/// The result of `work`, or `empty` with `errno` set.
pub(crate) fn guard<T>(empty: T, work: impl FnOnce() -> Result<T, Failure>) -> T {
    let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Failure::Panicked));
    result.unwrap_or_else(|failure| {
        failure.report();
        empty
    })
}

//! How a failure reaches C: as `errno` and an empty result, never as a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cf_core::SolveError;

use crate::errno;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    Invalid,
    NoMemory,
    /// A bug in the library.
    Panicked,
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        if error == SolveError::NoMemory { Self::NoMemory } else { Self::Invalid }
    }
}

impl Failure {
    pub(crate) fn report(self) {
        errno::set(match self {
            Self::Invalid => libc::EINVAL,
            Self::NoMemory => libc::ENOMEM,
            Self::Panicked => libc::ENOTRECOVERABLE,
        });
    }
}

/// The result of `work`, or `None` if it panicked. Either way `errno` is as it was before: system
/// calls set it even where their failure does no harm, as when huge pages are refused.
pub(crate) fn shield<T>(work: impl FnOnce() -> T) -> Option<T> {
    let before = errno::get();
    let result = catch_unwind(AssertUnwindSafe(work)).ok();
    errno::set(before);
    result
}

/// The result of `work`, or `empty` with `errno` set.
pub(crate) fn guard<T>(empty: T, work: impl FnOnce() -> Result<T, Failure>) -> T {
    guard_flawed(empty, || Ok((work()?, None)))
}

/// Like [`guard`], for work that can have both a result and a failure to report.
pub(crate) fn guard_flawed<T>(
    empty: T,
    work: impl FnOnce() -> Result<(T, Option<Failure>), Failure>,
) -> T {
    let result = shield(work).unwrap_or(Err(Failure::Panicked));
    let (value, failure) = result.unwrap_or_else(|failure| (empty, Some(failure)));
    if let Some(failure) = failure {
        failure.report();
    }
    value
}

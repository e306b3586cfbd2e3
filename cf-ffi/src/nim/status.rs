//! Error codes, and the pointer checks that lead to them.

use std::ffi::{c_char, c_int};

use nim_core::Error;

use crate::failure::shield;
use crate::foreign;

/// nimOK, or one of the errors below.
pub type nimStatus = c_int;

/// Success.
pub const nimOK: nimStatus = 0;
/// A NULL pointer, an amount of 0, an unknown game, or a level outside 1 to 4.
pub const nimINVALID: nimStatus = 1;
/// The rules do not allow the move.
pub const nimILLEGAL_MOVE: nimStatus = 2;
/// No move is left.
pub const nimGAME_OVER: nimStatus = 3;
/// The move set or the work is past the library's limits, or the answer does not fit its place.
pub const nimLIMIT: nimStatus = 4;
/// Memory ran out.
pub const nimNO_MEMORY: nimStatus = 5;
/// These rules have no such period or no groups, or their moves need a nimSplitMove.
pub const nimNOT_APPLICABLE: nimStatus = 6;
/// A bug in the library.
pub const nimINTERNAL: nimStatus = 7;

/// A short description of a status in English. Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn nimStatusText(status: nimStatus) -> *const c_char {
    match status {
        nimOK => c"success",
        nimINVALID => c"invalid argument",
        nimILLEGAL_MOVE => c"the rules do not allow that move",
        nimGAME_OVER => c"the game is over",
        nimLIMIT => {
            c"past the limit on the move set or on the work for one answer, or no room for it"
        }
        nimNO_MEMORY => c"out of memory",
        nimNOT_APPLICABLE => c"not defined under these rules",
        nimINTERNAL => c"internal error",
        _ => c"unknown status",
    }
    .as_ptr()
}

/// A status other than `nimOK`.
pub(super) struct Refusal(pub nimStatus);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::IllegalMove => nimILLEGAL_MOVE,
            Error::SetTooLarge | Error::WorkLimit { .. } | Error::HeapTooLarge { .. } => nimLIMIT,
            Error::OutOfMemory => nimNO_MEMORY,
            _ => nimINVALID,
        })
    }
}

/// Runs `work`, and turns its error or its panic into a status.
pub(super) fn status(work: impl FnOnce() -> Result<(), Refusal>) -> nimStatus {
    match shield(work) {
        Some(Ok(())) => nimOK,
        Some(Err(Refusal(status))) => status,
        None => nimINTERNAL,
    }
}

/// Stores the value of `work` in `result`.
///
/// # Safety
/// `result` is NULL or may be written.
pub(super) unsafe fn answer<T: Copy>(
    result: *mut T,
    work: impl FnOnce() -> Result<T, Refusal>,
) -> nimStatus {
    status(|| {
        let result = std::ptr::NonNull::new(result).ok_or(Refusal(nimINVALID))?;
        // SAFETY: `result` is not NULL, so the caller promises that it may be written.
        work().map(|value| unsafe { foreign::write(result.as_ptr(), value) })
    })
}

/// # Safety
/// `first` is NULL or points to `count` numbers that do not change meanwhile.
pub(super) unsafe fn numbers<'a>(first: *const u64, count: usize) -> Result<&'a [u64], Refusal> {
    match (count, first.is_null()) {
        (0, _) => Ok(&[]),
        (_, true) => Err(Refusal(nimINVALID)),
        // SAFETY: `first` is not NULL, so the caller promises `count` numbers there.
        _ => Ok(unsafe {
            foreign::touch(first, count);
            std::slice::from_raw_parts(first, count)
        }),
    }
}

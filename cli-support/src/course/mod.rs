//! The commands `check` and `grade`, for any exercise.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only our own two programs use it"
)]

mod check;
mod grade;
mod running;

pub use check::{Check, Checked};
pub use grade::Grade;
pub use running::{Running, catch_signals, failure, with_progress};

#![doc = include_str!("../README.md")]
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only connect4 uses it"
)]

mod cases;
mod checker;
mod compile;
mod error;
mod examine;
mod function;
mod judge;
mod layout;
mod places;
mod player;
mod process;
mod rate;
mod report;
mod runner;
pub mod starter;
mod submission;
mod toolchain;

pub use checker::Checker;
pub use error::{Error, printable};
pub use function::Function;
pub use player::serve_moves;
pub use rate::Rating;
pub use report::{Failure, Report, Verdict};
pub use submission::Submission;
pub use toolchain::Settings;

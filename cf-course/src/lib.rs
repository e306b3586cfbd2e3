#![doc = include_str!("../README.md")]
#![allow(missing_docs, clippy::missing_errors_doc, reason = "only connect4 uses it")]

mod cases;
mod compile;
mod examine;
mod function;
mod judge;
mod load;
mod rate;
mod runner;

pub use compile::Sources;
pub use examine::{Example, Problem, Verdict};
pub use function::Function;
pub use judge::call;
pub use load::{Error, Loaded};
pub use rate::{DEPTH, Rating, Share};
pub use runner::Stop;

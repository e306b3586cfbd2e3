#![doc = include_str!("../README.md")]
#![allow(missing_docs, clippy::missing_errors_doc, reason = "only our programs use it")]

#[cfg(feature = "connect4")]
pub mod connect4;
mod file;
mod json;
mod lines;
mod literal;
pub mod nim;
mod record;
mod table;

pub use file::{Dialect, Options, read};
pub use lines::{Line, Lines, MAX_LINE, TooLong};
pub use record::{Advice, Error, Event, Problem, Record};
pub use table::{Header, TableWriter, inert};

#![doc = include_str!("../README.md")]
#![allow(missing_docs, clippy::missing_errors_doc, reason = "only our programs use it")]

mod arff;
#[cfg(feature = "connect4")]
pub mod connect4;
mod dialect;
mod fault;
mod file;
mod form;
mod items;
mod literal;
mod names;
pub mod nim;
mod prose;
mod records;
mod rows;
mod text;
mod values;
mod writer;

pub use dialect::Options;
pub use fault::{Error, Fault, Note, Remedy};
pub use file::{Event, Record, read};
pub use rows::Row;
pub use text::{Line, MAX_LINE, MAX_VALUE, Pace, lines};
pub use writer::{TableWriter, inert};

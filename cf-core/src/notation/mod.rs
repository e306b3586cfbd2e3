//! One position from one string: a list of moves, a link, or a board on one line or drawn. Where
//! the text has two readings it is refused, and the error says what would decide it.
//!
//! ```
//! use cf_core::notation::{Numbering, parse};
//!
//! assert_eq!(parse("1. d1 d2 2. e1 c1", Numbering::FromOne)?.to_string(), "4453");
//! assert_eq!(parse("4453 -2", Numbering::FromOne)?.to_string(), "4453");
//! // The 3 may be a move or a score.
//! assert!(parse("4453 3", Numbering::FromOne).is_err());
//! # Ok::<(), cf_core::notation::ParseError>(())
//! ```
#![allow(missing_docs, clippy::missing_errors_doc, reason = "the hidden steps have one caller")]

mod answer;
mod cells;
mod drawing;
mod error;
mod line;
mod link;
mod move_order;
mod moves;
mod numbers;
mod one_line;
mod parse;
mod settings;
mod setup;
mod symbol;
mod values;
mod words;

pub use error::ParseError;
pub use parse::{parse, parse_moves, parse_on};
pub use settings::{Layout, Numbering};
pub use setup::Setup;

/// The steps of [`parse`], for the crate `cf-formats`. A reader of files needs them one by one,
/// because other lines may show what a line means. They may change with any release.
#[doc(hidden)]
pub mod steps {
    pub use super::answer::Answer;
    pub use super::cells::Cells;
    pub use super::drawing::{Drawing, labels};
    pub use super::line::{Line, Written};
    pub use super::numbers::Numbers;
    pub use super::one_line::MOST_VALUES;
    pub use super::settings::Settings;
    pub use super::symbol::Symbol;
    pub use super::values::Values;
}

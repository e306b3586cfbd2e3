//! Positions as people write them: lists of moves, solver links, UCI and Kaggle rows, and drawn
//! boards. The form is recognised from the text, and an answer after a position is ignored.
//!
//! ```
//! use cf_core::notation::{Numbering, parse};
//!
//! assert_eq!(parse("1. d1 d2 2. e1 c1", Numbering::FromOne)?.to_string(), "4453");
//! # Ok::<(), cf_core::notation::ParseError>(())
//! ```

mod boards;
mod columns;
mod error;
mod excerpt;
mod header;
mod line;
mod parse;
mod reader;
mod setup;
#[cfg(test)]
mod tests;
mod tokens;

pub use columns::Numbering;
pub use error::ParseError;
pub use parse::{parse, parse_moves, parse_on};
pub use reader::{Item, Reader};
pub use setup::Setup;

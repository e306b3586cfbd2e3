//! Connect Four positions.

mod arrays;
mod batch;
mod columns;
mod dialect;
mod drawn;
mod episode;
mod evidence;
mod names;
mod one;
mod planes;
mod statements;

pub use batch::{Doubts, Rows, Witness};
pub use cf_core::notation::steps::{MOST_VALUES, Settings, Symbol};
pub use one::ConnectFour;

//! Connect Four positions.

mod arrays;
mod columns;
mod dialect;
mod drawn;
mod episode;
mod evidence;
mod names;
mod one;
mod statements;

pub use cf_core::notation::steps::{Settings, Symbol};
pub use one::ConnectFour;

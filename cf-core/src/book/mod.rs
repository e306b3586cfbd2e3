//! The opening book: five bits for each early position and a list of deeper ones, read in place.
//! `docs/book.md` describes the format.

mod builder;
mod code;
mod file;
mod layers;
mod list;
mod slots;
#[cfg(test)]
mod tests;
mod trim;

pub use builder::BookBuilder;
pub use file::{Book, BookError};

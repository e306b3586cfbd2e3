//! Marking a whole class. Nothing here knows an exercise.

mod adjust;
mod copies;
pub(crate) mod download;
mod exercise;
mod files;
mod grading;
mod likeness;
mod mark;
pub(crate) mod output;
mod overview;
pub(crate) mod pages;
mod row;
mod sheet;
mod table;
mod worksheet;

pub use exercise::Exercise;
pub(crate) use grading::several_solutions;
pub use grading::{Grading, Listener, Summary};
pub use likeness::likeness;

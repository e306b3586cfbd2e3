#![doc = include_str!("../README.md")]

// Each module uses only those above it.
mod simd;

mod rules;

pub mod notation;

mod book;

mod solver;

mod course;

pub mod play;

#[cfg(test)]
mod testing;

pub use book::{Book, BookBuilder, BookError};
pub use course::{Board, Heuristic, Lookahead, LookaheadQuery};
pub use rules::{
    ByColumn, Column, FloatingDisc, Game, MoveError, Outcome, Player, Position, Score, Size,
    SizeError,
};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use solver::labels;
pub use solver::{Batch, Bounds, Chances, Query, SolveError, Solver, TableError};

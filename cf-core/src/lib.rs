//! Connect Four on the standard board of seven columns and six rows.
//!
//! ```
//! use cf_core::{Column, Lookahead, Position};
//!
//! let mut position = Position::START;
//! for number in [7, 4, 7, 5, 7, 6] {
//!     position = position.play(Column::new(number).unwrap())?;
//! }
//! assert_eq!(Lookahead::new(9).best_move(&position), Column::new(7));
//! # Ok::<(), cf_core::MoveError>(())
//! ```

mod bitboard;
mod board;
mod book;
mod coordinates;
mod game;
mod heuristic;
mod lookahead;
pub mod notation;
mod player;
mod position;
mod score;
mod simd;
mod solver;
#[cfg(test)]
mod testing;

pub use board::Board;
pub use book::{Book, BookBuilder, BookError};
pub use coordinates::{Column, Row};
pub use game::Game;
pub use lookahead::Lookahead;
pub use player::Player;
pub use position::{FloatingDisc, MoveError, Position};
pub use score::{Outcome, Score};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use solver::train::train_ordering;
pub use solver::{Query, SolveError, Solver, TableError};

//! Connect Four: the rules, an exact solver and a computer player. The types at the top are for
//! the standard board of seven columns and six rows.
//!
//! | To | Start from |
//! |---|---|
//! | Play moves by the rules | [`Position`], or [`Game`] to keep the list of moves |
//! | Read a position from text | [`notation`] |
//! | Know the exact result | [`Solver`] |
//! | Search as the course's `cfBestMove` does | [`Lookahead`] |
//! | Use another size, or another length of line | [`any`] |
//! | Play against a level, or review a game | [`play`] |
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

pub mod any;
mod book;
mod lookahead;
pub mod notation;
pub mod play;
mod rules;
mod simd;
mod solver;
mod stop;
#[cfg(test)]
mod testing;

pub use book::{Book, BookBuilder, BookError};
pub use lookahead::{Lookahead, LookaheadQuery};
pub use rules::board::Board;
pub use rules::coordinates::{Column, Row};
pub use rules::game::Game;
pub use rules::player::Player;
pub use rules::position::{FloatingDisc, MoveError, Position};
pub use rules::score::{Outcome, Score};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use solver::train::train_ordering;
pub use solver::{Query, SolveError, Solver, TableError};

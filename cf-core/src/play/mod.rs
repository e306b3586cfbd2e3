//! Playing against the computer, and looking back at a game, on any board.

mod accuracy;
mod advice;
mod budget;
mod heuristic;
mod level;
mod r#match;
mod puzzle;
mod random;
mod review;

pub use accuracy::Accuracy;
pub use advice::{Advice, Move};
pub use level::{Level, UnknownLevel};
pub use r#match::Match;
pub use puzzle::{Difficulty, Puzzle};
pub use random::random_game;
pub use review::{Review, Verdict};

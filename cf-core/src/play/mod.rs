//! Playing against the computer, and looking back at a game, on any board.

mod accuracy;
mod advice;
mod budget;
mod heuristic;
mod level;
mod r#match;
mod opening;
mod puzzle;
mod random;
mod rating;
mod reason;
mod review;
mod strength;

pub use accuracy::Accuracy;
pub use advice::{Advice, Move};
pub use level::{Level, UnknownLevel};
pub use r#match::Match;
pub use opening::Opening;
pub use puzzle::{Difficulty, Puzzle};
pub use random::random_game;
pub use rating::{Pairing, Rating};
pub use reason::{
    Answering, Cell, Explanation, Finish, Mark, Reason, ReasonKind, threats_in_words,
};
pub use review::{Review, Verdict};
pub use strength::Strength;

//! Playing against the computer, and looking back at a game.

mod accuracy;
mod level;
mod r#match;
mod review;

pub use accuracy::Accuracy;
pub use level::{Level, UnknownLevel};
pub use r#match::Match;
pub use review::{Review, Verdict};

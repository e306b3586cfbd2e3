//! Games under any rules: those that only take from a heap, and those that may split one.
//!
//! ```
//! use nim_core::any::{Game, Move, Rules};
//!
//! let mut kayles = Game::new(Rules::Splitting("0.77".parse()?));
//! // Knocking down the middle pin leaves two equal rows.
//! assert_eq!(kayles.winning_moves(&[5])?.moves, [Move { heap: 0, take: 1, split: 2 }]);
//! assert_eq!(kayles.value_period()?.map(|found| (found.preperiod, found.period)), Some((71, 12)));
//! assert_eq!(kayles.grundy(u64::MAX)?, 8);
//! # Ok::<(), nim_core::Error>(())
//! ```

mod game;
mod rules;
mod sum;

pub use crate::splitting::Splitting;
pub use game::{Game, Winning};
pub use rules::{Move, Rules};
pub use sum::Sum;

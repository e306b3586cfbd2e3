//! Exact play for Nim with any set of amounts, any number of heaps, normal or misère. [`any`] adds
//! the games that split heaps.
//!
//! ```
//! use nim_core::{Amounts, Ending, Game, Move, Outcome, Rules};
//!
//! let mut game = Game::new(Rules { amounts: Amounts::set(&[1, 3, 4])?, ending: Ending::Normal });
//! assert_eq!(game.outcome(&[14])?, Outcome::Loss);
//! assert_eq!(game.winning_moves(&[u64::MAX])?, [Move { heap: 0, take: 1 }]);
//! # Ok::<(), nim_core::Error>(())
//! ```

mod amounts;
pub mod any;
mod error;
mod game;
mod level;
mod memory;
mod period;
mod rules;
mod sequence;
mod splitting;
mod taking;

pub use amounts::Amounts;
pub use error::Error;
pub use game::{Game, Outcome};
pub use level::{Computer, Level};
pub use period::Period;
pub use rules::{Ending, Move, Rules};
pub use taking::Groups;

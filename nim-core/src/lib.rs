#![doc = include_str!("../README.md")]

mod computer;
mod ending;
mod error;
mod game;
mod illegal;
mod level;
mod limits;
mod memory;
mod moves;
mod period;
mod rules;
mod splitting;
mod sum;
mod taking;
mod variant;

pub use computer::Computer;
pub use ending::{Ending, Outcome};
pub use error::Error;
pub use game::Game;
pub use illegal::IllegalMove;
pub use level::Level;
pub use moves::{Move, WinningMoves};
pub use period::Period;
pub use rules::Rules;
pub use splitting::rules::Splitting;
pub use sum::NimSum;
pub use taking::{amounts::Amounts, groups::Groups};
pub use variant::Variant;

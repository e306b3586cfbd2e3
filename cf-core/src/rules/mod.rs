//! The game itself: boards of every size, legal moves, and what a result is worth.

mod column;
mod dynamic;
mod game;
mod geometry;
mod player;
mod position;
mod score;
mod size;
pub(crate) mod standard;

pub use column::{ByColumn, Column};
pub(crate) use dynamic::{Dynamic, with_geometry};
pub use game::Game;
pub(crate) use geometry::Geometry;
pub use player::Player;
pub use position::{FloatingDisc, MoveError, Position};
pub(crate) use score::win_now;
pub use score::{Outcome, Score};
pub use size::{Size, SizeError};
pub(crate) use standard::Standard;

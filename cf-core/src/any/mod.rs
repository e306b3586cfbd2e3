//! Boards of any size, with lines of any length.
//!
//! These types stand beside those for seven columns and six rows, and convert from them. The same
//! [`Solver`](crate::Solver) answers both.
//!
//! ```
//! use cf_core::Solver;
//! use cf_core::any::{Position, Query, Size};
//!
//! let (size, solver) = (Size::new(6, 4, 4)?, Solver::new(16)?);
//! let query = Query::from(solver.query());
//! assert_eq!(query.score(&Position::start(size))?.get(), -1);
//!
//! // This board is too large to solve, but something is known.
//! let bounds = query.within(10_000).bounds(&Position::start(Size::new(12, 8, 5)?))?;
//! assert!(bounds.exact().is_none() && bounds.upper().get() < 47);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod position;
mod size;

pub use crate::notation::any::{Item, Reader, Setup, parse, parse_moves};
pub use crate::solver::any_query::Query;
pub use crate::solver::bounds::Bounds;
pub use game::Game;
pub use position::{MoveError, Position};
pub use size::{Column, Size, SizeError};

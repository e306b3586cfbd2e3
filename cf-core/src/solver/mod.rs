//! The exact solver. `docs/solver.md` describes the method.

mod batch;
mod bounds;
mod chances;
mod children;
mod error;
mod follow_up;
mod in_progress;
#[cfg(feature = "train")]
pub mod labels;
mod monte_carlo;
mod mtd;
mod network;
mod node;
mod ordering;
mod query;
mod root;
mod search;
mod shallow;
mod state;
mod stop;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_on_any_board;

pub use batch::Batch;
pub use bounds::Bounds;
pub use chances::Chances;
pub use error::{SolveError, TableError};
pub use query::Query;
pub use state::Solver;
pub(crate) use stop::{Stop, StopLatch};

//! The exact solver.

pub(crate) mod any_query;
mod attempt;
pub(crate) mod bounds;
mod children;
mod follow_up;
mod marks;
#[cfg_attr(target_family = "wasm", path = "heap_memory.rs")]
mod memory;
mod narrow;
mod near_end;
mod node;
mod ordering;
mod query;
mod search;
mod table;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_on_any_board;
#[cfg(feature = "train")]
pub(crate) mod train;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, PoisonError, RwLock};
use std::{fmt, io};

use crate::simd::Backend;
use crate::{Book, Position, Score};
use memory::Memory;
pub use query::{Query, SolveError};

/// Finds exact scores. It remembers what it has proved, and any number of threads may share it.
///
/// ```
/// use cf_core::{Column, Position, Solver};
///
/// let mut position = Position::START;
/// for number in [6, 1, 4, 6] {
///     position = position.play(Column::new(number).unwrap())?;
/// }
/// assert_eq!(Solver::new(64)?.solve(&position)?.get(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    tables: tables::Tables,
    nodes: AtomicU64,
    marks: marks::Marks,
    networks: ordering::Networks,
    backend: Backend,
    book: Option<Book>,
}

/// Every use holds the lock for reading, even the first, so that no thread waits for another's search.
static SHARED: RwLock<OnceLock<Solver>> = RwLock::new(OnceLock::new());

/// The system refused the memory for the table.
#[derive(Debug, thiserror::Error)]
#[error("cannot allocate a table of {megabytes} MB: {cause}")]
pub struct TableError {
    megabytes: usize,
    cause: io::Error,
}

impl Solver {
    /// A table size that suits most work.
    pub const DEFAULT_MEGABYTES: usize = 240;

    /// A solver with the built-in book, whose table grows with its work up to `megabytes`. The
    /// [other board](crate::any) that it was last asked about has a second table like it.
    ///
    /// # Errors
    /// If that much cannot be reserved.
    pub fn new(megabytes: usize) -> Result<Self, TableError> {
        Self::with_memory(megabytes, Memory::reserved)
    }

    /// Like [`new`](Self::new), but where memory is short the table is smaller. It takes at most
    /// half of what can be had, so that the rest of the program can run, and reserves no swap.
    ///
    /// # Errors
    /// If not even the smallest table can be had.
    pub fn up_to(megabytes: usize) -> Result<Self, TableError> {
        Self::with_memory(tables::affordable(megabytes), Memory::unreserved)
    }

    fn with_memory(
        megabytes: usize,
        map: fn(usize) -> io::Result<Memory>,
    ) -> Result<Self, TableError> {
        let memory = map(table::whole_blocks(megabytes.saturating_mul(1 << 20)));
        Ok(Self {
            tables: tables::Tables::new(table::Table::new(
                memory.map_err(|cause| TableError { megabytes, cause })?,
            )),
            nodes: 0.into(),
            marks: marks::Marks::new(),
            networks: ordering::Networks::trained(),
            backend: Backend::best(),
            book: Book::built_in(),
        })
    }

    /// The same solver with another book, or with none.
    #[must_use]
    pub fn with_book(self, book: Option<Book>) -> Self {
        Self { book, ..self }
    }

    /// Lends `work` the solver that the whole process shares, with a table of [up to](Self::up_to)
    /// the default size. It uses no heap memory.
    ///
    /// # Errors
    /// Those of `work`, and [`SolveError::NoMemory`] if not even the smallest table can be had.
    pub fn with_shared<T>(
        work: impl FnOnce(&Self) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let shared = SHARED.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(solver) = shared.get() {
            return work(solver);
        }
        let solver = Self::up_to(Self::DEFAULT_MEGABYTES).map_err(|_| SolveError::NoMemory)?;
        work(shared.get_or_init(|| solver))
    }

    /// Gives the shared solver's tables back to the system, unless a thread is using them. A library
    /// should do that before it is unloaded. The next use starts with empty tables.
    pub fn release_shared() {
        if let Ok(mut shared) = SHARED.try_write() {
            shared.take();
        }
    }

    /// The score of a position, on the calling thread.
    ///
    /// # Errors
    /// If no game has such a position.
    pub fn solve(&self, position: &Position) -> Result<Score, SolveError> {
        self.query().score(position)
    }

    /// Other questions, more threads, and cancelling.
    pub fn query(&self) -> Query<'_> {
        Query::new(self)
    }

    /// How many positions it has searched so far, on all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}

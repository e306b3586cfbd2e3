//! What a solver keeps from one question to the next. `query.rs` has the questions.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, PoisonError, RwLock};
use std::{fmt, io};

use super::error::{SolveError, TableError};
use super::in_progress::InProgress;
use super::network::Network;
use super::ordering::SmallNetworks;
use super::table::{self, Memory, Table, Tables};
use crate::book::Book;
use crate::simd::{Backend, CacheAligned};

/// Finds exact scores on every board. It remembers what it has proved, and any number of threads
/// may share it.
///
/// ```
/// use cf_core::{Position, Size, Solver};
///
/// let solver = Solver::new(16)?;
/// assert_eq!(solver.solve(&Position::start(Size::new(6, 4, 4)?))?.get(), -1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(super) tables: Tables,
    pub(super) nodes: CacheAligned<AtomicU64>,
    pub(super) in_progress: InProgress,
    pub(super) small_networks: SmallNetworks,
    pub(super) network: &'static Network,
    pub(super) backend: Backend,
    pub(super) book: Option<Book>,
}

/// Every use holds the lock for reading, even the first, so no thread waits for another's search.
static SHARED: RwLock<OnceLock<Solver>> = RwLock::new(OnceLock::new());

impl Solver {
    /// A table size that suits most work.
    pub const DEFAULT_MEGABYTES: usize = 240;

    /// A solver with the built-in book, and a transposition table that grows with its work up to
    /// `megabytes`. That table is for the standard board. The other board that the solver was last
    /// asked about gets a second one of the same size.
    ///
    /// # Errors
    /// If the system cannot reserve that much memory.
    pub fn new(megabytes: usize) -> Result<Self, TableError> {
        Self::with_memory(megabytes, Memory::reserved)
    }

    /// Like [`new`](Self::new), but it makes do with a smaller table where memory is short. It takes
    /// at most half of what is available, so that the rest of the program can run.
    ///
    /// # Errors
    /// If there is not even memory for the smallest table.
    pub fn up_to(megabytes: usize) -> Result<Self, TableError> {
        Self::with_memory(table::affordable(megabytes), Memory::unreserved)
    }

    fn with_memory(
        megabytes: usize,
        map: fn(usize) -> io::Result<Memory>,
    ) -> Result<Self, TableError> {
        let table = Table::new(megabytes, map).map_err(|cause| TableError { megabytes, cause })?;
        Ok(Self {
            tables: Tables::new(table),
            nodes: CacheAligned(0.into()),
            in_progress: InProgress::new(),
            small_networks: SmallNetworks::trained(),
            network: Network::trained(),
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
    /// Those of `work`, and [`SolveError::NoMemory`] if there is no memory for the smallest table.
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

    /// How many positions it has searched so far, on all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes.0.load(Relaxed)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}

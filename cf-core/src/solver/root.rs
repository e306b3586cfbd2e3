//! The search of one position: it picks the code for the board, asks the book, and starts the threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::bounds::Bounds;
use super::error::SolveError;
use super::mtd;
use super::node::{Node, Root};
use super::ordering::MoveOrdering;
use super::search::Search;
use super::state::Solver;
use super::stop::{Stop, StopLatch};
use super::table::{Hash, Table};
use crate::book::Book;
use crate::rules::{Position, Score, Size};
use crate::simd::with_isa;

/// Starting a thread takes as long as a few thousand nodes, so the calling thread first searches
/// this many alone.
const NODES_BEFORE_HELPERS: u64 = 8192;

/// Evaluates `$body` with the geometry and the kind of hash that search a size fastest.
macro_rules! with_layout {
    ($size:expr, $geometry:ident, $hash:ident => $body:expr) => {{
        use $crate::rules::{Dynamic, Size, Standard};
        use $crate::solver::table::{Compact, Wide};
        let size: Size = $size;
        if size == Size::STANDARD {
            type $hash = Compact;
            let $geometry = Standard;
            $body
        } else if size.bits() <= Compact::KEY_BITS && size.connect() == 4 {
            type $hash = Compact;
            let $geometry = &Dynamic::<u64, true>::new(size);
            $body
        } else if size.bits() <= 64 {
            type $hash = Wide;
            let $geometry = &Dynamic::<u64>::new(size);
            $body
        } else {
            type $hash = Wide;
            let $geometry = &Dynamic::<u128>::new(size);
            $body
        }
    }};
}
pub(super) use with_layout;

/// Hears of each bound that a search proves on its way to the score.
type Watcher<'a> = &'a (dyn Fn(&Position, Bounds) + Sync);

#[derive(Clone, Copy)]
pub(super) struct RootSearch<'a> {
    pub solver: &'a Solver,
    pub threads: NonZeroUsize,
    /// Which worker of a batch is asking. Each worker keeps to its own local table.
    pub worker: usize,
    pub stop: Stop<'a>,
    pub node_limit: u64,
    pub watcher: Option<Watcher<'a>>,
}

pub(super) struct SearchResult {
    /// They lie inside the window that was asked for.
    pub bounds: Bounds,
    /// Whether the caller stopped the search. Reaching the node limit does not count.
    pub is_stopped: bool,
}

impl<'a> RootSearch<'a> {
    pub fn new(solver: &'a Solver) -> Self {
        let (threads, stop) = (NonZeroUsize::MIN, Stop::default());
        Self { solver, threads, worker: 0, stop, node_limit: u64::MAX, watcher: None }
    }

    pub fn run(self, position: &Position, window: Bounds) -> Result<SearchResult, SolveError> {
        if !position.fits_a_game() {
            return Err(SolveError::Impossible);
        }
        with_layout!(position.size(), geometry, H => self.run_on::<_, H>(geometry, position, window))
    }

    pub fn book(self, position: &Position) -> Option<&'a Book> {
        self.solver.book.as_ref().filter(|_| position.size() == Size::STANDARD)
    }

    fn run_on<G: MoveOrdering, H: Hash>(
        self,
        geometry: G,
        position: &Position,
        window: Bounds,
    ) -> Result<SearchResult, SolveError> {
        let known = |score: Score| SearchResult {
            bounds: Bounds::from(score).clamped(window),
            is_stopped: false,
        };
        let node = match Root::new(geometry, position) {
            Root::Open(node) => node,
            Root::Decided(score) => return Ok(known(Score::new(score))),
        };
        let (mut lower, upper) = node.score_range();
        if let Some(book) = self.book(position)
            && position.disc_count() <= book.plies() as usize + 1
        {
            if let Some(score) = book.get(position) {
                return Ok(known(score));
            }
            // A move never improves the score of the player who makes it. So each position that may
            // have come before this one gives a lower bound.
            let parents = position.size().columns().filter_map(|column| position.before(column));
            let scores = parents.filter_map(|parent| book.get(&parent));
            lower = scores.fold(lower, |lower, score| lower.max(-score.get()));
        }
        let start = Bounds { lower, upper }.clamped(window);
        let search = |table: &Table| self.on_threads::<G, H>(table, &node, position, start);
        self.solver.tables.with(position.size(), search).flatten().ok_or(SolveError::NoMemory)
    }

    /// Gives `None` if there is no memory for a local table.
    fn on_threads<G: MoveOrdering, H: Hash>(
        self,
        table: &Table,
        node: &Node<G>,
        position: &Position,
        start: Bounds,
    ) -> Option<SearchResult> {
        let (solver, book, known) = (self.solver, self.book(position), Mutex::new(start));
        let publish = |proved: Bounds| {
            let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
            *known = proved.clamped(*known);
            self.watcher.inspect(|watcher| watcher(position, *known));
            *known
        };
        let (stop, is_solved) = (StopLatch::new(self.stop), AtomicBool::new(false));
        let work = |thread: usize, node_limit: u64| {
            let should_stop =
                |nodes| stop.is_due() || nodes >= node_limit || is_solved.load(Relaxed);
            table.with_local(self.worker + thread, |local| {
                let result = with_isa!(solver.backend, isa => {
                    let mut search = Search::<_, H>::new(isa, solver, (table, local), book, &should_stop);
                    mtd::narrow(&mut search, node, publish(start), &publish)
                });
                is_solved.fetch_or(result.is_ok(), Relaxed);
            })
        };

        let has_helpers = self.threads.get() > 1 && self.node_limit > NODES_BEFORE_HELPERS;
        work(0, if has_helpers { NODES_BEFORE_HELPERS } else { self.node_limit })?;
        if has_helpers && !is_solved.load(Relaxed) && !stop.was_due() {
            on_each_thread(self.threads, |thread| _ = work(thread, self.node_limit));
        }
        let bounds = known.into_inner().unwrap_or_else(PoisonError::into_inner);
        Some(SearchResult { bounds, is_stopped: stop.was_due() })
    }
}

/// Calls `work` with 0 on this thread, and with 1, 2 and so on on new ones. If a thread cannot be
/// started, the others do its share.
pub(super) fn on_each_thread(threads: NonZeroUsize, work: impl Fn(usize) + Sync) {
    thread::scope(|scope| {
        for index in 1..threads.get() {
            let work = &work;
            if thread::Builder::new().spawn_scoped(scope, move || work(index)).is_err() {
                break;
            }
        }
        work(0);
    });
}

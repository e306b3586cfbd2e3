//! One try at a position's score, on any number of threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::any_query::Query;
use super::bounds::Bounds;
use super::narrow;
use super::node::{Glance, Node};
use super::ordering::Ordered;
use super::search::Search;
use super::table::{Compact, Hash, Table, Wide};
use crate::any::{Position, Size};
use crate::rules::bitboard::Standard;
use crate::rules::custom::Custom;
use crate::simd::with_isa;
use crate::{Score, SolveError};

/// Starting threads costs about as much as this many nodes, several times over.
const NODES_ALONE: u64 = 8192;

pub(super) struct Attempt {
    /// They lie inside the window that was asked for.
    pub bounds: Bounds,
    /// Whether the caller has stopped it.
    pub cancelled: bool,
}

impl Attempt {
    fn settled(score: Score, window: Bounds) -> Self {
        Self { bounds: Bounds::from(score).clamped(window), cancelled: false }
    }
}

impl Query<'_> {
    pub(super) fn attempt(
        self,
        position: &Position,
        window: Bounds,
    ) -> Result<Attempt, SolveError> {
        if !position.fits_a_game() {
            return Err(SolveError::Impossible);
        }
        let size = position.size();
        match size.bits() {
            _ if size == Size::STANDARD => {
                self.attempt_on::<_, Compact>(Standard, position, window)
            }
            ..=Compact::KEY_BITS if size.connect() == 4 => {
                self.attempt_on::<_, Compact>(&Custom::<u64, true>::new(size), position, window)
            }
            ..=64 => self.attempt_on::<_, Wide>(&Custom::<u64>::new(size), position, window),
            _ => self.attempt_on::<_, Wide>(&Custom::<u128>::new(size), position, window),
        }
    }

    fn attempt_on<G: Ordered, H: Hash>(
        self,
        geometry: G,
        position: &Position,
        window: Bounds,
    ) -> Result<Attempt, SolveError> {
        let node = match Glance::at(geometry, position) {
            Glance::Open(node) => node,
            Glance::Settled(score) => return Ok(Attempt::settled(Score::new(score), window)),
        };
        let solver = self.base.solver;
        let (mut lower, upper) = node.range();
        let book = solver.book.as_ref();
        if let Some(book) = book.filter(|book| position.disc_count() <= book.plies() as usize + 1) {
            let in_book = |position: Position| book.get(&position.standard()?);
            if let Some(score) = in_book(*position) {
                return Ok(Attempt::settled(score, window));
            }
            // The opponent cannot have gained by the last move, whichever that was.
            let earlier = position.size().columns().filter_map(|column| position.before(column));
            lower = earlier.filter_map(in_book).fold(lower, |lower, score| lower.max(-score.get()));
        }
        let known = Bounds { lower, upper }.clamped(window);
        solver
            .tables
            .with(position.size(), |table| self.search::<G, H>(table, &node, position, known))?
    }

    fn search<G: Ordered, H: Hash>(
        self,
        table: &Table,
        node: &Node<G>,
        position: &Position,
        start: Bounds,
    ) -> Result<Attempt, SolveError> {
        let solver = self.base.solver;
        let book = solver.book.as_ref().filter(|_| position.size() == Size::STANDARD);
        let known = Mutex::new(start);
        let share = |proved: Bounds| {
            let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
            *known = proved.clamped(*known);
            self.watcher.inspect(|watcher| watcher(position, *known));
            *known
        };
        // A caller's condition may be true only once, and all threads must hear of it.
        let (heard, solved) = (AtomicBool::new(false), AtomicBool::new(false));
        let work = |most_nodes: u64| {
            let should_stop = |nodes| {
                if self.base.stop.is_due() {
                    heard.store(true, Relaxed);
                }
                nodes >= most_nodes || heard.load(Relaxed) || solved.load(Relaxed)
            };
            table.with_recent(|recent| {
                let result = with_isa!(solver.backend, isa => {
                    let mut search = Search::<_, H>::new(isa, solver, (table, recent), book, &should_stop);
                    narrow::close_in(&mut search, node, share(start), &share)
                });
                solved.fetch_or(result.is_ok(), Relaxed);
            })
        };

        let helpers = if self.most_nodes > NODES_ALONE { self.base.threads.get() - 1 } else { 0 };
        work(if helpers > 0 { NODES_ALONE } else { self.most_nodes })
            .ok_or(SolveError::NoMemory)?;
        if helpers > 0 && !solved.load(Relaxed) && !heard.load(Relaxed) {
            thread::scope(|scope| {
                for _ in 0..helpers {
                    // A thread that cannot start leaves its share to the others.
                    let _ = thread::Builder::new().spawn_scoped(scope, || work(self.most_nodes));
                }
                work(self.most_nodes);
            });
        }
        let bounds = known.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Attempt { bounds, cancelled: heard.into_inner() })
    }
}

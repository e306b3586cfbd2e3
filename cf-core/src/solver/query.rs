//! The questions that a solver answers.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::bounds::Bounds;
use super::error::SolveError;
use super::root::RootSearch;
use super::state::Solver;
use super::stop::Stop;
use crate::rules::{ByColumn, Column, Outcome, Position, Score};

/// The nodes that each column gets in the first round of [`Query::column_bounds`].
const FIRST_ROUND: u64 = 1 << 14;

impl Solver {
    /// The score of a position, found on the calling thread.
    ///
    /// # Errors
    /// If no game has such a position, or there is no memory for its table.
    pub fn solve(&self, position: &Position) -> Result<Score, SolveError> {
        self.query().score(position)
    }

    /// The way to other questions, more threads, and limits.
    pub fn query(&self) -> Query<'_> {
        Query { root: RootSearch::new(self), window: Bounds::ANY, allows_estimates: false }
    }
}

/// A solver with the settings for its next questions.
///
/// ```
/// use std::time::Duration;
///
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::{Column, Outcome, Solver};
///
/// let solver = Solver::new(16)?;
/// let query = solver.query().threads(2.try_into()?).time_limit(Duration::from_secs(600));
///
/// let position = *parse("4455", Numbering::FromOne)?.position();
/// assert_eq!(query.outcome(&position)?, Outcome::Win);
/// assert_eq!(query.best_move(&position)?, Column::new(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Query<'a> {
    pub(super) root: RootSearch<'a>,
    /// Scores are clamped to this.
    window: Bounds,
    pub(crate) allows_estimates: bool,
}

/// The settings. Each replaces an earlier one of the same name.
impl<'a> Query<'a> {
    /// Searches on this many threads, and not on one. Your own threads share the work just as well
    /// when they ask one solver the same question.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.root.threads = threads;
        self
    }

    /// Gives up soon after `flag` is set. The solver stays usable.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.root.stop.flag = Some(flag);
        self
    }

    /// Gives up once `condition` is true. Every searching thread calls it some thousand times a
    /// second, so it should be quick.
    pub fn stop_when(mut self, condition: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.root.stop.condition = Some(condition);
        self
    }

    /// Gives up when this much time has passed, counted from now.
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.root.stop.deadline = Instant::now().checked_add(time);
        self
    }

    /// Gives up on a position after about this many nodes on each thread.
    pub fn node_limit(mut self, nodes: u64) -> Self {
        self.root.node_limit = nodes;
        self
    }

    /// Calls `watcher` with the position that is being searched, whenever its bounds may have changed.
    pub fn watch(mut self, watcher: &'a (dyn Fn(&Position, Bounds) + Sync)) -> Self {
        self.root.watcher = Some(watcher);
        self
    }

    /// Solves weakly, which is usually quicker: scores and bounds are then only 1 for a win, 0 for a
    /// draw and -1 for a loss. It does not change best moves, or anything in [`play`](crate::play).
    pub fn weak(self) -> Self {
        Self { window: Bounds::WEAK, ..self }
    }

    /// Lets [levels, advice and reviews](crate::play) settle for an estimate on the standard board,
    /// as they do on the others. Without a book, an exact answer in the opening takes seconds.
    pub fn allow_estimates(self) -> Self {
        Self { allows_estimates: true, ..self }
    }

    /// Undoes [`weak`](Self::weak).
    pub(crate) fn strong(self) -> Self {
        Self { window: Bounds::ANY, ..self }
    }

    pub(crate) fn stop(self) -> Stop<'a> {
        self.root.stop
    }
}

/// The questions. Each fails if the position is impossible, or if there is no memory for its table.
/// All but the two that give bounds also fail when the search is stopped or reaches a limit.
#[allow(clippy::missing_errors_doc, reason = "the errors are the same for all")]
impl<'a> Query<'a> {
    /// The exact score, or only its sign if the query is [weak](Self::weak). A finished game has
    /// a score too.
    pub fn score(self, position: &Position) -> Result<Score, SolveError> {
        self.clamped_score(position, self.window)
    }

    /// Only who wins, which is usually quicker.
    pub fn outcome(self, position: &Position) -> Result<Outcome, SolveError> {
        self.weak().score(position).map(Score::outcome)
    }

    /// What has been proved about the score when the search ends, whether or not it was stopped.
    pub fn bounds(self, position: &Position) -> Result<Bounds, SolveError> {
        Ok(self.root.run(position, self.window)?.bounds)
    }

    /// The mover's [`score`](Self::score) after each column.
    pub fn column_scores(self, position: &Position) -> Result<ByColumn<Score>, SolveError> {
        let mut scores = no_answers(position)?;
        for (column, next) in position.moves() {
            scores[column.index()] = Some(-self.score(&next)?);
        }
        Ok(scores)
    }

    /// The mover's [`bounds`](Self::bounds) after each column. The columns are searched in rounds
    /// of growing length, so that a hard one cannot use up all the time.
    pub fn column_bounds(self, position: &Position) -> Result<ByColumn<Bounds>, SolveError> {
        let (mut all, mut nodes, mut is_stopped) = (no_answers(position)?, FIRST_ROUND, false);
        loop {
            for (column, next) in position.moves() {
                let known = all[column.index()].get_or_insert(self.window);
                if known.exact().is_none() {
                    let limit = if is_stopped { 0 } else { nodes.min(self.root.node_limit) };
                    let result = self.node_limit(limit).root.run(&next, -*known)?;
                    (*known, is_stopped) = (-result.bounds, is_stopped || result.is_stopped);
                }
            }
            let is_solved = all.iter().flatten().all(|known| known.exact().is_some());
            if is_solved || is_stopped || nodes >= self.root.node_limit {
                return Ok(all);
            }
            nodes = nodes.saturating_mul(8);
        }
    }

    /// The first of [`Position::moves`] that keeps the score, or `None` in a finished game.
    pub fn best_move(self, position: &Position) -> Result<Option<Column>, SolveError> {
        let score = self.strong().score(position)?;
        Ok(self.moves_that_keep(position, score).next().transpose()?.map(|(column, _)| column))
    }

    /// Every move that keeps the score, in the order of [`Position::moves`].
    pub fn best_moves(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        let score = self.strong().score(position)?;
        self.moves_that_keep(position, score).map(|kept| Ok(kept?.0)).collect()
    }

    /// The best moves of both players, to the end of the game.
    pub fn best_line(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        let (mut line, mut position) = (Vec::new(), *position);
        let mut score = self.strong().score(&position)?;
        while let Some((column, next)) =
            self.moves_that_keep(&position, score).next().transpose()?
        {
            line.push(column);
            (position, score) = (next, -score);
        }
        Ok(line)
    }

    /// The moves after which the mover is proved to get at least `score`, each with its position.
    pub(crate) fn moves_that_keep(
        self,
        position: &Position,
        score: Score,
    ) -> impl Iterator<Item = Result<(Column, Position), SolveError>> + use<'a> {
        position.moves().filter_map(move |(column, next)| {
            self.is_at_most(&next, -score).map(|keeps| keeps.then_some((column, next))).transpose()
        })
    }

    /// Whether the mover gets no more than `score`. That is quicker to prove than the score itself.
    pub(crate) fn is_at_most(self, position: &Position, score: Score) -> Result<bool, SolveError> {
        let null_window = Bounds { lower: score.get(), upper: score.get() + 1 };
        Ok(self.clamped_score(position, null_window)? == score)
    }

    fn clamped_score(self, position: &Position, window: Bounds) -> Result<Score, SolveError> {
        self.root.run(position, window)?.bounds.exact().ok_or(SolveError::Cancelled)
    }
}

/// `None` for each column. A position is checked here, because it may have no move to search.
fn no_answers<T>(position: &Position) -> Result<ByColumn<T>, SolveError> {
    let columns = position.size().columns().map(|_| None);
    position.fits_a_game().then(|| columns.collect()).ok_or(SolveError::Impossible)
}

impl fmt::Debug for Query<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query").field("solver", self.root.solver).finish_non_exhaustive()
    }
}

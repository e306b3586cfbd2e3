//! The questions that a solver answers, and the threads that work on one.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::node::Glance;
use super::search::{Search, Stopped};
use super::{Solver, narrow};
use crate::rules::bitboard::WIDTH;
use crate::simd::with_isa;
use crate::stop::Stop;
use crate::{Column, Outcome, Position, Score};

/// Starting threads costs about as much as this many nodes, several times over.
const NODES_ALONE: u64 = 8192;

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The mover has more discs than the opponent, or two fewer, or has already won.
    #[error("no game leads to this position")]
    Impossible,
    /// The search was ended by [`Query::cancel_on`] or [`Query::stop_when`].
    #[error("the search was cancelled")]
    Cancelled,
}

/// A solver with settings for the next questions.
///
/// ```
/// use std::num::NonZeroUsize;
/// use std::time::{Duration, Instant};
///
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::{Column, Outcome, Solver};
///
/// let (solver, start) = (Solver::new(16)?, Instant::now());
/// let too_late = || start.elapsed() > Duration::from_secs(60);
/// let query = solver.query().threads(NonZeroUsize::new(2).unwrap()).stop_when(&too_late);
///
/// let position = *parse("4455", Numbering::FromOne)?.position();
/// assert_eq!(query.outcome(&position)?, Outcome::Win);
/// assert_eq!(query.best_moves(&position)?, [Column::ALL[2], Column::ALL[5]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Query<'a> {
    solver: &'a Solver,
    threads: NonZeroUsize,
    stop: Stop<'a>,
}

/// Every question fails with a [`SolveError`] if the position is impossible or it is cancelled.
#[allow(clippy::missing_errors_doc)]
impl<'a> Query<'a> {
    pub(super) fn new(solver: &'a Solver) -> Self {
        Self { solver, threads: NonZeroUsize::MIN, stop: Stop::default() }
    }

    /// Searches each position on this many threads. Your own threads share the work just as well
    /// when they ask one solver the same question.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Gives up soon after `flag` is set. The solver stays usable.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { stop: Stop { flag: Some(flag), ..self.stop }, ..self }
    }

    /// Gives up once `condition` is true, and leaves the solver usable. Every searching thread asks
    /// it some thousand times a second, so it should be quick.
    pub fn stop_when(self, condition: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop: Stop { condition: Some(condition), ..self.stop }, ..self }
    }

    pub(crate) fn stop(self) -> Stop<'a> {
        self.stop
    }

    /// The exact score. A finished game has one too.
    pub fn score(self, position: &Position) -> Result<Score, SolveError> {
        self.clamped(position, i32::MIN, i32::MAX).map(Score::new)
    }

    /// Only who wins, which is usually quicker.
    pub fn outcome(self, position: &Position) -> Result<Outcome, SolveError> {
        Ok(Score::new(self.clamped(position, -1, 1)?).outcome())
    }

    /// The mover's score after each column from left to right, or `None` where there is no move.
    pub fn column_scores(self, position: &Position) -> Result<[Option<Score>; WIDTH], SolveError> {
        each_column(position, |next| Ok(-self.score(next)?))
    }

    /// Like [`column_scores`](Self::column_scores), but only who wins.
    pub fn column_outcomes(
        self,
        position: &Position,
    ) -> Result<[Option<Outcome>; WIDTH], SolveError> {
        each_column(position, |next| Ok(Score::new(-self.clamped(next, -1, 1)?).outcome()))
    }

    /// The first of [`Position::moves`] that keeps the score, or `None` in a finished game.
    pub fn best_move(self, position: &Position) -> Result<Option<Column>, SolveError> {
        Ok(self
            .keeping(position, self.score(position)?)
            .next()
            .transpose()?
            .map(|(column, _)| column))
    }

    /// Every move that keeps the score, in the order of [`Position::moves`].
    pub fn best_moves(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        self.keeping(position, self.score(position)?).map(|kept| Ok(kept?.0)).collect()
    }

    /// The best moves of both players, to the end of the game.
    pub fn best_line(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        let (mut line, mut position, mut score) = (Vec::new(), *position, self.score(position)?);
        while let Some((column, next)) = self.keeping(&position, score).next().transpose()? {
            line.push(column);
            (position, score) = (next, -score);
        }
        Ok(line)
    }

    fn keeping(
        self,
        position: &Position,
        score: Score,
    ) -> impl Iterator<Item = Result<(Column, Position), SolveError>> + use<'a> {
        let kept = -score.get();
        position.moves().filter_map(move |(column, next)| {
            self.clamped(&next, kept, kept + 1)
                .map(|found| (found == kept).then_some((column, next)))
                .transpose()
        })
    }

    fn clamped(self, position: &Position, low: i32, high: i32) -> Result<i32, SolveError> {
        check(position)?;
        let node = match Glance::at(position) {
            Glance::Open(node) => node,
            Glance::Settled(score) => return Ok(score.clamp(low, high)),
        };
        if let Some(score) = self.solver.book.as_ref().and_then(|book| book.get(position)) {
            return Ok(score.get().clamp(low, high));
        }
        // A caller's condition may be true only once, and all threads must hear of it.
        let heard = AtomicBool::new(false);
        let cancelled = || {
            if self.stop.is_due() {
                heard.store(true, Relaxed);
            }
            heard.load(Relaxed)
        };
        let search = |should_stop: &dyn Fn(u64) -> bool| {
            with_isa!(self.solver.backend, isa => {
                narrow::clamped_score(&mut Search::new(isa, self.solver, should_stop), &node, low, high)
            })
        };

        let helpers = self.threads.get() - 1;
        match search(&|nodes| cancelled() || (helpers > 0 && nodes >= NODES_ALONE)) {
            Ok(score) => return Ok(score),
            Err(Stopped) if heard.load(Relaxed) => return Err(SolveError::Cancelled),
            Err(Stopped) => {}
        }
        let answer = OnceLock::new();
        let work = || {
            if let Ok(score) = search(&|_| cancelled() || answer.get().is_some()) {
                answer.get_or_init(|| score);
            }
        };
        thread::scope(|scope| {
            for _ in 0..helpers {
                // A thread that cannot start leaves its share to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        answer.into_inner().ok_or(SolveError::Cancelled)
    }
}

fn check(position: &Position) -> Result<(), SolveError> {
    if position.fits_a_game() { Ok(()) } else { Err(SolveError::Impossible) }
}

fn each_column<T: Copy>(
    position: &Position,
    ask: impl Fn(&Position) -> Result<T, SolveError>,
) -> Result<[Option<T>; WIDTH], SolveError> {
    check(position)?;
    let mut answers = [None; WIDTH];
    for (column, next) in position.moves() {
        answers[column.index()] = Some(ask(&next)?);
    }
    Ok(answers)
}

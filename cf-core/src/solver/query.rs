//! A solver's settings for the next questions, and those questions in the types of the standard board.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use super::Solver;
use crate::rules::bitboard::WIDTH;
use crate::stop::Stop;
use crate::{Column, Outcome, Position, Score, any};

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
    /// The system refused a table: the small one of a thread, or that of a board other than the standard one.
    #[error("there is no memory for the solver's table")]
    NoMemory,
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
    pub(super) solver: &'a Solver,
    pub(super) threads: NonZeroUsize,
    pub(super) stop: Stop<'a>,
    is_impatient: bool,
}

/// Every question fails with a [`SolveError`] if the position is impossible or it is cancelled.
#[allow(clippy::missing_errors_doc)]
impl<'a> Query<'a> {
    pub(super) fn new(solver: &'a Solver) -> Self {
        Self { solver, threads: NonZeroUsize::MIN, stop: Stop::default(), is_impatient: false }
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

    /// Lets [levels, advice and reviews](crate::play) settle for an estimate on the standard board
    /// too. Without a book, an opening would keep a player waiting.
    pub fn impatient(self) -> Self {
        Self { is_impatient: true, ..self }
    }

    /// Whether a player is to wait for the exact answer on this board.
    pub(crate) fn waits_on(self, size: any::Size) -> bool {
        size == any::Size::STANDARD && !self.is_impatient
    }

    pub(crate) fn stop(self) -> Stop<'a> {
        self.stop
    }

    /// The exact score. A finished game has one too.
    pub fn score(self, position: &Position) -> Result<Score, SolveError> {
        any::Query::from(self).score(&(*position).into())
    }

    /// Only who wins, which is usually quicker.
    pub fn outcome(self, position: &Position) -> Result<Outcome, SolveError> {
        any::Query::from(self).outcome(&(*position).into())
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
        each_column(position, |next| Ok(Score::new(-(self.outcome(next)? as i32)).outcome()))
    }

    /// The first of [`Position::moves`] that keeps the score, or `None` in a finished game.
    pub fn best_move(self, position: &Position) -> Result<Option<Column>, SolveError> {
        Ok(any::Query::from(self).best_move(&(*position).into())?.and_then(any::Column::standard))
    }

    /// Every move that keeps the score, in the order of [`Position::moves`].
    pub fn best_moves(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        any::Query::from(self).best_moves(&(*position).into()).map(standard)
    }

    /// The best moves of both players, to the end of the game.
    pub fn best_line(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        any::Query::from(self).best_line(&(*position).into()).map(standard)
    }
}

fn standard(columns: Vec<any::Column>) -> Vec<Column> {
    columns.into_iter().filter_map(any::Column::standard).collect()
}

fn each_column<T: Copy>(
    position: &Position,
    ask: impl Fn(&Position) -> Result<T, SolveError>,
) -> Result<[Option<T>; WIDTH], SolveError> {
    if !position.fits_a_game() {
        return Err(SolveError::Impossible);
    }
    let mut answers = [None; WIDTH];
    for (column, next) in position.moves() {
        answers[column.index()] = Some(ask(&next)?);
    }
    Ok(answers)
}

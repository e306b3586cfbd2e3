//! Which search answers a question: the one to a fixed depth, or the exact solver.

use super::Lookahead;
use super::leaves::{BuiltIn, Custom, Leaves};
use super::search::Search;
use crate::simd::with_isa;
use crate::stop::Stop;
use crate::{Column, Position, Query, SolveError, Solver};

/// A [`Lookahead`] with the caller's solver, which the caller can stop.
///
/// ```
/// use cf_core::{Lookahead, Position, SolveError, Solver};
///
/// let solver = Solver::new(1)?;
/// let search = Lookahead::new(30).using(solver.query().stop_when(&|| true));
/// assert_eq!(search.best_move(&Position::START), Err(SolveError::Cancelled));
/// # Ok::<(), cf_core::TableError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct LookaheadQuery<'a> {
    search: Lookahead,
    /// Without one, the shared solver is set up only once it is needed.
    query: Option<Query<'a>>,
}

/// Each method is that of [`Lookahead`], and fails only with [`SolveError::Cancelled`].
#[allow(clippy::missing_errors_doc)]
impl<'a> LookaheadQuery<'a> {
    pub(super) fn new(search: Lookahead, query: Option<Query<'a>>) -> Self {
        Self { search, query }
    }

    /// See [`Lookahead::value`].
    pub fn value(self, position: &Position, alpha: i32, beta: i32) -> Result<i32, SolveError> {
        self.value_on(BuiltIn, position, alpha, beta)
    }

    /// See [`Lookahead::value_with`].
    pub fn value_with(
        self,
        position: &Position,
        alpha: i32,
        beta: i32,
        heuristic: &dyn Fn(&Position, Option<Column>) -> i32,
    ) -> Result<i32, SolveError> {
        self.value_on(Custom(heuristic), position, alpha, beta)
    }

    /// See [`Lookahead::best_move`].
    pub fn best_move(self, position: &Position) -> Result<Option<Column>, SolveError> {
        self.best_move_on(BuiltIn, position)
    }

    /// See [`Lookahead::best_move_with`].
    pub fn best_move_with(
        self,
        position: &Position,
        heuristic: &dyn Fn(&Position, Option<Column>) -> i32,
    ) -> Result<Option<Column>, SolveError> {
        self.best_move_on(Custom(heuristic), position)
    }

    fn value_on<L: Leaves>(
        self,
        leaves: L,
        position: &Position,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, SolveError> {
        const WIN: i32 = Lookahead::WIN;
        let depth = self.search.depth.min(position.empty_cells());
        if position.board().has_winner() {
            return Ok(-WIN);
        }
        if depth > 0 && alpha >= beta {
            return Ok(alpha);
        }
        if depth > 0
            && let Some(value) = self.solve::<L>(depth, position)?
        {
            return Ok(value.clamp(alpha, beta));
        }
        // All wins count the same here, so a window no wider than that saves telling them apart.
        let (low, high) = (alpha.clamp(-WIN, WIN - 1), beta.clamp(1 - WIN, WIN));
        let value = with_isa!(self.search.backend, isa => {
            Search::new(isa, leaves, depth, self.stop())
                .run(|search| search.value(position, None, low, high))
        })?;
        Ok(if depth == 0 { value } else { value.clamp(-WIN, WIN).clamp(alpha, beta) })
    }

    fn best_move_on<L: Leaves>(
        self,
        leaves: L,
        position: &Position,
    ) -> Result<Option<Column>, SolveError> {
        if position.is_over() {
            return Ok(None);
        }
        if let Some((column, _)) = position.moves().find(|(_, next)| next.board().has_winner()) {
            return Ok(Some(column));
        }
        let depth = self.search.depth.min(position.empty_cells() - 1);
        if self.solve::<L>(depth + 1, position)?.is_some()
            && let Some(best) = self.ask(|query| query.best_move(position))?
        {
            return Ok(best);
        }
        with_isa!(self.search.backend, isa => {
            Search::new(isa, leaves, depth, self.stop()).run(|search| search.best_move(position))
        })
    }

    fn stop(self) -> Stop<'a> {
        self.query.map(Query::stop).unwrap_or_default()
    }

    /// The solver's value, where it can stand in for a search of `plies`. That search must
    /// see the end of every game, and a draw is left to a caller's heuristic, which may rate it.
    fn solve<L: Leaves>(self, plies: u32, position: &Position) -> Result<Option<i32>, SolveError> {
        if plies < position.empty_cells() || !position.fits_a_game() {
            return Ok(None);
        }
        let Some(outcome) = self.ask(|query| query.outcome(position))? else { return Ok(None) };
        let sign = outcome as i32;
        Ok((sign != 0 || L::BUILT_IN).then_some(sign * Lookahead::WIN))
    }

    /// The solver's answer, or `None` if it lacks memory. The plain search then gets to the same.
    fn ask<T>(
        self,
        question: impl FnOnce(Query) -> Result<T, SolveError>,
    ) -> Result<Option<T>, SolveError> {
        let answer = match self.query {
            Some(query) => question(query),
            None => Solver::with_shared(|solver| question(solver.query())),
        };
        match answer {
            Err(SolveError::NoMemory) => Ok(None),
            answer => answer.map(Some),
        }
    }
}

//! The course's computer player, and the choice between its own search and the exact solver.

use super::evaluation::{BuiltIn, Evaluation, Heuristic, WIN};
use super::search::Search;
use crate::rules::{Column, Position, Size};
use crate::simd::{Backend, with_isa};
use crate::solver::{Query, SolveError, Solver, Stop};

/// The course's search to a fixed depth, as in `cfBestMove`. Its answers are exactly those of plain
/// negamax.
///
/// A depth that reaches the end of the game is handed to an exact solver, so the slow depths are
/// those just short of it. That solver is the [shared one](Solver::with_shared), unless you pass
/// another to [`using`](Self::using).
///
/// ```
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::{Column, Lookahead};
///
/// // O has two in the bottom row, and a third makes a threat at each end.
/// let position = *parse("4455", Numbering::FromOne)?.position();
/// let search = Lookahead::new(3);
/// assert_eq!(search.best_move(&position), Column::new(3));
/// assert_eq!(search.value(&position, i32::MIN, i32::MAX), Lookahead::WIN);
/// # Ok::<(), cf_core::notation::ParseError>(())
/// ```
///
/// # Panics
/// The course defines its heuristic only for the standard board, so the methods panic on any other.
/// [`Level`](crate::play::Level) plays on every board.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    pub(super) depth: u32,
    pub(super) backend: Backend,
}

impl Lookahead {
    /// The value of a win that is forced within the depth. Heuristics are clamped to less.
    pub const WIN: i32 = WIN;

    /// A search of `depth` plies. Any depth of 42 or more reaches the end of the game.
    pub fn new(depth: u32) -> Self {
        Self { depth, backend: Backend::best() }
    }

    /// The same search with the solver of `query`, which can also stop it.
    pub fn using(self, query: Query<'_>) -> LookaheadQuery<'_> {
        LookaheadQuery { search: self, query: Some(query) }
    }

    /// The value for the mover on [`Board::heuristic`](crate::Board::heuristic), clamped to
    /// `alpha..=beta`. An empty window gives `alpha`.
    ///
    /// At depth 0 or in a finished game there is nothing to search, and the window is ignored. A
    /// board with a winner then has the value `-WIN`, and any other has its heuristic value.
    pub fn value(&self, position: &Position, alpha: i32, beta: i32) -> i32 {
        self.run(|search| search.value_on(BuiltIn, position, alpha, beta))
    }

    /// The same as [`value`](Self::value), on your own heuristic.
    pub fn value_with(
        &self,
        position: &Position,
        alpha: i32,
        beta: i32,
        heuristic: Heuristic,
    ) -> i32 {
        self.run(|search| search.value_on(heuristic, position, alpha, beta))
    }

    /// The best move, or `None` in a finished game. Each move is valued by a search of the full
    /// depth after it. Faster wins and slower losses are better, and a tie goes to the move that
    /// comes first in [`Position::moves`].
    pub fn best_move(&self, position: &Position) -> Option<Column> {
        self.run(|search| search.best_move_on(BuiltIn, position))
    }

    /// The same as [`best_move`](Self::best_move), on your own heuristic.
    pub fn best_move_with(&self, position: &Position, heuristic: Heuristic) -> Option<Column> {
        self.run(|search| search.best_move_on(heuristic, position))
    }

    fn run<T>(self, ask: impl FnOnce(LookaheadQuery) -> Result<T, SolveError>) -> T {
        // Without a caller's query nothing can cancel the search, so only another board fails.
        ask(LookaheadQuery { search: self, query: None }).unwrap_or_else(|error| panic!("{error}"))
    }
}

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
    /// `None` stands for the shared solver, which is not set up until it is needed.
    query: Option<Query<'a>>,
}

impl<'a> LookaheadQuery<'a> {
    /// See [`Lookahead::value`].
    ///
    /// # Errors
    /// If the query is stopped, or the position is not on the standard board.
    pub fn value(self, position: &Position, alpha: i32, beta: i32) -> Result<i32, SolveError> {
        self.value_on(BuiltIn, position, alpha, beta)
    }

    /// See [`Lookahead::best_move`].
    ///
    /// # Errors
    /// If the query is stopped, or the position is not on the standard board.
    pub fn best_move(self, position: &Position) -> Result<Option<Column>, SolveError> {
        self.best_move_on(BuiltIn, position)
    }

    fn value_on<E: Evaluation>(
        self,
        evaluation: E,
        position: &Position,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, SolveError> {
        let depth = self.search.depth.min(empty_cells(position)?);
        if position.winner().is_some() {
            return Ok(-WIN);
        }
        if depth > 0 && alpha >= beta {
            return Ok(alpha);
        }
        if depth > 0
            && let Some(value) = self.solve::<E>(depth, position)?
        {
            return Ok(value.clamp(alpha, beta));
        }
        // The search values a faster win more highly, but here all wins count the same. Narrowing
        // the window spares it the work of telling them apart.
        let (low, high) = (alpha.clamp(-WIN, WIN - 1), beta.clamp(1 - WIN, WIN));
        let value = with_isa!(self.search.backend, isa => {
            Search::new(isa, evaluation, depth, self.stop())
                .run(|search| search.value(position, None, low, high))
        })?;
        Ok(if depth == 0 { value } else { value.clamp(-WIN, WIN).clamp(alpha, beta) })
    }

    fn best_move_on<E: Evaluation>(
        self,
        evaluation: E,
        position: &Position,
    ) -> Result<Option<Column>, SolveError> {
        let empty = empty_cells(position)?;
        if position.is_over() {
            return Ok(None);
        }
        if position.can_win_now() {
            let wins = position.moves().find(|(_, next)| next.winner().is_some());
            return Ok(wins.map(|(column, _)| column));
        }
        let depth = self.search.depth.min(empty - 1);
        if self.solve::<E>(depth + 1, position)?.is_some()
            && let Some(best) = self.ask(|query| query.best_move(position))?
        {
            return Ok(best);
        }
        with_isa!(self.search.backend, isa => {
            Search::new(isa, evaluation, depth, self.stop()).run(|search| search.best_move(position))
        })
    }

    fn stop(self) -> Stop<'a> {
        self.query.map(Query::stop).unwrap_or_default()
    }

    /// The value that the solver finds, if it can replace a search of `plies`. It can when
    /// that search would reach the end of every game. A draw is an exception under a caller's
    /// heuristic, which may give full boards any value.
    fn solve<E: Evaluation>(
        self,
        plies: u32,
        position: &Position,
    ) -> Result<Option<i32>, SolveError> {
        if (plies as usize) < position.empty_count() || !position.fits_a_game() {
            return Ok(None);
        }
        let Some(outcome) = self.ask(|query| query.outcome(position))? else { return Ok(None) };
        let sign = outcome as i32;
        Ok((sign != 0 || E::BUILT_IN).then_some(sign * WIN))
    }

    /// The solver's answer, or `None` if it lacks memory. The ordinary search then finds the same.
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

/// Counts the empty cells, and refuses any board but the standard one.
fn empty_cells(position: &Position) -> Result<u32, SolveError> {
    let is_standard = position.size() == Size::STANDARD;
    is_standard.then(|| position.empty_count() as u32).ok_or(SolveError::OtherBoard)
}

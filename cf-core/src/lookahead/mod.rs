//! The course's computer player: negamax to a fixed depth, on a heuristic.

mod cache;
mod gains;
pub(crate) mod heuristic;
mod leaves;
mod order;
mod query;
mod search;

use crate::simd::Backend;
use crate::{Column, Position, Query, SolveError};
pub use query::LookaheadQuery;

/// A search to a fixed depth. Its answers are exactly those of plain negamax.
///
/// A depth that reaches the end of the game is handed to an exact solver, so the slow depths are
/// those just short of it. That is the [shared solver](crate::Solver::with_shared), unless you give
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
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    depth: u32,
    backend: Backend,
}

impl Lookahead {
    /// The value of a win that is forced within the depth. Heuristics are clamped to less.
    pub const WIN: i32 = 1_000_000;

    /// A search of `depth` plies. Any depth of 42 or more reaches the end of the game.
    pub fn new(depth: u32) -> Self {
        Self { depth, backend: Backend::best() }
    }

    /// The same search with the solver of `query`, which can also stop it.
    pub fn using(self, query: Query<'_>) -> LookaheadQuery<'_> {
        LookaheadQuery::new(self, Some(query))
    }

    /// The value for the mover on [`Board::heuristic`](crate::Board::heuristic), clamped to
    /// `alpha..=beta`. An empty window gives `alpha`.
    ///
    /// With nothing to search, at depth 0 or in a finished game, the window is ignored: a board
    /// with a winner is `-WIN`, and any other has its heuristic value.
    pub fn value(&self, position: &Position, alpha: i32, beta: i32) -> i32 {
        finished(self.unstoppable().value(position, alpha, beta))
    }

    /// [`value`](Self::value) on another heuristic, which rates a position for its mover. It is
    /// also told the column just played, unless it is asked about `position` itself. It must
    /// depend on nothing else.
    pub fn value_with(
        &self,
        position: &Position,
        alpha: i32,
        beta: i32,
        heuristic: &dyn Fn(&Position, Option<Column>) -> i32,
    ) -> i32 {
        finished(self.unstoppable().value_with(position, alpha, beta, heuristic))
    }

    /// The best move, where each move is valued by a search of the full depth after it, or `None`
    /// in a finished game. Faster wins and slower losses are better; ties go to the first of
    /// [`Position::moves`].
    pub fn best_move(&self, position: &Position) -> Option<Column> {
        finished(self.unstoppable().best_move(position))
    }

    /// [`best_move`](Self::best_move) on a heuristic as in [`value_with`](Self::value_with).
    pub fn best_move_with(
        &self,
        position: &Position,
        heuristic: &dyn Fn(&Position, Option<Column>) -> i32,
    ) -> Option<Column> {
        finished(self.unstoppable().best_move_with(position, heuristic))
    }

    fn unstoppable(self) -> LookaheadQuery<'static> {
        LookaheadQuery::new(self, None)
    }
}

fn finished<T>(answer: Result<T, SolveError>) -> T {
    answer.expect("only a caller's query can stop a search")
}

#[cfg(test)]
mod tests;

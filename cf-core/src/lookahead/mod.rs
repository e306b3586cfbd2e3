//! The course's computer player: negamax to a fixed depth, on a heuristic.

mod cache;
mod gains;
pub(crate) mod heuristic;
mod leaves;
mod order;
mod search;

use crate::simd::{Backend, with_isa};
use crate::{Column, Position, Query, Solver};
use leaves::{BuiltIn, Custom, Leaves};
use search::Search;

/// A search to a fixed depth. Its answers are exactly those of plain negamax.
///
/// A depth that reaches the end of the game is handed to [`Solver::shared`], so the slow depths
/// are those just short of it.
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

    /// The value for the mover on [`Board::heuristic`](crate::Board::heuristic), clamped to
    /// `alpha..=beta`. An empty window gives `alpha`.
    ///
    /// With nothing to search, at depth 0 or in a finished game, the window is ignored: a board
    /// with a winner is `-WIN`, and any other has its heuristic value.
    pub fn value(&self, position: &Position, alpha: i32, beta: i32) -> i32 {
        self.value_on(BuiltIn, position, alpha, beta)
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
        self.value_on(Custom(heuristic), position, alpha, beta)
    }

    /// The best move, where each move is valued by a search of the full depth after it, or `None`
    /// in a finished game. Faster wins and slower losses are better; ties go to the first of
    /// [`Position::moves`].
    pub fn best_move(&self, position: &Position) -> Option<Column> {
        self.best_move_on(BuiltIn, position)
    }

    /// [`best_move`](Self::best_move) on a heuristic as in [`value_with`](Self::value_with).
    pub fn best_move_with(
        &self,
        position: &Position,
        heuristic: &dyn Fn(&Position, Option<Column>) -> i32,
    ) -> Option<Column> {
        self.best_move_on(Custom(heuristic), position)
    }

    fn value_on(self, leaves: impl Leaves, position: &Position, alpha: i32, beta: i32) -> i32 {
        let depth = self.depth.min(position.empty_cells());
        if position.board().has_winner() {
            return -Self::WIN;
        }
        if depth > 0 && alpha >= beta {
            return alpha;
        }
        if depth > 0
            && let Some(value) = self.solved_value(leaves, position)
        {
            return value.clamp(alpha, beta);
        }
        // All wins count the same here, so a window no wider than that saves telling them apart.
        let low = alpha.clamp(-Self::WIN, Self::WIN - 1);
        let high = beta.clamp(1 - Self::WIN, Self::WIN);
        let value = with_isa!(self.backend, isa => {
            Search::new(isa, leaves, depth).value(position, None, low, high)
        });
        if depth == 0 { value } else { value.clamp(-Self::WIN, Self::WIN).clamp(alpha, beta) }
    }

    fn best_move_on(self, leaves: impl Leaves, position: &Position) -> Option<Column> {
        if let Some((column, _)) = position.moves().find(|(_, next)| next.board().has_winner()) {
            return Some(column);
        }
        let depth = self.depth.min(position.empty_cells().checked_sub(1)?);
        self.solved_move(leaves, position).or_else(
            || with_isa!(self.backend, isa => Search::new(isa, leaves, depth).best_move(position)),
        )
    }

    /// The solver, if a search of `plies` sees the end of every game.
    fn solver(plies: u32, position: &Position) -> Option<Query<'static>> {
        if plies >= position.empty_cells() { Solver::shared().map(Solver::query) } else { None }
    }

    fn solved_value<L: Leaves>(self, _: L, position: &Position) -> Option<i32> {
        let sign = Self::solver(self.depth, position)?.outcome(position).ok()? as i32;
        (sign != 0 || L::BUILT_IN).then_some(sign * Self::WIN)
    }

    fn solved_move<L: Leaves>(self, leaves: L, position: &Position) -> Option<Column> {
        let deeper = Self { depth: self.depth.saturating_add(1), ..self };
        deeper.solved_value(leaves, position)?;
        Self::solver(deeper.depth, position)?.best_move(position).ok()?
    }
}

#[cfg(test)]
mod tests;

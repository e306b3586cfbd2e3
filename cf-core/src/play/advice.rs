//! What can be said about a position's moves without keeping a player waiting.

use super::budget::{limited, needs_exact, simulations};
use crate::rules::{ByColumn, Column, Outcome, Position};
use crate::solver::{Bounds, Chances, Query, SolveError};

/// A move that the computer has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where to play.
    pub column: Column,
    /// Whether it was meant to be perfect, but the position was too hard to prove that.
    pub is_estimate: bool,
}

/// What each column is worth. On the standard board all of it is exact. On others the solver gets a
/// fixed number of nodes, a fraction of a second's worth, and a network estimates the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The mover's score after each column from left to right, or `None` where there is no move.
    pub columns: ByColumn<Bounds>,
    /// The best move, or `None` in a finished game.
    pub best: Option<Move>,
    /// Each move with the mover's chances, the best first. It is empty if no estimate was needed.
    pub(super) estimates: Vec<(Column, Chances)>,
}

impl Advice {
    /// The advice for the player to move.
    ///
    /// # Errors
    /// If the query is stopped, or no game has the position.
    pub fn on(position: &Position, query: Query) -> Result<Self, SolveError> {
        Self::with_effort(position, query, simulations(position))
    }

    pub(super) fn with_effort(
        position: &Position,
        query: Query,
        simulations: u64,
    ) -> Result<Self, SolveError> {
        let size = position.size();
        let columns = limited(query, size, size.width()).column_bounds(position)?;
        let is_exact = columns.iter().flatten().all(|bounds| bounds.exact().is_some());
        if query.stop().is_due() || (needs_exact(query, size) && !is_exact) {
            return Err(SolveError::Cancelled);
        }
        Self::estimate(position, columns, query, simulations)
    }

    /// The advice after a search of your own. `columns` must be what [`Query::column_bounds`] gave
    /// for this position. What they leave open is estimated, in a fraction of a second. Where that
    /// happens to prove more, the bounds get narrower.
    ///
    /// # Errors
    /// If the query is stopped.
    ///
    /// # Panics
    /// If `columns` is for a narrower board.
    pub fn given(
        position: &Position,
        columns: ByColumn<Bounds>,
        query: Query,
    ) -> Result<Self, SolveError> {
        Self::estimate(position, columns, query, simulations(position))
    }

    fn estimate(
        position: &Position,
        columns: ByColumn<Bounds>,
        query: Query,
        simulations: u64,
    ) -> Result<Self, SolveError> {
        let mut advice = Self { columns, best: None, estimates: Vec::new() };
        if advice.columns.iter().flatten().any(|bounds| bounds.outcome().is_none()) {
            advice.estimates = query.chances(position, &advice.columns, simulations)?;
        }
        for (column, chances) in &advice.estimates {
            let bounds = &mut advice.columns[column.index()];
            *bounds = bounds.map(|bounds| bounds.clamped(chances.proved()));
        }
        let moves = || position.moves().map(|(column, _)| column);
        let proved = moves().find(|&column| advice.is_best(column));
        // A proved win is better than any estimate, and a proved loss worse. Of two such wins the
        // faster is better, and of two such losses the slower. If they tie, the other bound decides.
        let rank = |column: &Column| {
            let bounds = advice.columns[column.index()].unwrap_or(Bounds::ANY);
            let place = advice.estimates.iter().position(|(other, _)| other == column);
            let (lower, upper) = (bounds.lower().get(), bounds.upper().get());
            let hope = bounds.outcome().map_or(0, |_| lower + upper);
            (-lower.max(0), -upper.min(0), -hope, place)
        };
        let best = proved.or_else(|| moves().min_by_key(rank));
        advice.best = best.map(|column| Move { column, is_estimate: proved.is_none() });
        Ok(advice)
    }

    /// The mover's estimated chances after a column. It is `None` if the result is proved, or if the
    /// column is no legal move.
    pub fn chances(&self, column: Column) -> Option<Chances> {
        let is_open = (*self.columns.get(column.index())?)?.outcome().is_none();
        let found = self.estimates.iter().find(|&&(other, _)| is_open && other == column);
        found.map(|&(_, chances)| chances)
    }

    /// Those [`chances`](Self::chances) as [one outcome](Chances::outcome).
    pub fn guess(&self, column: Column) -> Option<Outcome> {
        self.chances(column).map(Chances::outcome)
    }

    /// The points that the mover can expect after a legal move, from 0 for a loss to 1 for a win.
    pub(super) fn points(&self, column: Column) -> f64 {
        let outcome = self.columns[column.index()].and_then(Bounds::outcome);
        let proved = outcome.map_or(0.0, |outcome| f64::from(outcome as i32 + 1) / 2.0);
        self.chances(column).map_or(proved, Chances::points)
    }

    /// The best moves of both players to the end of the game, or `None` if that is too hard to prove.
    pub fn best_line(position: &Position, query: Query) -> Option<Vec<Column>> {
        limited(query, position.size(), 1).best_line(position).ok()
    }

    /// Whether a column is proved to be as good as any other.
    pub fn is_best(&self, column: Column) -> bool {
        let Some(&Some(own)) = self.columns.get(column.index()) else { return false };
        let mut others =
            self.columns.iter().enumerate().filter(|&(index, _)| index != column.index());
        others.all(|(_, theirs)| theirs.is_none_or(|theirs| theirs.upper() <= own.lower()))
    }

    /// Only the best move. On the standard board that is much quicker than all columns.
    ///
    /// # Errors
    /// As [`on`](Self::on).
    pub fn hint(position: &Position, query: Query) -> Result<Option<Move>, SolveError> {
        if !needs_exact(query, position.size()) {
            return Ok(Self::on(position, query)?.best);
        }
        Ok(query.best_move(position)?.map(|column| Move { column, is_estimate: false }))
    }
}

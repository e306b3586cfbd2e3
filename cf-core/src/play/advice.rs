//! What can be said about a position's moves without keeping a player waiting.

use super::budget::{limited, needs_exact, nodes};
use super::estimate;
use crate::rules::{ByColumn, Column, Outcome, Position};
use crate::solver::{Bounds, Query, SolveError};

/// The depth of the search for an estimate, unless it runs out of nodes first.
const DEPTH: u32 = 9;
/// A difference between estimates that is taken to decide a game. A threat is worth 100.
pub(super) const DECISIVE: i32 = 150;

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
/// fixed number of nodes, a fraction of a second's worth, and a short search guesses the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The mover's score after each column from left to right, or `None` where there is no move.
    pub columns: ByColumn<Bounds>,
    /// The best move, or `None` in a finished game.
    pub best: Option<Move>,
    /// Each move's value for the mover, unless all that matters is proved.
    guesses: Vec<(Column, i32)>,
}

impl Advice {
    /// The advice for the player to move.
    ///
    /// # Errors
    /// If the query is stopped, or no game has the position.
    pub fn on(position: &Position, query: Query) -> Result<Self, SolveError> {
        let size = position.size();
        let columns = limited(query, size, size.width()).column_bounds(position)?;
        let known: Vec<_> = position
            .moves()
            .filter_map(|(column, _)| Some((column, columns[column.index()]?)))
            .collect();
        if query.stop().is_due()
            || (needs_exact(query, size)
                && known.iter().any(|(_, bounds)| bounds.exact().is_none()))
        {
            return Err(SolveError::Cancelled);
        }
        let advice = Self { columns, best: None, guesses: Vec::new() };
        let proved = known.iter().find(|(column, _)| advice.is_best(*column));
        let proved = proved.map(|&(column, _)| Move { column, is_estimate: false });
        if proved.is_some() && known.iter().all(|(_, bounds)| bounds.outcome().is_some()) {
            return Ok(Self { best: proved, ..advice });
        }
        // Proofs outrank guesses. A proved win or draw is better than an unknown result, and an
        // unknown result is better than a proved loss. The guess only breaks the remaining ties.
        let guesses = estimate::values(position, DEPTH, nodes(size) / 3);
        let rank = |&&(column, guess): &&(Column, i32)| {
            advice.columns[column.index()]
                .map(|bounds| (bounds.lower().get().max(-1), bounds.upper().get().min(0), guess))
        };
        let best = guesses
            .iter()
            .rev()
            .max_by_key(rank)
            .map(|&(column, _)| Move { column, is_estimate: true });
        Ok(Self { best: proved.or(best), guesses, ..advice })
    }

    /// The estimated result of a column for the mover. It is `None` if the result is proved, or if
    /// the column is no legal move.
    pub fn guess(&self, column: Column) -> Option<Outcome> {
        let bounds =
            (*self.columns.get(column.index())?).filter(|known| known.outcome().is_none())?;
        let outcome = match self.value(column) {
            DECISIVE.. => Outcome::Win,
            value if value <= -DECISIVE => Outcome::Loss,
            _ => Outcome::Draw,
        };
        Some(outcome.clamp(bounds.lower().outcome(), bounds.upper().outcome()))
    }

    pub(super) fn value(&self, wanted: Column) -> i32 {
        self.guesses.iter().find(|&&(column, _)| column == wanted).map_or(0, |&(_, value)| value)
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

//! What can be said about a position's moves without keeping a player waiting.

use super::estimate;
use crate::any::{self, Bounds, Column, Position, Size};
use crate::{Query, SolveError};

/// How far an estimate looks, if its nodes last.
const DEPTH: u32 = 9;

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
    pub columns: Vec<Option<Bounds>>,
    /// The best move, or `None` in a finished game.
    pub best: Option<Move>,
    /// If the best move is not proved, each move's value for the mover.
    pub(super) guesses: Vec<(Column, i32)>,
}

/// The nodes for one answer. Each costs more on a board of two words, and with long lines.
pub(super) fn nodes(size: Size) -> u64 {
    let cost = size.bits().div_ceil(64) * size.width().div_ceil(4).max(2) * size.connect().max(4);
    6_000_000 / cost as u64
}

/// The solver, with a limit on other boards. That is for one position of `among`.
pub(super) fn limited(query: Query<'_>, size: Size, among: usize) -> any::Query<'_> {
    let most = if size == Size::STANDARD { u64::MAX } else { nodes(size) / among as u64 };
    any::Query::from(query).within(most)
}

impl Advice {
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
            || (size == Size::STANDARD && known.iter().any(|(_, bounds)| bounds.exact().is_none()))
        {
            return Err(SolveError::Cancelled);
        }
        let beats_all = |&&(column, own): &&(Column, Bounds)| {
            known.iter().all(|&(other, theirs)| other == column || theirs.upper() <= own.lower())
        };
        if let Some(&(column, _)) = known.iter().find(beats_all) {
            return Ok(Self {
                columns,
                best: Some(Move { column, is_estimate: false }),
                guesses: Vec::new(),
            });
        }
        // What is proved comes first: the surest win, or a sure draw before a doubt, and any doubt
        // before a loss. Only then does the guess count.
        let guesses = estimate::values(position, DEPTH, nodes(size) / 3);
        let merit = |&&(column, guess): &&(Column, i32)| {
            columns[column.index()]
                .map(|bounds| (bounds.lower().get().max(-1), bounds.upper().get().min(0), guess))
        };
        let best = guesses
            .iter()
            .rev()
            .max_by_key(merit)
            .map(|&(column, _)| Move { column, is_estimate: true });
        Ok(Self { columns, best, guesses })
    }

    /// Only the best move. On the standard board that is much quicker than all columns.
    ///
    /// # Errors
    /// As [`on`](Self::on).
    pub fn hint(position: &Position, query: Query) -> Result<Option<Move>, SolveError> {
        if position.size() != Size::STANDARD {
            return Ok(Self::on(position, query)?.best);
        }
        Ok(any::Query::from(query)
            .best_move(position)?
            .map(|column| Move { column, is_estimate: false }))
    }
}

//! The value of each move of a game.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Accuracy, Advice, advice};
use crate::any::{Bounds, Column, Game, Position};
use crate::{Player, Query, SolveError};

/// What one move did to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Counted from 1, over both players' moves.
    pub number: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub column: Column,
    /// The player's score before the move.
    pub before: Bounds,
    /// The same player's score after it.
    pub after: Bounds,
    /// The best move, if the one played was a mistake: it gave away a win or a draw.
    pub better: Option<Column>,
    /// Whether it is only a guess that the move was, or was not, a mistake.
    pub is_estimate: bool,
}

/// A game with a verdict on each move.
///
/// ```
/// use cf_core::any::{Size, parse};
/// use cf_core::notation::Numbering;
/// use cf_core::play::Review;
/// use cf_core::Solver;
///
/// # #[cfg(feature = "book")] {
/// let game = parse("4455667", Size::STANDARD, Numbering::FromOne)?.to_game().unwrap();
/// let review = Review::of(&game, Solver::new(16)?.query(), || ())?;
/// assert_eq!(Vec::from_iter(review.mistakes().map(|verdict| verdict.number)), [3, 4]);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// One for each move.
    pub verdicts: Vec<Verdict>,
    /// The position after the last move.
    pub end: Position,
    /// For the player who is to move at the end.
    pub end_score: Bounds,
}

impl Verdict {
    /// The verdict on a game's last move alone, or `None` if it has no move.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn on_last_move(game: &Game, query: Query) -> Result<Option<Self>, SolveError> {
        let (mut earlier, end) = (game.clone(), game.position());
        let Some(column) = earlier.undo() else { return Ok(None) };
        let after = -advice::limited(query, end.size(), 1).bounds(end)?;
        let verdict = Self::on(earlier.position(), column, after, query)?;
        if query.stop().is_due() { Err(SolveError::Cancelled) } else { Ok(Some(verdict)) }
    }

    fn on(
        position: &Position,
        column: Column,
        after: Bounds,
        query: Query,
    ) -> Result<Self, SolveError> {
        let size = position.size();
        // The player could do at least as well as with the move that was made.
        let before = advice::limited(query, size, 1)
            .bounds(position)?
            .clamped(Bounds { upper: Bounds::ANY.upper, ..after });
        let (number, player) = (position.disc_count() + 1, position.mover());
        let verdict =
            Self { number, player, column, before, after, better: None, is_estimate: false };
        if after.lower().outcome() == before.upper().outcome() {
            return Ok(verdict);
        }
        if after.upper().outcome() < before.lower().outcome() {
            // The search that proved the better score has left its move in the table.
            let keeps = |(_, next): &(Column, Position)| {
                advice::limited(query, size, 1).is_at_most(next, -before.lower())
            };
            let better = position.moves().find(keeps).map(|(column, _)| column);
            let better = better.map_or_else(
                || Ok(Advice::hint(position, query)?.map(|best| best.column)),
                |column| Ok(Some(column)),
            )?;
            return Ok(Self { better, ..verdict });
        }
        let advice = Advice::on(position, query)?;
        let is_better = |&best: &Column| {
            let hope = advice.columns[best.index()].map(|bounds| bounds.upper().outcome());
            best != column
                && (hope > Some(after.upper().outcome())
                    || advice.value(best) - advice.value(column) >= advice::DECISIVE)
        };
        Ok(Self {
            better: advice.best.map(|best| best.column).filter(is_better),
            is_estimate: true,
            ..verdict
        })
    }
}

impl Review {
    /// Judges every move of a game, and calls `step` after each. On the standard board all is exact,
    /// and on others what can be solved in a fraction of a second.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn of(game: &Game, query: Query, mut step: impl FnMut()) -> Result<Self, SolveError> {
        let (mut game, end, mut verdicts) = (game.clone(), *game.position(), Vec::new());
        // A caller's condition may be true only once, so it is remembered.
        let heard = AtomicBool::new(false);
        let is_stopped = || heard.fetch_or(query.stop().is_due(), Relaxed) || heard.load(Relaxed);
        let query = query.stop_when(&is_stopped);
        let end_score = advice::limited(query, end.size(), 1).bounds(&end)?;
        let mut after = -end_score;
        // Backwards, so that each search finds the later ones in the table.
        while let Some(column) = game.undo().filter(|_| !heard.load(Relaxed)) {
            let verdict = Verdict::on(game.position(), column, after, query)?;
            verdicts.push(verdict);
            after = -verdict.before;
            step();
        }
        verdicts.reverse();
        if heard.load(Relaxed) {
            Err(SolveError::Cancelled)
        } else {
            Ok(Self { verdicts, end, end_score })
        }
    }

    /// The moves that gave away a win or a draw.
    pub fn mistakes(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.better.is_some())
    }

    /// For the first and the second player, over the moves that are judged exactly.
    pub fn accuracy(&self) -> [Accuracy; 2] {
        let mut both = [Accuracy::default(); 2];
        for verdict in self.verdicts.iter().filter(|verdict| !verdict.is_estimate) {
            both[verdict.player as usize] += Accuracy::of_move(verdict.better.is_none());
        }
        both
    }

    /// The first player's score before each move, and at the end.
    pub fn values(&self) -> Vec<Bounds> {
        let before = self.verdicts.iter().map(|verdict| (verdict.player, verdict.before));
        let all = before.chain([(self.end.mover(), self.end_score)]);
        all.map(|(player, score)| if player == Player::One { score } else { -score }).collect()
    }
}

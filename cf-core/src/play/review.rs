//! The exact value of each move of a game.

use super::Accuracy;
use crate::{Column, Game, Player, Position, Query, Score, SolveError};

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
    pub before: Score,
    /// The same player's score after it.
    pub after: Score,
    /// The best move, if the one played was a mistake: it gave away a win or a draw.
    pub better: Option<Column>,
}

/// A game with a verdict on each move.
///
/// ```
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::play::Review;
/// use cf_core::Solver;
///
/// # #[cfg(feature = "book")] {
/// let game = parse("4455667", Numbering::FromOne)?.to_game().unwrap();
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
    pub end_score: Score,
}

impl Review {
    /// Solves every position of a game, and calls `step` after each move.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn of(game: &Game, query: Query, mut step: impl FnMut()) -> Result<Self, SolveError> {
        let (mut game, end, mut verdicts) = (game.clone(), *game.position(), Vec::new());
        let end_score = query.score(&end)?;
        let mut after = -end_score;
        // Backwards, so that each search finds the later ones in the table.
        while let Some(column) = game.undo() {
            let position = game.position();
            let before = query.score(position)?;
            let is_mistake = after.outcome() != before.outcome();
            verdicts.push(Verdict {
                number: game.moves().len() + 1,
                player: position.mover(),
                column,
                before,
                after,
                better: if is_mistake { query.best_move(position)? } else { None },
            });
            after = -before;
            step();
        }
        verdicts.reverse();
        Ok(Self { verdicts, end, end_score })
    }

    /// The moves that gave away a win or a draw.
    pub fn mistakes(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.better.is_some())
    }

    /// For the first and the second player.
    pub fn accuracy(&self) -> [Accuracy; 2] {
        let mut both = [Accuracy::default(); 2];
        for verdict in &self.verdicts {
            both[verdict.player as usize] += Accuracy::of_move(verdict.better.is_none());
        }
        both
    }

    /// The first player's score before each move, and at the end.
    pub fn values(&self) -> Vec<i32> {
        let before = self.verdicts.iter().map(|verdict| (verdict.player, verdict.before));
        let all = before.chain([(self.end.mover(), self.end_score)]);
        all.map(|(player, score)| if player == Player::One { score } else { -score }.get())
            .collect()
    }
}

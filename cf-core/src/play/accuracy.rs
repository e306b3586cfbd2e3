//! How many of a player's moves were right.

use std::ops::AddAssign;

use crate::rules::Game;
use crate::solver::{Query, SolveError};

/// A count of moves, and of those that kept the exact result: a win stayed a win, a draw a draw.
/// In a lost position every move does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    kept: u64,
    moves: u64,
}

impl Accuracy {
    /// The accuracy of the first and the second player, leaving out the first `given` moves. This is
    /// quicker
    /// than a [`Review`](super::Review), since it only asks who wins, but it never settles for an estimate.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn of(game: &Game, given: usize, query: Query) -> Result<[Self; 2], SolveError> {
        let (mut game, mut both) = (game.clone(), [Self::default(); 2]);
        let mut after = query.outcome(game.position())? as i32;
        // Backwards, so that each search finds the later ones in the table.
        while game.moves().len() > given && game.undo().is_some() {
            // After a move that leaves the opponent lost, the mover was plainly winning.
            let before = if after < 0 { 1 } else { query.outcome(game.position())? as i32 };
            both[game.position().mover() as usize] += Self::of_move(before == -after);
            after = before;
        }
        Ok(both)
    }

    pub(super) fn of_move(kept: bool) -> Self {
        Self { kept: kept.into(), moves: 1 }
    }

    /// How many moves there were.
    pub fn moves(self) -> u64 {
        self.moves
    }

    /// How many of them kept the result.
    pub fn kept(self) -> u64 {
        self.kept
    }

    /// The share of the moves that kept the result, from 0 to 100, or `None` without a move.
    pub fn percent(self) -> Option<f64> {
        (self.moves > 0).then(|| 100.0 * self.kept as f64 / self.moves as f64)
    }
}

impl AddAssign for Accuracy {
    fn add_assign(&mut self, other: Self) {
        self.kept += other.kept;
        self.moves += other.moves;
    }
}

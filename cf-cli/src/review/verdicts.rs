//! The exact value of each move of a game.

use cf_core::{Column, Game, Player, Position, Query, Score, SolveError};

pub struct Verdict {
    pub number: usize,
    pub player: Player,
    pub column: Column,
    /// The player's score before the move, and after it.
    pub before: Score,
    pub after: Score,
    /// The best move, if the one played changed the result.
    pub better: Option<Column>,
}

pub struct Review {
    pub verdicts: Vec<Verdict>,
    pub end: Position,
    /// For the player who is to move at the end.
    pub end_score: Score,
}

impl Review {
    /// `step` is called after each move.
    pub fn of(game: &Game, query: Query, step: impl Fn()) -> Result<Self, SolveError> {
        let (mut game, end, mut verdicts) = (game.clone(), *game.position(), Vec::new());
        let end_score = query.score(&end)?;
        let mut after = -end_score;
        // Backwards, so that each search finds the later ones in the table.
        while let Some(column) = game.undo() {
            let position = game.position();
            let before = query.score(position)?;
            let better = if after.outcome() == before.outcome() {
                None
            } else {
                query.best_move(position)?
            };
            verdicts.push(Verdict {
                number: game.moves().len() + 1,
                player: position.mover(),
                column,
                before,
                after,
                better,
            });
            after = -before;
            step();
        }
        verdicts.reverse();
        Ok(Self { verdicts, end, end_score })
    }

    /// The first player's score before each move, and at the end.
    pub fn values(&self) -> Vec<i32> {
        let all = self
            .verdicts
            .iter()
            .map(|verdict| (verdict.player, verdict.before))
            .chain([(self.end.mover(), self.end_score)]);
        all.map(|(player, score)| if player == Player::One { score.get() } else { -score.get() })
            .collect()
    }
}

//! Varied and fair positions from which two programs start their games.

use std::collections::HashSet;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::budget::limited;
use super::random::quiet_moves;
use crate::rules::{Game, Outcome, Position, Size};
use crate::solver::{Query, SolveError};

/// So many attempts in a row without a new opening mean that hardly any is left.
const PATIENCE: usize = 2000;

/// Six random moves, after which perfect play draws and no move loses at once. On a board that is too
/// large to solve, it is enough that a short search finds no win for either player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The moves.
    pub game: Game,
    /// A seed for the random choices of the players.
    pub seed: u64,
}

impl Opening {
    /// How many moves an opening has.
    pub const MOVES: usize = 6;

    /// `count` openings, or none if the board has none. No position comes twice, not even mirrored,
    /// until hardly any new one is left. Then the list starts again with other seeds.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn list(
        size: Size,
        count: usize,
        query: Query,
        seed: u64,
    ) -> Result<Vec<Self>, SolveError> {
        let (rng, mut seen) = (&mut Pcg64::seed_from_u64(seed), HashSet::new());
        let (mut games, mut failures) = (Vec::new(), 0);
        while games.len() < count && failures < PATIENCE {
            failures += 1;
            let moves: Vec<_> =
                (0..Self::MOVES).filter_map(|_| size.columns().choose(rng)).collect();
            let Ok(game) = Game::from_moves(size, moves) else { continue };
            let position = game.position();
            if !seen.contains(&position.mirrored())
                && seen.insert(*position)
                && is_fair(position, query)?
            {
                failures = 0;
                games.push(game);
            }
        }
        let games = games.into_iter().cycle().take(count);
        Ok(games.map(|game| Self { game, seed: rng.random() }).collect())
    }
}

fn is_fair(position: &Position, query: Query) -> Result<bool, SolveError> {
    if position.is_over() || quiet_moves(position).count() < position.moves().count() {
        return Ok(false);
    }
    let bounds = limited(query, position.size(), 1).weak().bounds(position)?;
    if query.stop().is_due() {
        return Err(SolveError::Cancelled);
    }
    Ok(bounds.outcome().is_none_or(|outcome| outcome == Outcome::Draw))
}

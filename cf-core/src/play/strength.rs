//! Play of any strength between random and perfect.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::advice::Advice;
use super::budget::needs_exact;
use super::random::{quiet_game, quiet_moves, random_game};
use crate::rules::{Column, Game, Position, Score, Size};
use crate::solver::{Bounds, Query, SolveError};

/// How well the computer plays, from 0 for random to 1 for perfect. Each point of score that a move
/// gives away multiplies its probability by `1 - strength`. Where a board is too large to solve, a
/// move's estimated chances stand in for a score between -1 and 1.
///
/// ```
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::play::Strength;
/// use cf_core::{Column, Solver};
///
/// let (position, solver) = (*parse("121212", Numbering::FromOne)?.position(), Solver::new(1)?);
/// let strength = Strength::new(1.0).unwrap();
/// assert_eq!(strength.choose(&position, solver.query(), 7)?, Column::new(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Strength(f64);

impl Strength {
    /// It is `None` unless `strength` is 0 to 1.
    pub fn new(strength: f64) -> Option<Self> {
        (0.0..=1.0).contains(&strength).then_some(Self(strength))
    }

    /// A move, or `None` in a finished game.
    ///
    /// # Errors
    /// If the query is stopped, or no game has the position.
    pub fn choose(
        self,
        position: &Position,
        query: Query,
        seed: u64,
    ) -> Result<Option<Column>, SolveError> {
        self.among(position.moves(), position, query, &mut Pcg64::seed_from_u64(seed))
    }

    /// A game as from [`random_game`], in which both players have this strength.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn game(
        self,
        size: Size,
        discs: RangeInclusive<usize>,
        query: Query,
        seed: u64,
    ) -> Result<Option<Game>, SolveError> {
        if self.0 == 0.0 {
            return Ok(random_game(size, discs, seed));
        }
        quiet_game(size, discs, seed, |position, rng| {
            self.among(quiet_moves(position), position, query, rng)
        })
    }

    /// Draws a move and an amount of score that may be given away, until the move is within that
    /// amount. This gives the right probabilities without solving every move.
    fn among(
        self,
        moves: impl Iterator<Item = (Column, Position)>,
        position: &Position,
        query: Query,
        rng: &mut Pcg64,
    ) -> Result<Option<Column>, SolveError> {
        let moves: Vec<_> = moves.collect();
        if moves.len() < 2 || self.0 == 0.0 {
            return Ok(moves.choose(rng).map(|&(column, _)| column));
        }
        let is_exact = needs_exact(query, position.size());
        let advice = (!is_exact).then(|| Advice::on(position, query)).transpose()?;
        let best = match &advice {
            Some(advice) => {
                moves.iter().map(|&(column, _)| value(advice, column)).fold(f64::MIN, f64::max)
            }
            None => query.strong().score(position)?.get().into(),
        };
        while let Some(&(column, next)) = moves.choose(rng) {
            let allowed = libm::log(1.0 - rng.random::<f64>()) / libm::log1p(-self.0);
            let least = (best - allowed).max(-100.0);
            let is_within = match &advice {
                Some(advice) => value(advice, column) >= least,
                None => query.is_at_most(&next, -Score::new(least.ceil() as i32))?,
            };
            if is_within {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }
}

/// The mover's score after a legal move, or an estimate between -1 and 1.
fn value(advice: &Advice, column: Column) -> f64 {
    let proved =
        advice.columns[column.index()].map_or(0, |bounds| Bounds::nearest_to_draw(bounds).get());
    advice.chances(column).map_or(proved.into(), |chances| 2.0 * chances.points() - 1.0)
}

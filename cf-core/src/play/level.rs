//! How the computer chooses its moves.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::advice::{Advice, Move};
use super::{budget, heuristic};
use crate::course::Lookahead;
use crate::rules::{Column, Position, Size};
use crate::solver::{Query, SolveError};

/// How well the computer plays. It prints and parses as `1` to `5`, or `perfect`. On a board other
/// than the standard one, every level answers within about a second, with an estimate if need be.
///
/// ```
/// use cf_core::play::Level;
/// use cf_core::{Position, Solver};
///
/// let (level, solver) = ("4".parse::<Level>()?, Solver::new(1)?);
/// let mut position = Position::START;
/// while let Some(chosen) = level.choose(&position, solver.query(), 7)? {
///     position = position.play(chosen.column)?;
/// }
/// assert!(position.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win, but overlooks half of the threats.
    One,
    /// Sees two plies.
    Two,
    /// Sees four plies.
    Three,
    /// Sees eight plies.
    Four,
    /// Plays a fair opening, and perfectly once twelve discs are down.
    Five,
    /// Never errs, wins fastest and loses slowest.
    Perfect,
}

/// Text that names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is 1 to 5, or perfect")]
#[non_exhaustive]
pub struct UnknownLevel;

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] =
        &[Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Perfect];

    /// `1` to `5`, or `perfect`.
    pub fn name(self) -> &'static str {
        ["1", "2", "3", "4", "5", "perfect"][self as usize]
    }

    /// A move, or `None` in a finished game. It picks at random among moves that look about
    /// equally good. The choice depends only on `seed` and the position, so taking a move back and
    /// playing it again gets the same reply.
    ///
    /// # Errors
    /// If the query is stopped, or the solver is asked about a position that no game has.
    pub fn choose(
        self,
        position: &Position,
        query: Query,
        seed: u64,
    ) -> Result<Option<Move>, SolveError> {
        let discs = position.disc_count() as u64;
        let rng = &mut Pcg64::seed_from_u64(seed.wrapping_mul(64).wrapping_add(discs));
        let is_standard = position.size() == Size::STANDARD;
        // The plies that it sees after its own move, and how far chance may shift a move's value.
        let (depth, noise) = match self {
            Self::One => (u32::from(rng.random::<bool>()), 2000),
            Self::Two => (1, 200),
            Self::Three => (3, 60),
            Self::Four => (7, 15),
            Self::Five if discs < 12 && is_standard => (7, 10),
            Self::Five if discs < 12 => return quick_estimate(position, query, rng),
            Self::Five | Self::Perfect => return perfect(position, query, rng),
        };
        let search = Lookahead::new(depth).using(query);
        let value =
            |(column, next)| Ok((column, -search.value(&next, -Lookahead::WIN, Lookahead::WIN)?));
        let values: Vec<(Column, i32)> = if is_standard {
            position.moves().map(value).collect::<Result<_, _>>()?
        } else {
            heuristic::values(position, depth, budget::nodes(position.size()))
        };
        // Forced results get no noise, so that the fastest win or the slowest loss is always chosen.
        let shifted = |(column, value): (Column, i32)| {
            let chance = rng.random_range(0..noise);
            (if value.abs() < Lookahead::WIN { value + chance } else { value }, value, column)
        };
        let column = match values.into_iter().map(shifted).max() {
            // `value` does not say how fast a forced result is, but `best_move` takes that into account.
            Some((_, value, _)) if is_standard && value.abs() == Lookahead::WIN => {
                search.best_move(position)?
            }
            best => best.map(|(_, _, column)| column),
        };
        Ok(column.map(|column| Move { column, is_estimate: false }))
    }
}

/// Level 5's opening on other boards: a short estimate, which chance may shift by a tenth of a point.
fn quick_estimate(
    position: &Position,
    query: Query,
    rng: &mut Pcg64,
) -> Result<Option<Move>, SolveError> {
    let advice = Advice::with_effort(position, query, budget::simulations(position) / 50)?;
    if advice.best.is_none_or(|best| advice.chances(best.column).is_none()) {
        return Ok(advice.best);
    }
    let open = advice.estimates.iter().filter(|&&(column, _)| advice.chances(column).is_some());
    let shifted =
        open.map(|&(column, chances)| (chances.points() + rng.random_range(0.0..0.1), column));
    let best = shifted.max_by(|a, b| a.0.total_cmp(&b.0));
    Ok(best.map(|(_, column)| Move { column, is_estimate: true }))
}

fn perfect(position: &Position, query: Query, rng: &mut Pcg64) -> Result<Option<Move>, SolveError> {
    let columns = if budget::needs_exact(query, position.size()) {
        query.best_moves(position)?
    } else {
        let Advice { columns, best, .. } = Advice::on(position, query)?;
        let exact = |column: Column| columns[column.index()]?.exact();
        let Some(score) = best.filter(|best| !best.is_estimate).and_then(|best| exact(best.column))
        else {
            return Ok(best);
        };
        position.size().columns().filter(|&column| exact(column) == Some(score)).collect()
    };
    Ok(columns.choose(rng).map(|&column| Move { column, is_estimate: false }))
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let found = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.copied().ok_or(UnknownLevel)
    }
}

//! How the computer chooses its moves.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{Column, Lookahead, Position, Query, SolveError};

/// How well the computer plays. It prints and parses as `1` to `5`, or `perfect`.
///
/// ```
/// use cf_core::play::Level;
/// use cf_core::{Column, Position, Solver};
///
/// let (level, solver) = ("4".parse::<Level>()?, Solver::new(1)?);
/// let mut position = Position::START;
/// while let Some(column) = level.choose(&position, solver.query(), 7)? {
///     position = position.play(column)?;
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
    /// Sees eight plies at first, and plays perfectly once twelve discs are down.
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

    /// A move, or `None` in a finished game. Among moves that look about equally good, chance
    /// picks. It depends on `seed` and the position alone, so undoing does not change a game.
    ///
    /// # Errors
    /// If the query is stopped, or the solver is asked about a position that no game has.
    pub fn choose(
        self,
        position: &Position,
        query: Query,
        seed: u64,
    ) -> Result<Option<Column>, SolveError> {
        let discs = position.board().disc_count();
        let rng = &mut Pcg64::seed_from_u64(seed.wrapping_mul(64).wrapping_add(discs.into()));
        // The plies that it sees after its own move, and how far chance may shift a move's value.
        let (depth, noise) = match self {
            Self::One => (u32::from(rng.random::<bool>()), 2000),
            Self::Two => (1, 200),
            Self::Three => (3, 60),
            Self::Four => (7, 15),
            Self::Five if discs < 12 => (7, 10),
            Self::Five | Self::Perfect => {
                return Ok(query.best_moves(position)?.choose(rng).copied());
            }
        };
        let (search, mut best) = (Lookahead::new(depth).using(query), None);
        for (column, next) in position.moves() {
            let value = -search.value(&next, -Lookahead::WIN, Lookahead::WIN)?;
            best = best.max(Some((value + rng.random_range(0..noise), value, column)));
        }
        match best {
            // All forced results have one value, but the fastest win or slowest loss is wanted.
            Some((_, value, _)) if value.abs() == Lookahead::WIN => search.best_move(position),
            best => Ok(best.map(|(_, _, column)| column)),
        }
    }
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

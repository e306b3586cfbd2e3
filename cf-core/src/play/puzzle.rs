//! Positions with exactly one winning move.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::random::{quiet_moves, random_game};
use crate::rules::{Column, Game, Outcome, Size};
use crate::solver::{Query, SolveError};

/// A position that takes the solver more nodes is skipped, so that a puzzle is found quickly.
const NODES: u64 = 200_000;

/// How far a puzzle's win lies ahead, in moves of the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Two.
    Easy,
    /// Three or four.
    Medium,
    /// Five to seven.
    Hard,
    /// Eight or more.
    Expert,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

/// A position in which one move wins and no other does. That move neither wins at once nor is forced.
///
/// ```
/// use cf_core::Solver;
/// use cf_core::play::{Difficulty, Puzzle};
///
/// let solver = Solver::new(16)?;
/// let puzzle = Puzzle::new(Difficulty::Easy, 1, solver.query())?;
/// assert_eq!(puzzle.moves_to_win, 2);
/// assert_eq!(Puzzle::after(&puzzle.game, solver.query())?, Some(puzzle));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The moves that lead to the position.
    pub game: Game,
    /// The winning move.
    pub solution: Column,
    /// How many discs the winner plays against the best defence, this one included.
    pub moves_to_win: u32,
}

impl Puzzle {
    /// A puzzle on the standard board. The same seed gives the same one from a fresh solver.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn new(difficulty: Difficulty, seed: u64, query: Query) -> Result<Self, SolveError> {
        let mut rng = Pcg64::seed_from_u64(seed);
        while !query.stop().is_due() {
            if let Some(game) = random_game(Size::STANDARD, 15..=26, rng.random())
                && let Some(puzzle) = Self::within(NODES, &game, query)?
                && puzzle.difficulty() == difficulty
            {
                return Ok(puzzle);
            }
        }
        Err(SolveError::Cancelled)
    }

    /// The puzzle at the end of a game, or `None` if the position is not a puzzle or takes the solver
    /// too long.
    ///
    /// # Errors
    /// If there is no memory for the solver.
    pub fn after(game: &Game, query: Query) -> Result<Option<Self>, SolveError> {
        // A puzzle from `new` must be accepted here. The solver's table may have helped to find it,
        // so this limit is far higher.
        Self::within(50 * NODES, game, query)
    }

    fn within(nodes: u64, game: &Game, query: Query) -> Result<Option<Self>, SolveError> {
        let (position, query) = (game.position(), query.strong().node_limit(nodes));
        if position.can_win_now() || quiet_moves(position).count() < 2 {
            return Ok(None);
        }
        let mut winning = None;
        for (column, next) in quiet_moves(position) {
            match query.weak().bounds(&next)?.outcome() {
                Some(Outcome::Loss) if winning.is_none() => winning = Some((column, next)),
                Some(Outcome::Loss) | None => return Ok(None),
                Some(_) => {}
            }
        }
        let Some((solution, next)) = winning else { return Ok(None) };
        let moves = query.bounds(&next)?.exact().and_then(|score| position.moves_to_win(-score));
        Ok(moves.map(|moves_to_win| Self { game: game.clone(), solution, moves_to_win }))
    }

    /// How hard it is.
    pub fn difficulty(&self) -> Difficulty {
        match self.moves_to_win {
            ..=2 => Difficulty::Easy,
            3..=4 => Difficulty::Medium,
            5..=7 => Difficulty::Hard,
            8.. => Difficulty::Expert,
        }
    }
}

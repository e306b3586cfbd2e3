//! The reason for a position's result, or the first one on its best line.

use super::proof::Reason;
use crate::play::advice::Advice;
use crate::play::budget::limited;
use crate::play::review::Verdict;
use crate::rules::{Column, Outcome, Player, Position};
use crate::solver::{Query, SolveError};

const BOTH: [Player; 2] = [Player::One, Player::Two];

/// Why a position has its result. For a loss that is the opponent's reason.
///
/// ```
/// use cf_core::Solver;
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::play::Explanation;
///
/// let position = *parse("44556", Numbering::FromOne)?.position();
/// let explanation = Explanation::of(&position, Solver::new(1)?.query())?.unwrap();
/// assert!(explanation.in_words(["Red", "Yellow"]).starts_with("Red wins. Red has two threats"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position that is explained.
    pub position: Position,
    /// Best moves that lead from there to the reason. If there are any, the reason covers only this one
    /// line, and says nothing about other moves.
    pub best_line: Vec<Column>,
    /// The reason.
    pub reason: Reason,
}

impl Explanation {
    /// It is `None` in a finished game, and where the position is too hard to solve and has no reason.
    ///
    /// # Errors
    /// If the query is stopped, or no game has the position.
    pub fn of(position: &Position, query: Query) -> Result<Option<Self>, SolveError> {
        Self::for_players(position, &BOTH, query)
    }

    /// What a mistake allowed the opponent. It is `None` for any other move.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn of_mistake(verdict: &Verdict, query: Query) -> Result<Option<Self>, SolveError> {
        let next = verdict.better.and_then(|_| verdict.position.play(verdict.column).ok());
        next.map_or(Ok(None), |next| Self::for_players(&next, &[next.mover()], query))
    }

    /// The explanation after a search of your own, which has found the mover's `outcome` if there is one,
    /// and perhaps the `best_line`.
    pub fn given(
        position: &Position,
        outcome: Option<Outcome>,
        best_line: &[Column],
    ) -> Option<Self> {
        Self::along(position, &BOTH, outcome, || Some(best_line.to_vec()))
    }

    fn for_players(
        position: &Position,
        players: &[Player],
        query: Query,
    ) -> Result<Option<Self>, SolveError> {
        let outcome = limited(query, position.size(), 1).weak().bounds(position)?.outcome();
        let best_line = || outcome.and_then(|_| Advice::best_line(position, query));
        let found = Self::along(position, players, outcome, best_line);
        if query.stop().is_due() { Err(SolveError::Cancelled) } else { Ok(found) }
    }

    /// `best_line` is asked for only if the position itself has no reason.
    fn along(
        start: &Position,
        players: &[Player],
        outcome: Option<Outcome>,
        best_line: impl FnOnce() -> Option<Vec<Column>>,
    ) -> Option<Self> {
        // Without the outcome, only a win is certain to be the result.
        let due = |player| match outcome {
            Some(Outcome::Draw) => Outcome::Draw,
            Some(outcome) if (outcome == Outcome::Win) != (player == start.mover()) => {
                Outcome::Loss
            }
            _ => Outcome::Win,
        };
        let explained = |position: &Position, moves: &[Column]| {
            let reasons =
                players.iter().filter_map(|&player| Reason::find(position, player, due(player)));
            let reason = reasons.min_by_key(|reason| reason.moves.len())?;
            Some(Self { position: *start, best_line: moves.to_vec(), reason })
        };
        explained(start, &[]).or_else(|| {
            let (line, mut position) = (best_line()?, *start);
            let reached = line.iter().map_while(|&column| {
                position = position.play(column).ok()?;
                Some(position)
            });
            reached.zip(1..).find_map(|(position, count)| explained(&position, &line[..count]))
        })
    }
}

//! The value of each move of a game.

use super::accuracy::Accuracy;
use super::advice::Advice;
use super::budget::{limited, simulations};
use crate::rules::{Column, Game, Outcome, Player, Position};
use crate::solver::{Bounds, Query, SolveError, StopLatch};

/// Where nothing is proved, a move is called a mistake if it seems to lose this many points. A draw
/// that becomes a loss loses half a point.
const MISTAKE: f64 = 0.3;

/// What one move did to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The position in which the move was made.
    pub position: Position,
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
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::play::Review;
/// use cf_core::Solver;
///
/// # #[cfg(feature = "book")] {
/// let game = parse("4455667", Numbering::FromOne)?.to_game().unwrap();
/// let review = Review::of(&game, Solver::new(16)?.query(), || ())?;
/// assert_eq!(Vec::from_iter(review.mistakes().map(|verdict| verdict.number())), [3, 4]);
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
    /// The score of the player who is to move at the end.
    pub end_score: Bounds,
}

impl Verdict {
    /// The number of the move, counted from 1 over both players' moves.
    pub fn number(&self) -> usize {
        self.position.disc_count() + 1
    }

    /// Who moved.
    pub fn player(&self) -> Player {
        self.position.mover()
    }

    /// The verdict on a game's last move alone, or `None` if it has no move.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn on_last_move(game: &Game, query: Query) -> Result<Option<Self>, SolveError> {
        let (mut earlier, end) = (game.clone(), game.position());
        let Some(column) = earlier.undo() else { return Ok(None) };
        let after = -limited(query, end.size(), 1).bounds(end)?;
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
        let before = limited(query, size, 1)
            .bounds(position)?
            .clamped(Bounds { upper: Bounds::ANY.upper, ..after });
        let verdict =
            Self { position: *position, column, before, after, better: None, is_estimate: false };
        if after.lower().outcome() == before.upper().outcome() {
            return Ok(verdict);
        }
        if after.upper().outcome() < before.lower().outcome() {
            // The search that proved the better score has left its move in the table.
            let mut keeping = limited(query, size, 1).moves_that_keep(position, before.lower());
            let better = keeping.find_map(Result::ok).map(|(column, _)| column);
            let better = better.map_or_else(
                || Ok(Advice::hint(position, query)?.map(|best| best.column)),
                |column| Ok(Some(column)),
            )?;
            return Ok(Self { better, ..verdict });
        }
        // A review asks about every move of a game, so each gets less time than a hint does.
        let advice = Advice::with_effort(position, query, simulations(position) / 4)?;
        let played =
            if after.upper().outcome() == Outcome::Loss { 0.0 } else { advice.points(column) };
        let is_better = |&best: &Column| best != column && advice.points(best) - played >= MISTAKE;
        Ok(Self {
            better: advice.best.map(|best| best.column).filter(is_better),
            is_estimate: true,
            ..verdict
        })
    }
}

impl Review {
    /// Judges every move of a game, and calls `step` after each. On the standard board every verdict
    /// is exact. On the others, a move that takes more than a fraction of a second gets an estimate.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn of(game: &Game, query: Query, step: impl FnMut()) -> Result<Self, SolveError> {
        Self::after(game, 0, query, step)
    }

    /// The same without the first `given` moves, which only set up a position.
    ///
    /// # Errors
    /// If the query is stopped.
    pub fn after(
        game: &Game,
        given: usize,
        query: Query,
        mut step: impl FnMut(),
    ) -> Result<Self, SolveError> {
        let (mut game, end, mut verdicts) = (game.clone(), *game.position(), Vec::new());
        let stop = StopLatch::new(query.stop());
        let is_stopped = || stop.is_due();
        let query = query.stop_when(&is_stopped);
        let end_score = limited(query, end.size(), 1).bounds(&end)?;
        let mut after = -end_score;
        // Backwards, so that each search finds the later ones in the table.
        while let Some(column) =
            game.undo().filter(|_| !stop.was_due() && game.moves().len() >= given)
        {
            let verdict = Verdict::on(game.position(), column, after, query)?;
            verdicts.push(verdict);
            after = -verdict.before;
            step();
        }
        verdicts.reverse();
        if stop.was_due() {
            Err(SolveError::Cancelled)
        } else {
            Ok(Self { verdicts, end, end_score })
        }
    }

    /// The moves that gave away a win or a draw.
    pub fn mistakes(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.better.is_some())
    }

    /// The accuracy of the first and the second player, over the moves that are judged exactly.
    pub fn accuracy(&self) -> [Accuracy; 2] {
        let mut both = [Accuracy::default(); 2];
        for verdict in self.verdicts.iter().filter(|verdict| !verdict.is_estimate) {
            both[verdict.player() as usize] += Accuracy::of_move(verdict.better.is_none());
        }
        both
    }

    /// The first player's score before each move, and at the end.
    pub fn values(&self) -> Vec<Bounds> {
        let before = self.verdicts.iter().map(|verdict| (verdict.player(), verdict.before));
        let all = before.chain([(self.end.mover(), self.end_score)]);
        all.map(|(player, score)| if player == Player::One { score } else { -score }).collect()
    }
}

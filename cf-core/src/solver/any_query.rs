//! The questions that a solver answers, on any board.

use super::bounds::Bounds;
use crate::any::{Column, Position};
use crate::{Outcome, Score, SolveError};

/// The nodes that each column gets in the first round.
const FIRST_ROUND: u64 = 1 << 14;

type Watcher<'a> = &'a (dyn Fn(&Position, Bounds) + Sync);

/// A [`crate::Query`] for any board, with its threads and its ways to stop. Make one with `from`.
#[derive(Clone, Copy)]
#[must_use]
pub struct Query<'a> {
    pub(super) base: crate::Query<'a>,
    pub(super) most_nodes: u64,
    pub(super) watcher: Option<Watcher<'a>>,
    window: Bounds,
}

impl<'a> From<crate::Query<'a>> for Query<'a> {
    fn from(base: crate::Query<'a>) -> Self {
        Self { base, most_nodes: u64::MAX, watcher: None, window: Bounds::ANY }
    }
}

/// Every question fails if the position is impossible, or if there is no memory for its table. Those
/// that need an exact answer also fail when they are stopped or run out of nodes.
#[allow(clippy::missing_errors_doc)]
impl<'a> Query<'a> {
    /// Gives a position up after about this many nodes on each thread.
    pub fn within(self, nodes: u64) -> Self {
        Self { most_nodes: nodes, ..self }
    }

    /// Tells `watcher` the position that is being searched, and its bounds whenever they may have changed.
    pub fn watch(self, watcher: Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// Makes all bounds lie between -1 and 1, so that they only say who wins. That is usually quicker.
    pub fn weak(self) -> Self {
        Self { window: Bounds::WEAK, ..self }
    }

    /// The exact score. A finished game has one too.
    pub fn score(self, position: &Position) -> Result<Score, SolveError> {
        self.clamped(position, Bounds::ANY)
    }

    /// Only who wins.
    pub fn outcome(self, position: &Position) -> Result<Outcome, SolveError> {
        self.clamped(position, Bounds::WEAK).map(Score::outcome)
    }

    /// What has been proved of the score when the search ends, whether or not it was stopped.
    pub fn bounds(self, position: &Position) -> Result<Bounds, SolveError> {
        Ok(self.attempt(position, self.window)?.bounds)
    }

    /// The mover's [`bounds`](Self::bounds) after each column from left to right, or `None` where
    /// there is no move. The columns take turns, so that a hard one does not use up all the time.
    pub fn column_bounds(self, position: &Position) -> Result<Vec<Option<Bounds>>, SolveError> {
        if !position.fits_a_game() {
            return Err(SolveError::Impossible);
        }
        let (mut all, mut nodes, mut cancelled) =
            (vec![None; position.size().width()], FIRST_ROUND, false);
        loop {
            for (column, next) in position.moves() {
                let known = all[column.index()].get_or_insert(self.window);
                if known.exact().is_none() {
                    let most = if cancelled { 0 } else { nodes.min(self.most_nodes) };
                    let attempt = self.within(most).attempt(&next, -*known)?;
                    (*known, cancelled) = (-attempt.bounds, cancelled || attempt.cancelled);
                }
            }
            if cancelled
                || nodes >= self.most_nodes
                || all.iter().flatten().all(|known| known.exact().is_some())
            {
                return Ok(all);
            }
            nodes = nodes.saturating_mul(8);
        }
    }

    /// The first of [`Position::moves`] that keeps the score, or `None` in a finished game.
    pub fn best_move(self, position: &Position) -> Result<Option<Column>, SolveError> {
        Ok(self
            .keeping(position, self.score(position)?)
            .next()
            .transpose()?
            .map(|(column, _)| column))
    }

    /// Every move that keeps the score, in the order of [`Position::moves`].
    pub fn best_moves(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        self.keeping(position, self.score(position)?).map(|kept| Ok(kept?.0)).collect()
    }

    /// The best moves of both players, to the end of the game.
    pub fn best_line(self, position: &Position) -> Result<Vec<Column>, SolveError> {
        let (mut line, mut position, mut score) = (Vec::new(), *position, self.score(position)?);
        while let Some((column, next)) = self.keeping(&position, score).next().transpose()? {
            line.push(column);
            (position, score) = (next, -score);
        }
        Ok(line)
    }

    fn keeping(
        self,
        position: &Position,
        score: Score,
    ) -> impl Iterator<Item = Result<(Column, Position), SolveError>> + use<'a> {
        let window = Bounds { lower: -score.get(), upper: 1 - score.get() };
        position.moves().filter_map(move |(column, next)| {
            self.clamped(&next, window)
                .map(|found| (found == -score).then_some((column, next)))
                .transpose()
        })
    }

    /// Whether it can be proved that the mover gets no more than `score`.
    pub(crate) fn is_at_most(self, position: &Position, score: Score) -> bool {
        self.clamped(position, Bounds { lower: score.get(), upper: score.get() + 1 }) == Ok(score)
    }

    fn clamped(self, position: &Position, window: Bounds) -> Result<Score, SolveError> {
        self.attempt(position, window)?.bounds.exact().ok_or(SolveError::Cancelled)
    }
}

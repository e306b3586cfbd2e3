//! The search of levels 1 to 4 on other boards, which sees a fixed number of plies and counts lines.
//!
//! [`Lookahead`] has the course's heuristic, which exists only for the standard board.

use crate::course::Lookahead;
use crate::rules::{Column, Geometry, Position, with_geometry};
use crate::simd::{Bits, Word};

/// A forced win is worth this, plus the cells that stay empty.
pub(super) const WIN: i32 = Lookahead::WIN;

struct Search<G> {
    geometry: G,
    columns: Vec<Column>,
    nodes_left: u64,
}

/// Each legal move with its value after `depth` further plies, or as many as `nodes` allow.
pub(super) fn values(position: &Position, depth: u32, nodes: u64) -> Vec<(Column, i32)> {
    with_geometry!(position.size(), geometry => {
        let mut search = Search { geometry, columns: position.size().centre_first().collect(), nodes_left: nodes };
        let mut each = |depth| position.moves().map(|(column, next)| Some((column, -search.root(&next, depth)?))).collect();
        // Iterative deepening goes in steps of two, because a search that ends on the mover's own
        // disc is too optimistic to be compared with one that does not.
        (depth % 2..=depth).step_by(2).map_while(&mut each).last().unwrap_or_default()
    })
}

impl<G: Geometry> Search<G> {
    fn root(&mut self, position: &Position, depth: u32) -> Option<i32> {
        let (own, filled) = position.bits();
        if position.winner().is_some() {
            return Some(-WIN - self.geometry.empty_cells(filled));
        }
        self.negamax(own, filled, depth, -2 * WIN, 2 * WIN)
    }

    /// Threats count most, then lines that lack two discs, then lines that are only begun.
    fn evaluate(&self, discs: G::Word, filled: G::Word) -> i32 {
        let (geometry, free) = (self.geometry, self.geometry.board() ^ filled ^ discs);
        let lines = geometry.steps().map(|step| {
            let [begun, near] = geometry.open_lines(discs, free, |cells| cells.shr(step));
            3 * begun.count() + 10 * (near & begun).count()
        });
        (lines.iter().sum::<u32>() + 100 * geometry.threats(discs, filled).count()) as i32
    }

    fn negamax(
        &mut self,
        own: G::Word,
        filled: G::Word,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (geometry, other) = (self.geometry, own ^ filled);
        let (empty, mut moves) = (geometry.empty_cells(filled), geometry.playable(filled));
        if depth == 0 || empty == 0 {
            return Some(self.evaluate(own, filled) - self.evaluate(other, filled));
        }
        if geometry.threats(own, filled) & moves != Word::ZERO {
            return Some(WIN + empty - 1);
        }
        if depth > 1 {
            moves = geometry.safe_moves(moves, geometry.threats(other, filled));
        }
        if moves == Word::ZERO {
            return Some(-WIN - (empty - 2));
        }
        for turn in 0..self.columns.len() {
            let cell = moves & geometry.column(self.columns[turn].index());
            if cell != Word::ZERO && alpha < beta {
                alpha = alpha.max(-self.negamax(other, filled | cell, depth - 1, -beta, -alpha)?);
            }
        }
        Some(alpha)
    }
}

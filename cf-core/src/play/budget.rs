//! How long the solver may search while a player is waiting.

use crate::rules::{Position, Size};
use crate::solver::Query;

/// Whether a player has to wait for the exact answer on this board, however long that takes.
pub(super) fn needs_exact(query: Query, size: Size) -> bool {
    size == Size::STANDARD && !query.allows_estimates
}

/// The nodes for one answer, which take a fraction of a second. A node costs more on a wide board,
/// on a board that needs two words, and with lines other than four.
pub(super) fn nodes(size: Size) -> u64 {
    let line = if size.connect() == 4 { 4 } else { size.connect() + 2 };
    let cost = size.bits().div_ceil(64) * size.width().div_ceil(4).max(2) * line;
    // A browser is slower, and may be on a phone.
    (if cfg!(target_family = "wasm") { 1_000_000 } else { 3_000_000 }) / cost as u64
}

/// The simulations of the tree search for one estimate, which also take a fraction of a second. The
/// network's work grows with the number of empty cells.
pub(super) fn simulations(position: &Position) -> u64 {
    let cells = if cfg!(target_family = "wasm") { 300_000 } else { 1_200_000 };
    cells / (position.empty_count() as u64 + 10)
}

/// The query for one of `positions` that together make an answer.
pub(super) fn limited(query: Query<'_>, size: Size, positions: usize) -> Query<'_> {
    let limit = if needs_exact(query, size) { u64::MAX } else { nodes(size) / positions as u64 };
    query.strong().node_limit(limit)
}

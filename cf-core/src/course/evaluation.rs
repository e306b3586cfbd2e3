//! How a search values the positions at its horizon.

use super::board::Board;
use super::heuristic;
use crate::rules::{Column, Geometry, Player, Standard};
use crate::simd::Isa;

/// The value of a forced win.
pub(super) const WIN: i32 = 1_000_000;

/// A caller's own heuristic. It gets a board, the player to move, and the column that was just
/// played, which is `None` for the position that the search started from. It returns the value for
/// the player to move, and must depend on nothing but its arguments.
pub type Heuristic<'a> = &'a dyn Fn(&Board, Player, Option<Column>) -> i32;

pub(super) trait Evaluation: Copy {
    /// Whether this is the built-in heuristic. The search can update that one move by move instead
    /// of calling it at each leaf, and knows that it values a drawn board as 0.
    const BUILT_IN: bool;

    /// The value for `mover`, who has the discs `own`. `last` is the cell just filled, or 0.
    fn evaluate(self, isa: impl Isa, mover: Player, own: u64, filled: u64, last: u64) -> i32;
}

#[derive(Clone, Copy)]
pub(super) struct BuiltIn;

impl Evaluation for BuiltIn {
    const BUILT_IN: bool = true;

    #[inline(always)]
    fn evaluate(self, isa: impl Isa, _: Player, own: u64, filled: u64, _: u64) -> i32 {
        heuristic::evaluate(isa, own, own ^ filled)
    }
}

impl Evaluation for Heuristic<'_> {
    const BUILT_IN: bool = false;

    fn evaluate(self, _: impl Isa, mover: Player, own: u64, filled: u64, last: u64) -> i32 {
        let column = (last != 0).then(|| Column::at(Standard.column_of(last)));
        self(&Board::from_bits(mover, own, filled), mover, column).clamp(1 - WIN, WIN - 1)
    }
}

//! What a search makes of the positions at its horizon.

use super::Lookahead;
use super::heuristic;
use crate::rules::bitboard;
use crate::simd::Isa;
use crate::{Column, Player, Position};

pub(super) trait Leaves: Copy {
    /// Whether this is the built-in heuristic. The search then follows its value move by move
    /// instead of asking at each leaf, and the solver settles draws too, since they are rated 0.
    const BUILT_IN: bool;

    /// The value for `mover`, who has the discs `own`. `last` is the cell just filled, or 0.
    fn rate(self, isa: impl Isa, mover: Player, own: u64, filled: u64, last: u64) -> i32;
}

#[derive(Clone, Copy)]
pub(super) struct BuiltIn;

impl Leaves for BuiltIn {
    const BUILT_IN: bool = true;

    #[inline(always)]
    fn rate(self, isa: impl Isa, _: Player, own: u64, filled: u64, _: u64) -> i32 {
        heuristic::evaluate(isa, own, own ^ filled)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Custom<'a>(pub &'a dyn Fn(&Position, Option<Column>) -> i32);

impl Leaves for Custom<'_> {
    const BUILT_IN: bool = false;

    fn rate(self, _: impl Isa, mover: Player, own: u64, filled: u64, last: u64) -> i32 {
        let column = (last != 0).then(|| bitboard::column_of(last));
        (self.0)(&Position::from_bits(mover, own, filled), column)
            .clamp(1 - Lookahead::WIN, Lookahead::WIN - 1)
    }
}

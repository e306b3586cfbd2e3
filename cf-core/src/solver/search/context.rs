//! What a node is told by its parent.

use super::cost::Cost;
use crate::simd::Word;
use crate::solver::ordering::{Candidates, HistoryKey, MoveOrdering};

/// The parts share one word. As separate fields they would be stored one by one and loaded together,
/// which stalls the processor for a twentieth of the search's time.
#[derive(Clone, Copy)]
pub(super) struct Context(u32);

impl Context {
    /// `last_move` is the index of the bit of the last disc.
    #[inline(always)]
    pub fn new(last_move: u32, is_all_node: bool, cost: Cost) -> Self {
        Self(last_move | u32::from(is_all_node) << 8 | u32::from(cost.0 as u8) << 24)
    }

    #[inline(always)]
    pub fn last_move(self) -> u32 {
        self.0 & 0xff
    }

    /// In an *all node* every move is expected to fall short of the target, so their order hardly
    /// matters. Otherwise it is a *cut node*, where one good move is expected to end the search.
    #[inline(always)]
    pub fn is_all_node(self) -> bool {
        self.0 & 1 << 8 != 0
    }

    #[inline(always)]
    pub fn cost(self) -> Cost {
        Cost((self.0 >> 24) as i8)
    }

    #[inline(always)]
    pub fn history_key<G: MoveOrdering>(
        self,
        candidates: &Candidates<G>,
        index: usize,
    ) -> HistoryKey {
        HistoryKey {
            side: candidates.node.empty() as usize % 2,
            previous: self.last_move(),
            cell: candidates.children.cell(index).lowest(),
        }
    }
}

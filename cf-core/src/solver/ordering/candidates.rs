//! What is known about a node's moves when they are ordered.

use crate::rules::Geometry;
use crate::simd::{Bits, Isa, Word};
use crate::solver::children::Children;
use crate::solver::node::Node;

pub(in crate::solver) struct Candidates<'a, G: Geometry> {
    pub node: &'a Node<G>,
    pub children: &'a Children<G>,
    /// From [`Children::follow_up_bound`].
    pub unrefuted: &'a G::Slots<G::Word>,
    pub target: i32,
}

impl<G: Geometry> Candidates<'_, G> {
    /// Calls `work` with the candidates of a node. It returns `None` instead if a win in three plies or
    /// the follow-up strategy reaches the target, which must be one of the node's possible scores.
    #[inline(always)]
    pub fn unless_proved<R>(
        isa: impl Isa,
        node: &Node<G>,
        target: i32,
        work: impl FnOnce(&Candidates<G>) -> R,
    ) -> Option<R> {
        let (mut children, mut unrefuted) = (Children::none(), G::slots(Word::ZERO));
        let children = children.generate(isa, node);
        if children.wins_in_three
            || children.follow_up_bound(isa, node, target, &mut unrefuted).is_some()
        {
            return None;
        }
        Some(work(&Candidates { node, children, unrefuted: &unrefuted, target }))
    }

    /// A priority that needs no network. Making threats counts most, then leaving the opponent few
    /// safe replies, then playing near the middle.
    #[inline(always)]
    pub fn static_priority(&self, index: usize) -> i32 {
        let (children, geometry, index) = (self.children, self.node.geometry, index % G::SLOTS);
        let (threats, replies) = (children.threats[index], children.replies[index]);
        let off_centre =
            (2 * geometry.column_of(children.cell(index)) + 1).abs_diff(geometry.width());
        64 * threats.count() as i32 - 20 * replies.count() as i32 - off_centre as i32
    }

    /// How many threats a move makes in even rows, and in odd ones. A threat right above one of the
    /// opponent's does not count, because the game ends below it.
    #[inline(always)]
    pub fn new_threats(&self, index: usize) -> [u32; 2] {
        let (node, even_rows) = (self.node, self.node.geometry.even_rows());
        let threats = self.children.threats[index % G::SLOTS];
        let fresh = threats.and_not(node.own_threats | node.other_threats.shl(1));
        [(fresh & even_rows).count(), fresh.and_not(even_rows).count()]
    }

    /// Two features that the networks use. The first is the target, as a number under 16. The
    /// second, under 32, says which side has to win and how many moves it has left for that.
    #[inline(always)]
    pub fn target_features(&self) -> (usize, usize) {
        let target = self.target;
        let moves = (self.node.empty() / 2 - (target - i32::from(target > 0)).abs()).clamp(0, 15);
        ((target.clamp(-7, 8) + 7) as usize, 2 * moves as usize + usize::from(target > 0))
    }
}

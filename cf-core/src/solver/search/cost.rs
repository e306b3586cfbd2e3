//! How large a subtree is expected to be, which decides whether the large network is worth its time.

use crate::solver::network::{Evaluation, ONE};
use crate::solver::ordering::MoveOrdering;

/// The binary logarithm of a number of nodes, in quarters: 40 stands for about a thousand nodes.
///
/// The large network says what a node will cost. Below that node the estimate is handed down, and
/// shrinks with each choice of the player who fails, until it is too small to ask the network again.
#[derive(Clone, Copy)]
pub(super) struct Cost(pub i8);

impl Cost {
    /// The cost of a root, whose earlier searches took so many `nodes`. At first only its depth counts.
    /// A lone call of the network finds its weights out of the cache, so the lead counts more here.
    #[inline(always)]
    pub fn of_root<G: MoveOrdering>(nodes: u64) -> Self {
        let spent = 4 * (nodes | 1).ilog2() as i32 - 1;
        Self((spent - 4 * G::LEAD).clamp(31 - G::LEAD, 127) as i8)
    }

    /// The network takes as long as about a hundred nodes. At an all node it seldom changes much, and
    /// mainly tells which replies are the hard ones. The depth makes up for estimates that are too low.
    #[inline(always)]
    pub fn is_worth_evaluating(self, depth: i32, is_all_node: bool) -> bool {
        i32::from(self.0) + depth >= if is_all_node { 62 } else { 56 }
    }

    /// The cost of each child of a node that was not evaluated.
    #[inline(always)]
    pub fn of_child(self, is_all_node: bool) -> Self {
        Self((self.0 - if is_all_node { 6 } else { 0 }).max(0))
    }

    /// The cost of a move, given the `greatest` policy of all moves. If the mover succeeds, one move
    /// takes all the work. Otherwise the policy says how the moves share it.
    #[inline(always)]
    pub fn of_move<G: MoveOrdering>(evaluation: &Evaluation, index: usize, greatest: i32) -> Self {
        // The policy is a natural logarithm, and 23/4 is about 4 / ln 2. The hardest move takes
        // about three fifths of the work, which is 3 less.
        let share = (evaluation.policy[index] - greatest) / 4 * 23 / ONE - 3;
        let whole = evaluation.cost() / (ONE / 4) - G::LEAD;
        Self((if evaluation.value > 0 { whole } else { whole + share }).clamp(0, 127) as i8)
    }
}

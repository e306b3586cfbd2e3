//! The order of a node's moves. The larger its subtree is, the more effort goes into that.

use super::cost::Cost;
use super::{Context, Search};
use crate::simd::Isa;
use crate::solver::children::Moves;
use crate::solver::ordering::{Candidates, MoveOrdering, MovePicker};
use crate::solver::table::Hash;

/// From this remaining depth on, the small network orders the moves of all nodes too.
const ALL_NODE_ORDERING_DEPTH: i32 = 14;
/// Below this remaining depth, a search takes less time than the large network.
pub(super) const LARGE_NETWORK_DEPTH: i32 = 13;

/// How to go through the moves of a node.
pub(super) struct Plan<G: MoveOrdering> {
    pub picker: MovePicker<G>,
    /// By the index of a move.
    pub costs: G::Slots<Cost>,
    /// The node's own, with the large network's opinion of whether it is an all node.
    pub context: Context,
}

impl<G: MoveOrdering> Plan<G> {
    /// This is all that a single move needs.
    #[inline(always)]
    pub fn new(open: Moves, context: Context) -> Self {
        Self { picker: MovePicker::new(open), costs: G::slots(context.cost()), context }
    }
}

impl<I: Isa, H: Hash> Search<'_, I, H> {
    /// Completes a new plan.
    #[inline(always)]
    pub(super) fn order<G: MoveOrdering>(
        &self,
        candidates: &Candidates<G>,
        open: Moves,
        plan: &mut Plan<G>,
    ) {
        if open.is_single() {
            return;
        }
        let (depth, context) = (candidates.node.depth(candidates.target), plan.context);
        if depth >= LARGE_NETWORK_DEPTH
            && context.cost().is_worth_evaluating(depth, context.is_all_node())
            && self.uses_large_network
        {
            return self.order_by_large_network(candidates, open, plan);
        }
        plan.costs = G::slots(context.cost().of_child(context.is_all_node()));
        self.order_cheaply(candidates, open, plan);
    }

    #[inline(always)]
    fn order_by_large_network<G: MoveOrdering>(
        &self,
        candidates: &Candidates<G>,
        open: Moves,
        plan: &mut Plan<G>,
    ) {
        let evaluation = self.solver.network.evaluate(self.isa, candidates);
        let greatest = open.map(|index| evaluation.policy[index]).fold(i32::MIN, i32::max);
        for index in open {
            plan.costs[index] = Cost::of_move::<G>(&evaluation, index, greatest);
        }
        // Mixing in the history or the small network costs nodes. Similar positions then get different
        // moves, and so their proofs share less.
        plan.picker.fill(
            open,
            #[inline(always)]
            |index| evaluation.policy[index],
        );
        plan.context =
            Context::new(plan.context.last_move(), evaluation.value < 0, plan.context.cost());
    }

    #[inline(always)]
    fn order_cheaply<G: MoveOrdering>(
        &self,
        candidates: &Candidates<G>,
        open: Moves,
        &mut Plan { ref mut picker, context, .. }: &mut Plan<G>,
    ) {
        let depth = candidates.node.depth(candidates.target);
        if context.is_all_node() && depth < ALL_NODE_ORDERING_DEPTH {
            return picker.fill(
                open,
                #[inline(always)]
                |index| candidates.static_priority(index),
            );
        }
        if depth < G::NETWORK_DEPTH {
            // The bonus is in the network's units, which are far finer than the static priority's.
            return picker.fill(
                open,
                #[inline(always)]
                |index| {
                    candidates.static_priority(index)
                        + (self.history.bonus(context.history_key(candidates, index)) >> 9)
                },
            );
        }
        let priority = G::priorities(self.isa, self.solver.small_networks, candidates);
        picker.fill(
            open,
            #[inline(always)]
            |index| priority(index) + self.history.bonus(context.history_key(candidates, index)),
        );
    }
}

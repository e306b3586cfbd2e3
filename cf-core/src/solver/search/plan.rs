//! The order of a node's moves. The larger its subtree is, the more effort goes into that.

use super::cost::Cost;
use super::{Context, Search};
use crate::simd::{Isa, Word};
use crate::solver::children::Moves;
use crate::solver::ordering::{Candidates, HistoryKey, MoveOrdering, MovePicker};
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

impl Context {
    #[inline(always)]
    pub(super) fn history_key<G: MoveOrdering>(
        self,
        candidates: &Candidates<G>,
        index: usize,
    ) -> HistoryKey {
        HistoryKey {
            side: candidates.node.empty() as usize % 2,
            previous: self.last_move,
            cell: candidates.children.cell(index).lowest(),
        }
    }
}

impl<I: Isa, H: Hash> Search<'_, I, H> {
    #[inline(always)]
    pub(super) fn plan<G: MoveOrdering>(
        &self,
        candidates: &Candidates<G>,
        open: Moves,
        context: Context,
    ) -> Plan<G> {
        if open.is_single() {
            let picker = MovePicker::only(open.0.trailing_zeros() as usize);
            return Plan { picker, costs: G::slots(context.cost), context };
        }
        let depth = candidates.node.depth(candidates.target);
        if depth >= LARGE_NETWORK_DEPTH
            && context.cost.is_worth_evaluating(depth, context.is_all_node)
            && self.uses_large_network
        {
            return self.isa.enter_apart(
                #[inline(always)]
                || self.plan_by_large_network(candidates, open, context),
            );
        }
        let costs = G::slots(context.cost.of_child(context.is_all_node));
        Plan { picker: self.cheap_order(candidates, open, context), costs, context }
    }

    #[inline(always)]
    fn plan_by_large_network<G: MoveOrdering>(
        &self,
        candidates: &Candidates<G>,
        open: Moves,
        context: Context,
    ) -> Plan<G> {
        let evaluation = self.solver.network.evaluate(self.isa, candidates);
        let greatest = open.map(|index| evaluation.policy[index]).fold(i32::MIN, i32::max);
        let mut costs = G::slots(context.cost);
        for index in open {
            costs[index] = Cost::of_move::<G>(&evaluation, index, greatest);
        }
        // Mixing in the history or the small network costs nodes. Similar positions then get different
        // moves, and so their proofs share less.
        let picker = MovePicker::of(
            open,
            #[inline(always)]
            |index| evaluation.policy[index],
        );
        Plan { picker, costs, context: Context { is_all_node: evaluation.value < 0, ..context } }
    }

    #[inline(always)]
    fn cheap_order<G: MoveOrdering>(
        &self,
        candidates: &Candidates<G>,
        open: Moves,
        context: Context,
    ) -> MovePicker<G> {
        let depth = candidates.node.depth(candidates.target);
        if context.is_all_node && depth < ALL_NODE_ORDERING_DEPTH {
            return MovePicker::of(
                open,
                #[inline(always)]
                |index| candidates.static_priority(index),
            );
        }
        if depth < G::NETWORK_DEPTH {
            // The bonus is in the network's units, which are far finer than the static priority's.
            return MovePicker::of(
                open,
                #[inline(always)]
                |index| {
                    candidates.static_priority(index)
                        + (self.history.bonus(context.history_key(candidates, index)) >> 9)
                },
            );
        }
        let priority = G::priorities(self.isa, self.solver.small_networks, candidates);
        MovePicker::of(
            open,
            #[inline(always)]
            |index| priority(index) + self.history.bonus(context.history_key(candidates, index)),
        )
    }
}

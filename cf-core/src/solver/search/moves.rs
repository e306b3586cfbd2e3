//! Searching the moves of a node.

use super::plan::Plan;
use super::{Context, PROBE_DEPTH, SHARED_TABLE_DEPTH, Search, Stopped};
use crate::simd::Isa;
use crate::solver::children::Moves;
use crate::solver::ordering::{Candidates, MoveOrdering};
use crate::solver::table::{Entry, Hash};

/// From this remaining depth on, a move takes so long that other threads should defer it.
const DEFER_DEPTH: i32 = 21;

impl<I: Isa, H: Hash> Search<'_, I, H> {
    /// The enhanced transposition cutoff: looks up every child before searching any. If one reaches
    /// the target, this returns its score and no moves. Otherwise it returns the best upper bound of
    /// the moves that are known to fail, and the moves that still need a search.
    #[inline(always)]
    fn probe_children<G: MoveOrdering>(
        candidates: &Candidates<G>,
        mut get: impl FnMut(usize) -> Entry<H>,
    ) -> (i32, Moves) {
        let (mut proved, mut best_failure, mut open) =
            (i32::MIN, i32::MIN, candidates.children.all.0);
        for index in candidates.children.all {
            let known = get(index % G::SLOTS);
            let fails = -known.lower() < candidates.target;
            proved = proved.max(-known.upper());
            best_failure = best_failure.max(if fails { -known.lower() } else { i32::MIN });
            open ^= u32::from(fails) << index;
        }
        if proved >= candidates.target { (proved, Moves(0)) } else { (best_failure, Moves(open)) }
    }

    /// Searches one move, and returns the bound for the mover. `turn` counts the moves tried before it.
    #[inline(always)]
    fn try_move<G: MoveOrdering>(
        &mut self,
        candidates: &Candidates<G>,
        &Plan { context, ref costs, .. }: &Plan<G>,
        (index, hash): (usize, H),
        turn: u32,
    ) -> Result<i32, Stopped> {
        let &Candidates { node, children, target, .. } = candidates;
        let key = context.history_key(candidates, index);
        // The child of a cut node is an all node. But once two moves have failed, the rest most
        // likely will too, and so their children are expected to be cut nodes.
        let is_all_node = !context.is_all_node() && turn < 2;
        let next = Context::new(key.cell, is_all_node, costs[index % G::SLOTS]);
        let value = -self.descend(&children.get(node, index), hash, 1 - target, next)?;
        if !context.is_all_node() && !children.all.is_single() {
            self.history.update(key, value >= target);
        }
        Ok(value)
    }

    #[inline(always)]
    pub(super) fn expand_small<G: MoveOrdering>(
        &mut self,
        candidates: &Candidates<G>,
        context: Context,
    ) -> Result<i32, Stopped> {
        let &Candidates { node, children, target, .. } = candidates;
        let hash_after = node.unmirrored_hashes_after::<H>();
        let (mut best, open) = if node.depth(target) < PROBE_DEPTH {
            (i32::MIN, children.all)
        } else {
            Self::probe_children(
                candidates,
                #[inline(always)]
                |index| hash_after(children.cell(index)).get_local(self.local),
            )
        };
        let mut plan = Plan::new(open, context);
        self.order(candidates, open, &mut plan);
        for turn in 0..open.0.count_ones() {
            let index = plan.picker.pick(turn);
            let hash = hash_after(children.cell(index));
            best = best.max(self.try_move(candidates, &plan, (index, hash), turn)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    pub(super) fn expand_large<G: MoveOrdering>(
        &mut self,
        candidates: &Candidates<G>,
        hash: H,
        context: Context,
    ) -> Result<i32, Stopped> {
        let before = self.nodes;
        // At exactly this depth the children are still in the local table.
        let value = if candidates.node.depth(candidates.target) == SHARED_TABLE_DEPTH {
            self.expand_small(candidates, context)
        } else {
            self.expand_in_parallel(candidates, context)
        }?;
        hash.put(self.view, Entry::proved(value, candidates.target, self.nodes - before));
        self.stored += 1;
        Ok(value)
    }

    /// Tries the moves in such a way that threads on the same node divide them up.
    #[inline(always)]
    fn expand_in_parallel<G: MoveOrdering>(
        &mut self,
        candidates: &Candidates<G>,
        context: Context,
    ) -> Result<i32, Stopped> {
        let &Candidates { node, children, target, .. } = candidates;
        let (hash_after, mut hashes) = (node.hashes_after::<H>(), G::slots(H::default()));
        for index in children.all {
            hashes[index % G::SLOTS] = hash_after(children.cell(index));
            self.isa.prefetch(hashes[index % G::SLOTS].slot(self.view));
        }
        let (mut best, open) = Self::probe_children(
            candidates,
            #[inline(always)]
            |index| hashes[index].get(self.view),
        );
        let mut plan = Plan::new(open, context);
        self.order(candidates, open, &mut plan);

        let mut deferred = 0;
        for turn in 0..open.0.count_ones() {
            let index = plan.picker.pick(turn);
            let (child, hash, in_progress) =
                (children.get(node, index), hashes[index], &self.solver.in_progress);
            let value = if let Some(value) = self.probe(&child, hash, 1 - target) {
                // It is in the book, or has been proved since the look at the table above.
                -value
            } else if node.depth(target) < DEFER_DEPTH {
                self.try_move(candidates, &plan, (index, hash), turn)?
            } else if turn > 0 && in_progress.contains(hash) {
                // Another thread is searching this move. The first move is never deferred, because
                // it most likely causes a cutoff, and so every thread should help with it.
                deferred |= 1 << index;
                continue;
            } else {
                in_progress.insert(hash);
                let value = self.try_move(candidates, &plan, (index, hash), turn);
                in_progress.remove(hash);
                value?
            };
            best = best.max(value);
            if best >= target {
                return Ok(best);
            }
        }
        for index in Moves(deferred) {
            best = best.max(-self.null_window(&children.get(node, index), 1 - target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}

//! Trying the moves of a node that no shortcut has settled. The larger its subtree, the more care pays.

use super::{Search, Stopped};
use crate::simd::{Isa, Word};
use crate::solver::children::Moves;
use crate::solver::ordering::{Choice, Ordered, Ranking, Reply};
use crate::solver::table::{Entry, Hash};

/// From this [horizon](crate::solver::node::Node::horizon) on, a node's children are large enough to be in a table.
pub(super) const LOOKED_UP_FROM: i32 = 7;
/// From here on, moves are ranked by the network even where all are expected to fail.
const ALWAYS_RANKED_FROM: i32 = 14;
/// From here on, a result is worth a trip to the shared table in main memory.
pub(super) const LARGE_FROM: i32 = 19;
/// From here on, a move takes long enough to tell the other threads about it.
const MARKED_FROM: i32 = 21;

/// How the search came to a node.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// The place of the last disc.
    last: u32,
    /// Whether the mover is expected to fall short of the target. Then all moves get searched, and
    /// their order hardly matters.
    is_hopeless: bool,
}

impl Way {
    pub const ROOT: Self = Self { last: 0, is_hopeless: false };

    #[inline(always)]
    fn reply<G: Ordered>(self, &Choice { node, children, .. }: &Choice<G>, index: usize) -> Reply {
        Reply {
            side: node.empty() as usize % 2,
            to: self.last,
            cell: children.cell(index).lowest(),
        }
    }
}

impl<I: Isa, H: Hash> Search<'_, I, H> {
    /// Looks all moves up. Gives the best score that is proved or, if that falls short, the most that the
    /// settled moves can give, and the moves that still need a search.
    #[inline(always)]
    fn look_up<G: Ordered>(
        choice: &Choice<G>,
        mut get: impl FnMut(usize) -> Entry<H>,
    ) -> (i32, Moves) {
        let (mut proved, mut most, mut open) = (i32::MIN, i32::MIN, choice.children.all.0);
        for index in choice.children.all {
            let known = get(index % G::SLOTS);
            let fails = -known.lower() < choice.target;
            proved = proved.max(-known.upper());
            most = most.max(if fails { -known.lower() } else { i32::MIN });
            open ^= u32::from(fails) << index;
        }
        if proved >= choice.target { (proved, Moves(0)) } else { (most, Moves(open)) }
    }

    #[inline(always)]
    fn rank<G: Ordered>(&self, choice: &Choice<G>, open: Moves, way: Way) -> Ranking<G> {
        if open.is_single() {
            return Ranking::only(open.0.trailing_zeros() as usize);
        }
        let horizon = choice.node.horizon(choice.target);
        if way.is_hopeless && horizon < ALWAYS_RANKED_FROM {
            return Ranking::of(
                open,
                #[inline(always)]
                |index| choice.rough_merit(index),
            );
        }
        if horizon < G::NETWORK_FROM {
            // History is in the network's units, which are far finer than the rough merit's.
            return Ranking::of(
                open,
                #[inline(always)]
                |index| {
                    choice.rough_merit(index) + (self.history.merit(way.reply(choice, index)) >> 9)
                },
            );
        }
        let merit = G::merits(self.isa, self.solver.networks, choice);
        Ranking::of(
            open,
            #[inline(always)]
            |index| merit(index) + self.history.merit(way.reply(choice, index)),
        )
    }

    /// The mover's bound after a move, which is the node's try number `turn`.
    #[inline(always)]
    fn try_move<G: Ordered>(
        &mut self,
        choice: &Choice<G>,
        way: Way,
        (index, hash): (usize, H),
        turn: u32,
    ) -> Result<i32, Stopped> {
        let &Choice { node, children, target, .. } = choice;
        let reply = way.reply(choice, index);
        // After two moves have failed, the others most likely will.
        let next = Way { last: reply.cell, is_hopeless: !way.is_hopeless && turn < 2 };
        let value = -self.descend(&children.get(node, index), hash, 1 - target, next)?;
        if !way.is_hopeless && !children.all.is_single() {
            self.history.learn(reply, value >= target);
        }
        Ok(value)
    }

    #[inline(always)]
    pub(super) fn expand_small<G: Ordered>(
        &mut self,
        choice: &Choice<G>,
        way: Way,
    ) -> Result<i32, Stopped> {
        let &Choice { node, children, target, .. } = choice;
        let hash_after = node.plain_hashes_after::<H>();
        let (mut best, open) = if node.horizon(target) < LOOKED_UP_FROM {
            (i32::MIN, children.all)
        } else {
            Self::look_up(
                choice,
                #[inline(always)]
                |index| hash_after(children.cell(index)).get_recent(self.recent),
            )
        };
        let mut ranking = self.rank(choice, open, way);
        for turn in 0..open.0.count_ones() {
            let index = ranking.take();
            let hash = hash_after(children.cell(index));
            best = best.max(self.try_move(choice, way, (index, hash), turn)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    pub(super) fn expand_large<G: Ordered>(
        &mut self,
        choice: &Choice<G>,
        hash: H,
        way: Way,
    ) -> Result<i32, Stopped> {
        let before = self.nodes;
        // The children of the smallest large node are small.
        let value = if choice.node.horizon(choice.target) == LARGE_FROM {
            self.expand_small(choice, way)
        } else {
            self.share_out(choice, way)
        }?;
        hash.put(self.view, Entry::proved(value, choice.target, self.nodes - before));
        self.stored += 1;
        Ok(value)
    }

    /// Tries the moves in such a way that threads on the same node divide them up.
    #[inline(always)]
    fn share_out<G: Ordered>(&mut self, choice: &Choice<G>, way: Way) -> Result<i32, Stopped> {
        let &Choice { node, children, target, .. } = choice;
        let (hash_after, mut hashes) = (node.hashes_after::<H>(), G::slots(H::default()));
        for index in children.all {
            hashes[index % G::SLOTS] = hash_after(children.cell(index));
            self.isa.prefetch(hashes[index % G::SLOTS].place(self.view));
        }
        // Ranking fills the wait for memory.
        let mut ranking = self.rank(choice, children.all, way);
        let (mut best, open) = Self::look_up(
            choice,
            #[inline(always)]
            |index| hashes[index].get(self.view),
        );
        for index in Moves(children.all.0 ^ open.0) {
            ranking.remove(index);
        }

        let mut put_off = 0;
        for turn in 0..open.0.count_ones() {
            let index = ranking.take();
            let (child, hash, marks) =
                (children.get(node, index), hashes[index], &self.solver.marks);
            let value = if let Some(value) = self.recall(&child, hash, 1 - target) {
                // It is in the book, or has been proved since the look at the table above.
                -value
            } else if node.horizon(target) < MARKED_FROM {
                self.try_move(choice, way, (index, hash), turn)?
            } else if turn > 0 && marks.has(hash) {
                // Another thread is on it. The first move is never put off: it most likely
                // settles the node, so every thread helps with it.
                put_off |= 1 << index;
                continue;
            } else {
                marks.set(hash);
                let value = self.try_move(choice, way, (index, hash), turn);
                marks.clear(hash);
                value?
            };
            best = best.max(value);
            if best >= target {
                return Ok(best);
            }
        }
        for index in Moves(put_off) {
            best = best.max(-self.test(&children.get(node, index), 1 - target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}

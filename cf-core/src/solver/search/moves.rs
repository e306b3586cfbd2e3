//! Trying the moves of a node that no shortcut has settled. The larger its subtree, the more care pays.

use super::{Search, Stopped};
use crate::simd::{Isa, Word};
use crate::solver::children::Columns;
use crate::solver::node::Node;
use crate::solver::ordering::{Choice, Ordered, Ranking, Reply};
use crate::solver::table::{Entry, Hash};

/// From this [horizon](Node::horizon) on, a node's children are large enough to be in a table.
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
    fn reply<G: Ordered>(self, node: &Node<G>, column: usize) -> Reply {
        Reply { side: node.empty() as usize % 2, to: self.last, cell: node.cell(column).lowest() }
    }
}

impl<I: Isa, H: Hash> Search<'_, I, H> {
    /// Looks all moves up. Gives the best score that is proved or, if that falls short, the most that the
    /// settled moves can give, and the moves that still need a search.
    #[inline(always)]
    fn look_up<G: Ordered>(
        choice: &Choice<G>,
        mut get: impl FnMut(usize) -> Entry<H>,
    ) -> (i32, Columns) {
        let (mut proved, mut most, mut open) = (i32::MIN, i32::MIN, choice.children.columns.0);
        for column in choice.children.columns {
            let known = get(column % G::SLOTS);
            let fails = -known.lower() < choice.target;
            proved = proved.max(-known.upper());
            most = most.max(if fails { -known.lower() } else { i32::MIN });
            open ^= u32::from(fails) << column;
        }
        if proved >= choice.target { (proved, Columns(0)) } else { (most, Columns(open)) }
    }

    #[inline(always)]
    fn rank<G: Ordered>(&self, choice: &Choice<G>, open: Columns, way: Way) -> Ranking<G> {
        if open.is_single() {
            return Ranking::only(open.0.trailing_zeros() as usize);
        }
        let horizon = choice.node.horizon(choice.target);
        if way.is_hopeless && horizon < ALWAYS_RANKED_FROM {
            return Ranking::of(
                open,
                #[inline(always)]
                |column| choice.rough_merit(column),
            );
        }
        if horizon < G::NETWORK_FROM {
            // History is in the network's units, which are far finer than the rough merit's.
            return Ranking::of(
                open,
                #[inline(always)]
                |column| {
                    choice.rough_merit(column)
                        + (self.history.merit(way.reply(choice.node, column)) >> 9)
                },
            );
        }
        let merit = G::merits(self.isa, self.solver.networks, choice);
        Ranking::of(
            open,
            #[inline(always)]
            |column| merit(column) + self.history.merit(way.reply(choice.node, column)),
        )
    }

    /// The mover's bound after a column, which is the node's try number `turn`.
    #[inline(always)]
    fn try_move<G: Ordered>(
        &mut self,
        choice: &Choice<G>,
        way: Way,
        (column, hash): (usize, H),
        turn: u32,
    ) -> Result<i32, Stopped> {
        let &Choice { node, children, target, .. } = choice;
        let reply = way.reply(node, column);
        // After two moves have failed, the others most likely will.
        let next = Way { last: reply.cell, is_hopeless: !way.is_hopeless && turn < 2 };
        let value = -self.descend(&children.get(node, column), hash, 1 - target, next)?;
        if !way.is_hopeless && !children.columns.is_single() {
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
        let &Choice { node, target, .. } = choice;
        let hash_after = node.plain_hashes_after::<H>();
        let (mut best, open) = if node.horizon(target) < LOOKED_UP_FROM {
            (i32::MIN, choice.children.columns)
        } else {
            Self::look_up(
                choice,
                #[inline(always)]
                |column| hash_after(column).get_recent(self.recent),
            )
        };
        let mut ranking = self.rank(choice, open, way);
        for turn in 0..open.0.count_ones() {
            let column = ranking.take();
            best = best.max(self.try_move(choice, way, (column, hash_after(column)), turn)?);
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
        for column in children.columns {
            hashes[column % G::SLOTS] = hash_after(column);
            self.isa.prefetch(hashes[column % G::SLOTS].place(self.view));
        }
        // Ranking fills the wait for memory.
        let mut ranking = self.rank(choice, children.columns, way);
        let (mut best, open) = Self::look_up(
            choice,
            #[inline(always)]
            |column| hashes[column].get(self.view),
        );
        for column in Columns(children.columns.0 ^ open.0) {
            ranking.remove(column);
        }

        let mut put_off = 0;
        for turn in 0..open.0.count_ones() {
            let column = ranking.take();
            let (child, hash, marks) =
                (children.get(node, column), hashes[column], &self.solver.marks);
            let value = if let Some(value) = self.recall(&child, hash, 1 - target) {
                // It is in the book, or has been proved since the look at the table above.
                -value
            } else if node.horizon(target) < MARKED_FROM {
                self.try_move(choice, way, (column, hash), turn)?
            } else if turn > 0 && marks.has(hash) {
                // Another thread is on it. The first move is never put off: it most likely
                // settles the node, so every thread helps with it.
                put_off |= 1 << column;
                continue;
            } else {
                marks.set(hash);
                let value = self.try_move(choice, way, (column, hash), turn);
                marks.clear(hash);
                value?
            };
            best = best.max(value);
            if best >= target {
                return Ok(best);
            }
        }
        for column in Columns(put_off) {
            best = best.max(-self.test(&children.get(node, column), 1 - target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }
}

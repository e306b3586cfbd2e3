//! The null-window search: does the mover score at least a target?

use super::Solver;
use super::node::{Children, Columns, Node};
use super::ranking::Ranking;
use super::table::{Entry, Hash, View};
use super::{near_end, ordering};
use crate::rules::bitboard;
use crate::rules::score::win_now;
use crate::simd::Isa;

/// With fewer empty cells, a subtree is cheaper than a trip to memory.
const TABLE_FROM: i32 = 9;
/// With fewer empty cells, a subtree is too small for the book or for sharing among threads.
const LARGE_FROM: i32 = 22;
const NODES_PER_POLL: u64 = 1024;

/// The search was told to stop, and has no result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

pub(super) struct Search<'a, I> {
    isa: I,
    solver: &'a Solver,
    table: View<'a>,
    /// Asked now and then, with the nodes so far.
    should_stop: &'a dyn Fn(u64) -> bool,
    pub nodes: u64,
}

impl<I> Drop for Search<'_, I> {
    fn drop(&mut self) {
        self.solver.table.count(self.nodes % NODES_PER_POLL);
    }
}

impl<'a, I: Isa> Search<'a, I> {
    pub fn new(isa: I, solver: &'a Solver, should_stop: &'a dyn Fn(u64) -> bool) -> Self {
        Self { isa, solver, table: solver.table.view(), should_stop, nodes: 0 }
    }

    /// A lower bound on the score if it is `target` or more, else an upper bound under `target`.
    #[inline(always)]
    pub fn test(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        match self.recall(node, node.hash(), target) {
            Some(value) => Ok(value),
            None => self.descend(node, Some(node.hash()), target),
        }
    }

    /// The answer of `test`, if the book or the table has it.
    #[inline(always)]
    fn recall(&self, node: &Node, hash: Hash, target: i32) -> Option<i32> {
        let book = self.solver.book.as_ref();
        if let Some(score) = book.and_then(|book| book.find(node.own, node.filled)) {
            return Some(score.get());
        }
        let known = self.table.get(hash);
        if known.lower() >= target {
            Some(known.lower())
        } else {
            Some(known.upper()).filter(|&upper| upper < target)
        }
    }

    /// Searches a node. The result goes into the table under `hash`, if there is one.
    #[inline(always)]
    fn descend(&mut self, node: &Node, hash: Option<Hash>, target: i32) -> Result<i32, Stopped> {
        self.isa.enter(
            #[inline(always)]
            move || self.visit(node, hash, target),
        )
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        self.solver.table.count(NODES_PER_POLL);
        self.table = self.solver.table.view();
        if (self.should_stop)(self.nodes) { Err(Stopped) } else { Ok(()) }
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, hash: Option<Hash>, target: i32) -> Result<i32, Stopped> {
        let (worst, ideal) = node.range();
        if worst >= target {
            return Ok(worst);
        }
        if ideal < target {
            return Ok(ideal);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) {
            self.poll()?;
        }

        // A forced move has no ranking to hide the wait for memory, so that starts early.
        if node.moves.is_power_of_two() {
            let hash = node.hash_after(bitboard::column_of(node.moves).index());
            self.isa.prefetch(self.table.bucket(hash));
        }

        // What can be seen without a search is cheaper to see again than to store.
        let children = Children::of(self.isa, node);
        if children.has_trap {
            return Ok(ideal);
        }
        let without_trap = win_now(node.empty() - 4).max(0);
        if without_trap < target {
            return Ok(without_trap);
        }
        if target == worst + 1 {
            return Ok(worst + i32::from(near_end::outlasts_four(self.isa, node, &children)));
        }
        if target == without_trap && target > 0 {
            return Ok(target - i32::from(!near_end::wins_in_five(self.isa, node, &children)));
        }
        if let Some(score) = children.secured(self.isa, node, target) {
            return Ok(score);
        }

        let before = self.nodes;
        let value = self.expand(node, &children, target)?;
        if let Some(hash) = hash {
            self.table.put(hash, Entry::proved(value, target, self.nodes - before));
        }
        Ok(value)
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, children: &Children, target: i32) -> Result<i32, Stopped> {
        // A target near either end of the range asks for a win within a few moves. The search
        // need look no further than that, so the subtree is as small as one at the end of the game.
        let (worst, ideal) = node.range();
        let moves_left = (target - worst).min(ideal + 1 - target);
        let in_table = node.empty() > TABLE_FROM && moves_left > 2;
        let mut hashes = [Hash::default(); 8];
        if in_table {
            for column in children.columns {
                hashes[column] = node.hash_after(column);
                self.isa.prefetch(self.table.bucket(hashes[column]));
            }
        }
        // Ranking fills the wait for memory.
        let mut ranking = if node.moves.is_power_of_two() {
            Ranking::only(children.columns.0.trailing_zeros() as usize)
        } else {
            ordering::rank(self.isa, self.solver.weights, node, children, target)
        };

        // Any child that the table has settled either ends the search or needs none.
        let (mut best, mut open) = (i32::MIN, children.columns.0);
        if in_table {
            let mut proved = i32::MIN;
            for column in children.columns {
                let known = self.table.get(hashes[column]);
                let fails = -known.lower() < target;
                proved = proved.max(-known.upper());
                best = best.max(if fails { -known.lower() } else { i32::MIN });
                open ^= u32::from(fails) << column;
                ranking.remove_if(column, fails);
            }
            if proved >= target {
                return Ok(proved);
            }
        }

        let is_large = node.empty() >= LARGE_FROM && moves_left > 3;
        let mut put_off = 0;
        for turn in 0..open.count_ones() {
            let column = ranking.take();
            let (child, hash, marks) =
                (children.get(node, column), hashes[column], &self.solver.marks);
            let value = if !is_large {
                self.descend(&child, in_table.then_some(hash), 1 - target)?
            } else if let Some(value) = self.recall(&child, hash, 1 - target) {
                // It is in the book, or has been proved since the look at the table above.
                value
            } else if turn > 0 && marks.has(hash) {
                // Another thread is on it. The first move is never put off: it most likely
                // settles the node, so every thread helps with it.
                put_off |= 1 << column;
                continue;
            } else {
                marks.set(hash);
                let value = self.descend(&child, Some(hash), 1 - target);
                marks.clear(hash);
                value?
            };
            best = best.max(-value);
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

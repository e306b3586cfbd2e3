//! The null-window search: does the mover score at least a target?

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

use super::children::{Children, Columns};
use super::node::Node;
use super::ordering::{Choice, Ordered, Ranking};
use super::table::{Entry, Hash, Table, View};
use super::{Solver, near_end};
use crate::Book;
use crate::rules::score::win_now;
use crate::simd::{Isa, Word};

/// With fewer empty cells, a subtree is cheaper than a trip to memory.
const TABLE_FROM: i32 = 9;
/// With fewer empty cells, a subtree is too small for the book or for sharing among threads.
const LARGE_FROM: i32 = 22;
const NODES_PER_POLL: u64 = 1024;

/// The search was told to stop, and has no result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

pub(super) struct Search<'a, I, H: Hash> {
    isa: I,
    solver: &'a Solver,
    book: Option<&'a Book>,
    table: &'a Table,
    view: View<'a>,
    /// Asked now and then, with the nodes so far.
    should_stop: &'a dyn Fn(u64) -> bool,
    pub nodes: u64,
    hash: PhantomData<H>,
}

impl<I, H: Hash> Search<'_, I, H> {
    fn count(&self, nodes: u64) {
        self.solver.nodes.fetch_add(nodes, Relaxed);
        self.table.count::<H>(nodes);
    }
}

impl<I, H: Hash> Drop for Search<'_, I, H> {
    fn drop(&mut self) {
        self.count(self.nodes % NODES_PER_POLL);
    }
}

impl<'a, I: Isa, H: Hash> Search<'a, I, H> {
    /// The table and the book must be for the board that is searched.
    pub fn new(
        isa: I,
        solver: &'a Solver,
        table: &'a Table,
        book: Option<&'a Book>,
        should_stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            isa,
            solver,
            book,
            table,
            view: table.view(),
            should_stop,
            nodes: 0,
            hash: PhantomData,
        }
    }

    /// A lower bound on the score if it is `target` or more, else an upper bound under `target`.
    #[inline(always)]
    pub fn test<G: Ordered>(&mut self, node: &Node<G>, target: i32) -> Result<i32, Stopped> {
        let hash = node.hash();
        match self.recall(node, hash, target) {
            Some(value) => Ok(value),
            None => self.descend(node, Some(hash), target),
        }
    }

    /// The answer of `test`, if the book or the table has it.
    #[inline(always)]
    fn recall<G: Ordered>(&self, node: &Node<G>, hash: H, target: i32) -> Option<i32> {
        let (own, filled) = (node.own.wide() as u64, node.filled.wide() as u64);
        if let Some(score) = self.book.and_then(|book| book.find(own, filled)) {
            return Some(score.get());
        }
        let known = hash.get(self.view);
        if known.lower() >= target {
            Some(known.lower())
        } else {
            Some(known.upper()).filter(|&upper| upper < target)
        }
    }

    /// Searches a node. The result goes into the table under `hash`, if there is one.
    #[inline(always)]
    fn descend<G: Ordered>(
        &mut self,
        node: &Node<G>,
        hash: Option<H>,
        target: i32,
    ) -> Result<i32, Stopped> {
        self.isa.enter(
            #[inline(always)]
            move || self.visit(node, hash, target),
        )
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        self.count(NODES_PER_POLL);
        self.view = self.table.view();
        if (self.should_stop)(self.nodes) { Err(Stopped) } else { Ok(()) }
    }

    #[inline(always)]
    fn visit<G: Ordered>(
        &mut self,
        node: &Node<G>,
        hash: Option<H>,
        target: i32,
    ) -> Result<i32, Stopped> {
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
        if node.is_forced() {
            self.isa.prefetch(node.hash_after_forced_move::<H>().place(self.view));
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
        let mut holes = G::slots(Word::NONE);
        if let Some(score) = children.secured(self.isa, node, target, &mut holes) {
            return Ok(score);
        }

        let before = self.nodes;
        let value = self.expand(&Choice { node, children: &children, holes: &holes, target })?;
        if let Some(hash) = hash {
            hash.put(self.view, Entry::proved(value, target, self.nodes - before));
        }
        Ok(value)
    }

    #[inline(always)]
    fn expand<G: Ordered>(&mut self, choice: &Choice<G>) -> Result<i32, Stopped> {
        let &Choice { node, children, target, .. } = choice;
        // A target near either end of the range asks for a win within a few moves. The search
        // need look no further than that, so the subtree is as small as one at the end of the game.
        let (worst, ideal) = node.range();
        let moves_left = (target - worst).min(ideal + 1 - target);
        let in_table = node.empty() > TABLE_FROM && moves_left > 2;
        let mut hashes = G::slots(H::default());
        if in_table {
            let hash_after = node.hashes_after::<H>();
            for column in children.columns {
                hashes[column % G::SLOTS] = hash_after(column);
                self.isa.prefetch(hashes[column % G::SLOTS].place(self.view));
            }
        }
        // Ranking fills the wait for memory.
        let mut ranking = if node.is_forced() {
            Ranking::only(children.columns.0.trailing_zeros() as usize)
        } else {
            G::rank(self.isa, self.solver.networks, choice)
        };

        // Any child that the table has settled either ends the search or needs none.
        let (mut best, mut open) = (i32::MIN, children.columns.0);
        if in_table {
            let mut proved = i32::MIN;
            for column in children.columns {
                let known = hashes[column % G::SLOTS].get(self.view);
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

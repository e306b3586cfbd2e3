//! The null-window search: does the mover score at least a target?

mod moves;

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

use super::children::Children;
use super::node::Node;
use super::ordering::{Choice, History, Ordered};
use super::table::{Entry, Hash, Recent, Table, View};
use super::{Solver, near_end};
use crate::Book;
use crate::rules::score::win_now;
use crate::simd::{Isa, Word};
use moves::{LARGE_FROM, LOOKED_UP_FROM, Way};

/// The trainer gives up many small searches.
const NODES_PER_POLL: u64 = if cfg!(feature = "train") { 32 } else { 1024 };

/// The search was told to stop, and has no result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

pub(super) struct Search<'a, I, H: Hash> {
    isa: I,
    solver: &'a Solver,
    book: Option<&'a Book>,
    table: &'a Table,
    view: View<'a>,
    recent: &'a Recent,
    /// The entries for the shared table that it has not yet been told of.
    stored: u64,
    history: History,
    /// Asked now and then, with the nodes so far.
    should_stop: &'a dyn Fn(u64) -> bool,
    pub nodes: u64,
    hash: PhantomData<H>,
}

impl<I, H: Hash> Search<'_, I, H> {
    fn count(&mut self, nodes: u64) {
        self.solver.nodes.fetch_add(nodes, Relaxed);
        self.table.count::<H>(std::mem::take(&mut self.stored));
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
        (table, recent): (&'a Table, &'a Recent),
        book: Option<&'a Book>,
        should_stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            isa,
            solver,
            book,
            table,
            view: table.view(),
            recent,
            stored: 0,
            history: History::new(),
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
            None => self.descend(node, hash, target, Way::ROOT),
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

    /// Searches a node. The result goes into a table under `hash`.
    #[inline(always)]
    fn descend<G: Ordered>(
        &mut self,
        node: &Node<G>,
        hash: H,
        target: i32,
        way: Way,
    ) -> Result<i32, Stopped> {
        self.isa.enter(
            #[inline(always)]
            move || self.visit(node, hash, target, way),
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
        hash: H,
        target: i32,
        way: Way,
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

        let horizon = node.horizon(target);
        if (LOOKED_UP_FROM..=LARGE_FROM).contains(&horizon) {
            let (hash_after, mut moves) = (node.plain_hashes_after::<H>(), node.moves);
            // Few of these nodes have more moves, and a loop of fixed length is never mispredicted.
            for _ in 0..6 {
                self.isa.prefetch(hash_after(moves.take_lowest()).recent_place(self.recent));
            }
        }

        // What can be seen without a search is cheaper to see again than to store.
        let mut children = Children::none();
        children.find(self.isa, node);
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
        // Mere answering seldom wins early, but the network wants to know the holes.
        if (target <= 2 || horizon >= G::NETWORK_FROM)
            && let Some(score) = children.secured(self.isa, node, target, &mut holes)
        {
            return Ok(score);
        }

        let choice = &Choice { node, children: &children, holes: &holes, target };
        if horizon >= LARGE_FROM {
            return self.isa.enter(
                #[inline(always)]
                move || self.expand_large(choice, hash, way),
            );
        }
        let value = self.expand_small(choice, way)?;
        hash.put_recent(self.recent, Entry::proved(value, target, 0));
        Ok(value)
    }
}

//! The null-window search: does the mover score at least a target?

mod context;
mod cost;
mod guess;
mod moves;
mod plan;

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

use super::children::Children;
use super::node::Node;
use super::ordering::{Candidates, History, MoveOrdering};
use super::shallow;
use super::state::Solver;
use super::table::{Entry, Hash, LocalTable, Table, View};
use crate::book::Book;
use crate::rules::win_now;
use crate::simd::{Isa, Word};
use context::Context;
use cost::Cost;

/// From this remaining depth on, a node's children may be in a table.
const PROBE_DEPTH: i32 = 7;
/// From this remaining depth on, a result is worth the slow access to the shared table.
const SHARED_TABLE_DEPTH: i32 = 19;
/// How often a search asks whether to stop. Labelling asks more often, because it abandons many
/// small searches.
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
    local: &'a LocalTable,
    /// How many entries went into the shared table since they were last counted there.
    stored: u64,
    history: History,
    /// This is called now and then, with the number of nodes so far.
    should_stop: &'a dyn Fn(u64) -> bool,
    pub nodes: u64,
    /// The labels for training count the nodes of searches without it.
    pub uses_large_network: bool,
    hash: PhantomData<H>,
}

impl<I, H: Hash> Search<'_, I, H> {
    fn count(&mut self, nodes: u64) {
        self.solver.nodes.0.fetch_add(nodes, Relaxed);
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
        (table, local): (&'a Table, &'a LocalTable),
        book: Option<&'a Book>,
        should_stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            isa,
            solver,
            book,
            table,
            view: table.view(),
            local,
            stored: 0,
            history: History::new(),
            should_stop,
            nodes: 0,
            uses_large_network: true,
            hash: PhantomData,
        }
    }

    /// If the score is at least `target`, this returns a lower bound that is too. Otherwise it
    /// returns an upper bound that is less than `target`.
    #[inline(always)]
    pub fn null_window<G: MoveOrdering>(
        &mut self,
        node: &Node<G>,
        target: i32,
    ) -> Result<i32, Stopped> {
        let hash = node.hash();
        let context = Context::new(0, false, Cost::of_root::<G>(self.nodes));
        match self.probe(node, hash, target) {
            Some(value) => Ok(value),
            None => self.descend(node, hash, target, context),
        }
    }

    /// The answer of `null_window`, if the book or the table has it.
    #[inline(always)]
    fn probe<G: MoveOrdering>(&self, node: &Node<G>, hash: H, target: i32) -> Option<i32> {
        let (own, filled) = (node.own.to_u128() as u64, node.filled.to_u128() as u64);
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
    fn descend<G: MoveOrdering>(
        &mut self,
        node: &Node<G>,
        hash: H,
        target: i32,
        context: Context,
    ) -> Result<i32, Stopped> {
        self.isa.enter(
            #[inline(always)]
            move || self.visit(node, hash, target, context),
        )
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        self.count(NODES_PER_POLL);
        self.view = self.table.view();
        if (self.should_stop)(self.nodes) { Err(Stopped) } else { Ok(()) }
    }

    #[inline(always)]
    fn visit<G: MoveOrdering>(
        &mut self,
        node: &Node<G>,
        hash: H,
        target: i32,
        context: Context,
    ) -> Result<i32, Stopped> {
        // Step 1. The number of empty cells alone may decide.
        let (min_score, max_score) = node.score_range();
        if min_score >= target {
            return Ok(min_score);
        }
        if max_score < target {
            return Ok(max_score);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) {
            self.poll()?;
        }

        let depth = node.depth(target);
        if (PROBE_DEPTH..=SHARED_TABLE_DEPTH).contains(&depth) {
            let (hash_after, mut moves) = (node.unmirrored_hashes_after::<H>(), node.moves);
            // Prefetch the children's entries. Few of these nodes have more than six moves, and a
            // loop of fixed length is never mispredicted.
            for _ in 0..6 {
                self.isa.prefetch(hash_after(moves.take_lowest()).local_slot(self.local));
            }
        }

        // Step 2. Look for a result within five plies. Finding such a result again is quicker than
        // storing it, so it goes into no table.
        let mut children = Children::none();
        children.generate(self.isa, node);
        if children.wins_in_three {
            return Ok(max_score);
        }
        let win_in_five = win_now(node.empty() - 4).max(0);
        if win_in_five < target {
            return Ok(win_in_five);
        }
        if target == min_score + 1 {
            return Ok(min_score + i32::from(shallow::survives_four(self.isa, node, &children)));
        }
        if target == win_in_five && target > 0 {
            return Ok(target - i32::from(!shallow::wins_in_five(self.isa, node, &children)));
        }

        // Step 3. Try the follow-up strategy. It seldom proves an early win, so for a high target it
        // is only run where the network needs the unrefuted lines as an input.
        let mut unrefuted = G::slots(Word::ZERO);
        if (target <= 2 || depth >= G::NETWORK_DEPTH)
            && let Some(score) = children.follow_up_bound(self.isa, node, target, &mut unrefuted)
        {
            return Ok(score);
        }

        // Step 4. Search the moves, and store the result.
        let candidates = &Candidates { node, children: &children, unrefuted: &unrefuted, target };
        if depth >= SHARED_TABLE_DEPTH {
            return self.isa.enter(
                #[inline(always)]
                move || self.expand_large(candidates, hash, context),
            );
        }
        let value = self.expand_small(candidates, context)?;
        hash.put_local(self.local, Entry::proved(value, target, 0));
        Ok(value)
    }
}

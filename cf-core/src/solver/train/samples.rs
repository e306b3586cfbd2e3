//! Examples for the move order: nodes of real proofs, with what each move costs to try.

use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::rules::bitboard;
use crate::simd::{Portable, with_isa};
use crate::solver::narrow;
use crate::solver::node::{Children, Columns, Glance, Node};
use crate::solver::ordering::{self, Weights};
use crate::solver::search::Search;
use crate::{Position, Solver};

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub node: Node,
    pub target: i32,
    /// For each column, how near to the cheapest proof it comes if tried first, from 0 to 1.
    pub worth: [f32; 8],
}

impl Sample {
    pub fn mirrored(mut self) -> Self {
        let Node { own, filled, own_threats, other_threats, moves } = &mut self.node;
        for cells in [own, filled, own_threats, other_threats, moves] {
            *cells = bitboard::mirror(*cells);
        }
        self.worth[..bitboard::WIDTH].reverse();
        self
    }
}

struct Collector {
    solver: Solver,
    rng: Pcg64,
    samples: Vec<Sample>,
    deadline: Instant,
}

/// Spends `time` on random positions, an equal share on each length of opening.
pub(super) fn collect(weights: &'static Weights, seed: u64, time: Duration) -> Vec<Sample> {
    let solver =
        Solver { weights, ..Solver::new(64).expect("memory for a small table").with_book(None) };
    let mut collector = Collector {
        solver,
        rng: Pcg64::seed_from_u64(seed),
        samples: Vec::new(),
        deadline: Instant::now(),
    };
    let openings = 8..22;
    for plies in openings.clone() {
        collector.deadline = Instant::now() + time / openings.len() as u32;
        while !collector.is_late() {
            collector.sample_game(plies);
        }
    }
    collector.samples
}

impl Collector {
    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn sample_game(&mut self, plies: u32) -> Option<()> {
        let position = (0..plies).try_fold(Position::START, |position, _| {
            position
                .moves()
                .map(|(_, next)| next)
                .filter(|next| matches!(Glance::at(next), Glance::Open(_)))
                .choose(&mut self.rng)
        })?;
        let Glance::Open(node) = Glance::at(&position) else { return None };
        let score = with_isa!(self.solver.backend, isa => {
            narrow::clamped_score(&mut Search::new(isa, &self.solver, &|_| self.is_late()), &node, i32::MIN, i32::MAX).ok()?
        });
        // The two searches that every solution needs, and sometimes an easier one on the way.
        let on_the_way = if score > 0 {
            self.rng.random_range(1..=score)
        } else {
            self.rng.random_range(score..=0) + 1
        };
        for target in [score, score + 1, on_the_way] {
            self.walk(&node, target, score >= target);
        }
        Some(())
    }

    /// Follows a proof downwards. `good` says whether the mover reaches the target.
    fn walk(&mut self, node: &Node, target: i32, good: bool) {
        let (children, (worst, ideal)) = (Children::of(Portable, node), node.range());
        // What `near_end` settles, the network is never asked about.
        if target <= worst + 1
            || target >= ideal - 1
            || children.has_trap
            || children.secured(Portable, node, target).is_some()
        {
            return;
        }
        let moves = node.moves.count_ones();
        for column in
            if good && moves > 1 { self.sample(node, &children, target) } else { children.columns }
        {
            // A refutation covers every move, of which a few are enough to learn from.
            if good || self.rng.random::<f32>() * (moves as f32) < 2.4 {
                self.walk(&children.get(node, column), 1 - target, !good);
            }
        }
    }

    /// Records what each move costs, and returns the cheapest that reaches the target.
    fn sample(&mut self, node: &Node, children: &Children, target: i32) -> Columns {
        let mut ranking = ordering::rank(Portable, self.solver.weights, node, children, target);
        let (mut cheapest, mut least, mut tries) = (Columns(0), u64::MAX, Vec::new());
        for column in children.columns.map(|_| ranking.take()) {
            // Each move starts from an empty table, so that none profits from the ones before.
            self.solver.table.clear();
            let hopeless = |nodes| nodes / 3 > least || self.is_late();
            let (result, cost) = with_isa!(self.solver.backend, isa => {
                let mut search = Search::new(isa, &self.solver, &hopeless);
                (search.test(&children.get(node, column), 1 - target), search.nodes + 2)
            });
            let good = result.is_ok_and(|value| -value >= target);
            if good && cost < least {
                (cheapest, least) = (Columns(1 << column), cost);
            }
            tries.push((column, good, cost as f32));
        }
        if self.is_late() {
            return Columns(0);
        }
        let mut worth = [0.0; 8];
        for (column, good, cost) in tries {
            let least = least as f32;
            worth[column] = (least / if good { cost } else { cost + 2.0 * least }).powi(2);
        }
        // Every level of the tree matters as much, but the upper ones have few nodes.
        let copies = (least.ilog2() / 2).saturating_sub(1).max(1);
        self.samples
            .extend(std::iter::repeat_n(Sample { node: *node, target, worth }, copies as usize));
        cheapest
    }
}

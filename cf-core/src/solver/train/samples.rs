//! Examples for the move order: nodes of real proofs, with what each move costs to try.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::network::{Example, Move};
use crate::rules::{Dynamic, Position, Size, Standard, with_geometry};
use crate::simd::{Baseline, Word, with_isa};
use crate::solver::children::{Children, Moves};
use crate::solver::node::{Node, Root};
use crate::solver::ordering::{Candidates, MoveOrdering, MovePicker, Networks, general, standard};
use crate::solver::search::Search;
use crate::solver::state::Solver;
use crate::solver::table::{Memory, SALT, Table, Wide};

/// A geometry whose network can be trained.
trait Trainable: MoveOrdering {
    /// Whether the network sees a board and its mirror image alike.
    const IS_SYMMETRIC: bool;

    fn shared(candidates: &Candidates<Self>) -> Vec<u16>;
    fn own(candidates: &Candidates<Self>, index: usize, worth: f32) -> Move;
}

fn short(rows: &[usize]) -> Vec<u16> {
    rows.iter().map(|&row| row as u16).collect()
}

impl Trainable for Standard {
    const IS_SYMMETRIC: bool = false;

    fn shared(candidates: &Candidates<Self>) -> Vec<u16> {
        let mut rows = Vec::new();
        standard::for_each_input(Baseline, candidates, |row| rows.push(row as u16));
        rows
    }

    fn own(candidates: &Candidates<Self>, index: usize, worth: f32) -> Move {
        Move { inputs: Vec::new(), outputs: short(&standard::outputs(candidates, index)), worth }
    }
}

impl<W: Word, const FOUR: bool> Trainable for &Dynamic<W, FOUR> {
    const IS_SYMMETRIC: bool = true;

    fn shared(candidates: &Candidates<Self>) -> Vec<u16> {
        short(&general::Features::of(Baseline, candidates).of_position())
    }

    fn own(candidates: &Candidates<Self>, index: usize, worth: f32) -> Move {
        let inputs = short(&general::Features::of(Baseline, candidates).of_move(index));
        Move { inputs, outputs: short(&[general::OUTPUT]), worth }
    }
}

struct Collector {
    solver: Solver,
    scratch: Table,
    rng: Pcg64,
    examples: Vec<Example>,
    /// The solver's nodes at which the current share of the work ends.
    end: u64,
    tries: u32,
}

/// Spends `nodes` on random positions, an equal share on each number of empty cells.
pub(super) fn collect(size: Size, networks: Networks, seed: u64, nodes: u64) -> Vec<Example> {
    let solver =
        Solver { networks, ..Solver::new(64).expect("memory for a small table").with_book(None) };
    let scratch = Table::new(64, Memory::unreserved).expect("memory for a second one");
    let mut collector = Collector {
        solver,
        scratch,
        rng: Pcg64::seed_from_u64(seed),
        examples: Vec::new(),
        end: 0,
        tries: 0,
    };
    let empty_cells = 20..size.cells().min(36);
    for empty in empty_cells.clone() {
        collector.end += nodes / empty_cells.len() as u64;
        while !collector.is_late() {
            let plies = size.cells() - empty;
            if size != Size::STANDARD && size.connect() == 4 && size.bits() <= 64 {
                collector.sample_game(&Dynamic::<u64, true>::new(size), size, plies);
            } else {
                with_geometry!(size, geometry => collector.sample_game(geometry, size, plies));
            }
        }
    }
    collector.examples
}

impl Collector {
    fn is_late(&self) -> bool {
        self.solver.nodes() > self.end
    }

    fn sample_game<G: Trainable>(&mut self, geometry: G, size: Size, plies: usize) -> Option<()> {
        let is_open = |next: &Position| matches!(Root::new(geometry, next), Root::Open(_));
        let position = (0..plies).try_fold(Position::start(size), |position, _| {
            position.moves().map(|(_, next)| next).filter(is_open).choose(&mut self.rng)
        })?;
        let Root::Open(node) = Root::new(geometry, &position) else { return None };
        let score = self.solver.query().stop_when(&|| self.is_late()).score(&position).ok()?.get();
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
    fn walk<G: Trainable>(&mut self, node: &Node<G>, target: i32, good: bool) {
        let (mut children, mut unrefuted) = (Children::none(), G::slots(Word::ZERO));
        let children = children.generate(Baseline, node);
        if node.depth(target) < G::NETWORK_DEPTH
            || children.wins_in_three
            || children.follow_up_bound(Baseline, node, target, &mut unrefuted).is_some()
            || self.is_late()
        {
            return;
        }
        let (candidates, moves) =
            (Candidates { node, children, unrefuted: &unrefuted, target }, node.moves.count());
        for index in if good && moves > 1 { self.sample(&candidates) } else { children.all } {
            // A refutation covers every move, of which a few are enough to learn from.
            if good || self.rng.random::<f32>() * (moves as f32) < 2.4 {
                let mut child = children.get(node, index);
                if !G::IS_SYMMETRIC && self.rng.random() {
                    let Node { geometry, own, filled, own_threats, other_threats, moves } =
                        &mut child;
                    for cells in [own, filled, own_threats, other_threats, moves] {
                        *cells = geometry.mirror(*cells);
                    }
                }
                self.walk(&child, 1 - target, !good);
            }
        }
    }

    /// Records what each move costs, and returns the cheapest that reaches the target.
    fn sample<G: Trainable>(&mut self, candidates: &Candidates<G>) -> Moves {
        let &Candidates { node, children, target, .. } = candidates;
        let mut picker = MovePicker::<G>::of(
            children.all,
            G::priorities(Baseline, self.solver.networks, candidates),
        );
        let (mut cheapest, mut least, mut tries) = (Moves(0), u64::MAX, Vec::new());
        for index in children.all.map(|_| picker.next_best()) {
            self.tries += 1;
            let is_too_costly = |nodes| nodes / 2 > least || self.is_late();
            // Each move starts from an empty table, so that none profits from the ones before.
            let table = &self.scratch;
            table.clear();
            SALT.set(self.tries);
            let search = |local: &_| {
                with_isa!(self.solver.backend, isa => {
                    let mut search = Search::<_, Wide>::new(isa, &self.solver, (table, local), None, &is_too_costly);
                    (search.null_window(&children.get(node, index), 1 - target), search.nodes + 2)
                })
            };
            let (result, cost) = table.with_local(0, search).expect("memory for a small table");
            SALT.set(0);
            let good = result.is_ok_and(|value| -value >= target);
            if good && cost < least {
                (cheapest, least) = (Moves(1 << index), cost);
            }
            tries.push((index, good, cost as f32));
        }
        if self.is_late() {
            return Moves(0);
        }
        let moves = tries.into_iter().map(|(index, good, cost)| {
            let least = least as f32;
            G::own(
                candidates,
                index,
                (least / if good { cost } else { cost + 2.0 * least }).powi(2),
            )
        });
        let example = Example {
            side: node.empty() as usize % 2,
            shared: G::shared(candidates),
            moves: moves.collect(),
        };
        // Every level of the tree matters as much, but the upper ones have few nodes.
        let copies = (least.ilog2() / 2).saturating_sub(1).max(1);
        self.examples.extend(std::iter::repeat_n(example, copies as usize));
        cheapest
    }
}

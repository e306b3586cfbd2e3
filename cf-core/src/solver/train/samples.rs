//! Examples for the move order: nodes of real proofs, with what each move costs to try.

use std::cell::Cell;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::network::{Example, Move};
use crate::Solver;
use crate::any::{Position, Query, Size};
use crate::rules::bitboard::Standard;
use crate::rules::custom::{Custom, with_geometry};
use crate::simd::{Baseline, Word, with_isa};
use crate::solver::children::{Children, Moves};
use crate::solver::memory::Memory;
use crate::solver::node::{Glance, Node};
use crate::solver::ordering::{Choice, Networks, Ordered, Ranking, local, standard};
use crate::solver::search::Search;
use crate::solver::table::{Table, Wide};

thread_local! {
    static SALT: Cell<u32> = const { Cell::new(0) };
}

/// It changes every wide key above the bits of the boards that are trained on. A search with a new
/// salt finds nothing in the table, which is far quicker than clearing that.
pub(in crate::solver) fn salt() -> u128 {
    u128::from(SALT.get()) << 96
}

/// A geometry whose network can be shown a choice.
trait Seen: Ordered {
    /// Whether the network sees a board and its mirror image alike.
    const IS_SYMMETRIC: bool;

    fn shared(choice: &Choice<Self>) -> Vec<u16>;
    fn own(choice: &Choice<Self>, index: usize, worth: f32) -> Move;
}

fn short(rows: &[usize]) -> Vec<u16> {
    rows.iter().map(|&row| row as u16).collect()
}

impl Seen for Standard {
    const IS_SYMMETRIC: bool = false;

    fn shared(choice: &Choice<Self>) -> Vec<u16> {
        let mut rows = Vec::new();
        standard::for_each_input(Baseline, choice, |row| rows.push(row as u16));
        rows
    }

    fn own(choice: &Choice<Self>, index: usize, worth: f32) -> Move {
        Move { inputs: Vec::new(), outputs: short(&standard::outputs(choice, index)), worth }
    }
}

impl<W: Word, const FOUR: bool> Seen for &Custom<W, FOUR> {
    const IS_SYMMETRIC: bool = true;

    fn shared(choice: &Choice<Self>) -> Vec<u16> {
        short(&local::Sight::of(Baseline, choice).of_position())
    }

    fn own(choice: &Choice<Self>, index: usize, worth: f32) -> Move {
        let inputs = short(&local::Sight::of(Baseline, choice).of_move(index));
        Move { inputs, outputs: short(&[local::OUTPUT]), worth }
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
    let scratch = Table::new(Memory::unreserved(64 << 20).expect("and for another"));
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
                collector.sample_game(&Custom::<u64, true>::new(size), size, plies);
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

    fn sample_game<G: Seen>(&mut self, geometry: G, size: Size, plies: usize) -> Option<()> {
        let is_open = |next: &Position| matches!(Glance::at(geometry, next), Glance::Open(_));
        let position = (0..plies).try_fold(Position::start(size), |position, _| {
            position.moves().map(|(_, next)| next).filter(is_open).choose(&mut self.rng)
        })?;
        let Glance::Open(node) = Glance::at(geometry, &position) else { return None };
        let score = Query::from(self.solver.query().stop_when(&|| self.is_late()))
            .score(&position)
            .ok()?
            .get();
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
    fn walk<G: Seen>(&mut self, node: &Node<G>, target: i32, good: bool) {
        let (mut children, mut holes) = (Children::none(), G::slots(Word::NONE));
        let children = children.find(Baseline, node);
        if node.horizon(target) < G::NETWORK_FROM
            || children.has_trap
            || children.secured(Baseline, node, target, &mut holes).is_some()
            || self.is_late()
        {
            return;
        }
        let (choice, moves) =
            (Choice { node, children, holes: &holes, target }, node.moves.count());
        for index in if good && moves > 1 { self.sample(&choice) } else { children.all } {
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
    fn sample<G: Seen>(&mut self, choice: &Choice<G>) -> Moves {
        let &Choice { node, children, target, .. } = choice;
        let mut ranking =
            Ranking::<G>::of(children.all, G::merits(Baseline, self.solver.networks, choice));
        let (mut cheapest, mut least, mut tries) = (Moves(0), u64::MAX, Vec::new());
        for index in children.all.map(|_| ranking.take()) {
            self.tries += 1;
            let hopeless = |nodes| nodes / 2 > least || self.is_late();
            // Each move starts from an empty table, so that none profits from the ones before.
            let table = &self.scratch;
            table.clear();
            SALT.set(self.tries);
            let search = |recent: &_| {
                with_isa!(self.solver.backend, isa => {
                    let mut search = Search::<_, Wide>::new(isa, &self.solver, (table, recent), None, &hopeless);
                    (search.test(&children.get(node, index), 1 - target), search.nodes + 2)
                })
            };
            let (result, cost) = table.with_recent(search).expect("memory for a small table");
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
            G::own(choice, index, (least / if good { cost } else { cost + 2.0 * least }).powi(2))
        });
        let example = Example {
            side: node.empty() as usize % 2,
            shared: G::shared(choice),
            moves: moves.collect(),
        };
        // Every level of the tree matters as much, but the upper ones have few nodes.
        let copies = (least.ilog2() / 2).saturating_sub(1).max(1);
        self.examples.extend(std::iter::repeat_n(example, copies as usize));
        cheapest
    }
}

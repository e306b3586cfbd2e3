//! The label of one node: whether each move reaches the target, and what it costs to show that.
//!
//! The solver answers where it is quick. Elsewhere a tree search with the latest network does, and so
//! each round of training carries the solver's knowledge a few plies nearer to the opening.

use super::sample::Sample;
use crate::rules::Size;
use crate::simd::{Isa, Word};
use crate::solver::monte_carlo::{Leaf, Tree};
use crate::solver::network::{Evaluation, ONE};
use crate::solver::node::Node;
use crate::solver::ordering::MoveOrdering;
use crate::solver::search::{Search, Stopped};
use crate::solver::state::Solver;
use crate::solver::table::{Hash, LocalTable, Table};

/// The solver is asked if the network expects at most two to the power of this many nodes.
const SOLVABLE_COST: f32 = 10.5;
const NODES_PER_MOVE: u64 = 6000;
const SIMULATIONS: usize = 64;
/// Where every move fails, their order costs nothing. It still shows the stubbornest defence.
const DEFENCE_WEIGHT: f32 = 0.25;

/// What was found out about one move.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The chance that it reaches the target.
    pub chance: f32,
    /// The nodes that it takes to show that it fails, and that it succeeds.
    nodes: [f32; 2],
}

pub(super) struct Label {
    pub value: f32,
    pub costs: [f32; 2],
    pub policy: Vec<f32>,
    pub trials: Vec<Trial>,
}

pub(super) struct Judge<'a, I, H> {
    pub isa: I,
    pub solver: &'a Solver,
    pub tables: (&'a Table, &'a LocalTable),
    pub size: Size,
    pub hash: std::marker::PhantomData<H>,
}

/// Evaluates `$body` with a judge and the geometry for a size.
macro_rules! with_judge {
    ($solver:expr, $table:expr, $size:expr, $judge:ident, $geometry:ident => $body:expr) => {
        $table.with_local(0, |local| {
            $crate::simd::with_isa!($solver.backend, isa => {
                $crate::solver::root::with_layout!($size, $geometry, H => {
                    let (tables, hash) = (($table, local), std::marker::PhantomData::<H>);
                    let $judge = Judge { isa, solver: $solver, tables, size: $size, hash };
                    $body
                })
            })
        })
    };
}
pub(super) use with_judge;

pub(super) fn children<G: MoveOrdering>(node: &Node<G>) -> Vec<Node<G>> {
    let mut cells = node.moves;
    (0..node.moves.count()).map(|_| node.after(cells.take_lowest())).collect()
}

fn shares(weights: impl Iterator<Item = f32>) -> Vec<f32> {
    let weights: Vec<_> = weights.collect();
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.into_iter().map(|weight| weight / total).collect()
}

impl Label {
    fn of(value: f32, trials: Vec<Trial>) -> Self {
        let least = trials.iter().map(|trial| trial.nodes[1]).fold(f32::MAX, f32::min);
        // Trying moves by chance per cost is the cheapest order. The powers make the best one stand out.
        let attack =
            shares(trials.iter().map(|one| (one.chance.powi(2) * least / one.nodes[1]).powi(2)));
        let defence = shares(trials.iter().map(|trial| trial.nodes[0]));
        let proof =
            trials.iter().zip(&attack).map(|(one, share)| share * (1.0 + one.nodes[1]).log2());
        // Refutations share positions, so together they take fewer nodes than their sum.
        let refutation: f32 = trials.iter().map(|trial| trial.nodes[0].powf(1.5)).sum();
        let costs = [(1.0 + refutation.powf(1.0 / 1.5)).log2(), proof.sum()];
        let blend = |(attack, defence)| value * attack + (1.0 - value) * DEFENCE_WEIGHT * defence;
        let policy = attack.into_iter().zip(defence).map(blend).collect();
        Self { value, costs, policy, trials }
    }

    pub fn sample<G: MoveOrdering>(&self, size: Size, node: &Node<G>, target: i32) -> Sample {
        let mut policy = [0; Size::MAX_WIDTH];
        for (byte, share) in policy.iter_mut().zip(&self.policy) {
            *byte = (255.0 * share).round() as u8;
        }
        Sample {
            bits: Sample::bits_of(node.own, node.filled),
            size: [size.width(), size.height(), size.connect()].map(|number| number as u8),
            target: target as i8,
            value: self.value,
            costs: self.costs,
            policy,
        }
    }
}

impl<I: Isa, H: Hash> Judge<'_, I, H> {
    pub fn search<R>(&self, nodes: u64, work: impl FnOnce(&mut Search<I, H>) -> R) -> R {
        let is_too_long = |done| done > nodes;
        let mut search = Search::new(self.isa, self.solver, self.tables, None, &is_too_long);
        search.uses_large_network = false;
        work(&mut search)
    }

    pub fn forget(&self) {
        self.tables.0.clear(self.tables.1);
    }

    /// Without `may_guess`, a node that is too hard for the solver gets no label.
    pub fn label<G: MoveOrdering>(
        &self,
        node: &Node<G>,
        target: i32,
        evaluation: &Evaluation,
        may_guess: bool,
    ) -> Option<Label> {
        let cost = evaluation.cost() as f32 / ONE as f32;
        let solved = (cost <= SOLVABLE_COST).then(|| self.solve(node, target, &evaluation.policy));
        solved.flatten().or_else(|| may_guess.then(|| self.guess(node, target, evaluation).ok())?)
    }

    pub fn solve<G: MoveOrdering>(
        &self,
        node: &Node<G>,
        target: i32,
        policy: &[i32],
    ) -> Option<Label> {
        let children = children(node);
        let mut order: Vec<_> = (0..children.len()).collect();
        order.sort_by_key(|&index| -policy[index]);
        let mut trials = vec![Trial { chance: 0.0, nodes: [0.0; 2] }; children.len()];
        let (mut limit, mut is_good, mut unfinished) = (NODES_PER_MOVE, false, 0);
        for index in order {
            // Each move starts from empty tables, so that none profits from the ones before.
            self.forget();
            let (result, nodes) = self.search(limit, |search| {
                (search.null_window(&children[index], 1 - target), search.nodes + 2)
            });
            let succeeds = result.is_ok_and(|value| -value >= target);
            if succeeds {
                // A move that is far dearer than another would get no share anyway.
                (limit, is_good) = (limit.min(nodes * 5 / 2), true);
            }
            unfinished += u32::from(result.is_err());
            if unfinished > 1 && !is_good {
                return None;
            }
            trials[index] = Trial { chance: succeeds.into(), nodes: [nodes as f32; 2] };
        }
        (is_good || unfinished == 0).then(|| Label::of(is_good.into(), trials))
    }

    fn guess<G: MoveOrdering>(
        &self,
        node: &Node<G>,
        target: i32,
        evaluation: &Evaluation,
    ) -> Result<Label, Stopped> {
        self.forget();
        self.search(u64::MAX, |search| {
            let (mut tree, mut trials) = (Tree::new(*node, target, evaluation), Vec::new());
            let book = self.solver.book.as_ref().filter(|_| self.size == Size::STANDARD);
            let mut is_in_book = true;
            for (index, child) in children(node).iter().enumerate() {
                let before = search.nodes;
                let leaf = search.assess(child, 1 - target)?;
                tree.simulate(Some(index), &mut |_, _| Ok(leaf))?;
                let nodes = match leaf {
                    Leaf::Proved(_) => [(search.nodes - before + 2) as f32; 2],
                    Leaf::Guessed(Evaluation { costs: [fails, succeeds], .. }) => [succeeds, fails]
                        .map(|cost| (cost as f32 / ONE as f32).clamp(1.0, 60.0).exp2()),
                };
                let (own, filled) = (child.own.to_u128() as u64, child.filled.to_u128() as u64);
                let score = book.and_then(|book| book.find(own, filled));
                is_in_book &= score.is_some();
                let chance = score.map_or(0.0, |score| (-score.get() >= target).into());
                trials.push(Trial { chance, nodes });
            }
            if is_in_book {
                let value = trials.iter().map(|trial| trial.chance).fold(0.0, f32::max);
                return Ok(Label::of(value, trials));
            }
            for _ in 0..SIMULATIONS {
                if tree.proof().is_none() {
                    tree.simulate(None, &mut |node, target| search.assess(node, target))?;
                }
            }
            let value = tree.chance();
            for (trial, edge) in trials.iter_mut().zip(tree.moves()) {
                trial.chance = edge.chance();
            }
            Ok(Label::of(value, trials))
        })
    }
}

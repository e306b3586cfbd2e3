//! Labels for the two small networks: the nodes of proofs that are too cheap for the large one.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::judge::{Judge, children, with_judge};
use super::sample::Sample;
use crate::simd::Isa;
use crate::solver::monte_carlo::Leaf;
use crate::solver::network::ONE;
use crate::solver::node::Node;
use crate::solver::ordering::{Candidates, MoveOrdering};
use crate::solver::state::Solver;
use crate::solver::table::{Hash, Memory, Table};

/// The binary logarithm of the nodes of the largest proof that is followed.
const MOST_COST: i32 = 9 * ONE;
/// A refutation covers every move, of which so many are enough to learn from.
const REPLIES: f32 = 3.0;

struct Proofs {
    rng: Pcg64,
    samples: Vec<Sample>,
}

/// At least `count` samples from somewhere below the `roots`.
pub(super) fn follow(solver: &Solver, roots: &[Sample], seed: u64, count: usize) -> Vec<Sample> {
    let table = &Table::new(16, Memory::unreserved).expect("memory for a small table");
    let mut proofs = Proofs { rng: Pcg64::seed_from_u64(seed), samples: Vec::new() };
    while proofs.samples.len() < count {
        let root = roots.choose(&mut proofs.rng).expect("there are roots");
        with_judge!(solver, table, root.size(), judge, geometry => {
            judge.forget();
            proofs.descend(&judge, root.node(geometry), root.target.into())
        });
    }
    proofs.samples
}

impl Proofs {
    /// Goes down a random path of the proof that the large network expects, until the rest is cheap.
    fn descend<G: MoveOrdering>(
        &mut self,
        judge: &Judge<impl Isa, impl Hash>,
        mut node: Node<G>,
        mut target: i32,
    ) {
        let mut has_branched = false;
        while let Ok(Leaf::Guessed(evaluation)) =
            judge.search(u64::MAX, |search| search.assess(&node, target))
        {
            let succeeds = evaluation.value > 0;
            if has_branched && evaluation.cost() <= MOST_COST {
                return self.follow(judge, &node, target, succeeds);
            }
            let children = children(&node);
            let best = (0..children.len()).max_by_key(|&index| evaluation.policy[index]);
            let any = self.rng.random_range(0..children.len());
            node = children[best.filter(|_| succeeds).unwrap_or(any)];
            (target, has_branched) = (1 - target, has_branched || !succeeds);
        }
    }

    fn follow<G: MoveOrdering>(
        &mut self,
        judge: &Judge<impl Isa, impl Hash>,
        node: &Node<G>,
        target: i32,
        succeeds: bool,
    ) {
        if node.depth(target) < G::NETWORK_DEPTH {
            return;
        }
        let priorities = Candidates::unless_proved(judge.isa, node, target, |candidates| {
            let priority = G::priorities(judge.isa, judge.solver.small_networks, candidates);
            candidates.children.all.map(priority).collect::<Vec<_>>()
        });
        let Some(priorities) = priorities else { return };
        let children = children(node);
        if !succeeds || children.len() == 1 {
            for child in &children {
                if self.rng.random::<f32>() * (children.len() as f32) < REPLIES {
                    self.follow(judge, child, 1 - target, !succeeds);
                }
            }
            return;
        }
        let label = judge.solve(node, target, &priorities);
        if let Some(label) = label.filter(|label| label.value > 0.5) {
            self.samples.push(label.sample(judge.size, node, target));
            let shares = children.iter().zip(&label.policy);
            let (cheapest, _) = shares.max_by(|a, b| a.1.total_cmp(b.1)).expect("there are moves");
            self.follow(judge, cheapest, 1 - target, false);
        }
    }
}

//! What the large network guesses about a node, for the first target of a search and for estimates.

use super::plan::LARGE_NETWORK_DEPTH;
use super::{Search, Stopped};
use crate::simd::Isa;
use crate::solver::monte_carlo::Leaf;
use crate::solver::node::Node;
use crate::solver::ordering::{Candidates, MoveOrdering};
use crate::solver::table::Hash;

impl<I: Isa, H: Hash> Search<'_, I, H> {
    /// Whether the mover reaches the target: proved if that is quick, and else the network's guess.
    pub fn assess<G: MoveOrdering>(
        &mut self,
        node: &Node<G>,
        target: i32,
    ) -> Result<Leaf, Stopped> {
        let (min_score, max_score) = node.score_range();
        if node.depth(target) < LARGE_NETWORK_DEPTH
            || !(min_score + 1..=max_score).contains(&target)
        {
            return Ok(Leaf::Proved(self.null_window(node, target)? >= target));
        }
        if let Some(value) = self.probe(node, node.hash(), target) {
            return Ok(Leaf::Proved(value >= target));
        }
        if (self.should_stop)(self.nodes) {
            return Err(Stopped);
        }
        let (isa, network) = (self.isa, self.solver.network);
        let evaluation = isa.enter(
            #[inline(always)]
            || {
                Candidates::unless_proved(
                    isa,
                    node,
                    target,
                    #[inline(always)]
                    |candidates| network.evaluate(isa, candidates),
                )
            },
        );
        Ok(evaluation.map_or(Leaf::Proved(true), Leaf::Guessed))
    }

    /// The greatest target from `lower` to `upper` that the mover seems to reach. A win that ends
    /// well before the board is full gets `benefit` added to its log-odds, whichever player's it is.
    pub fn guess_score<G: MoveOrdering>(
        &mut self,
        node: &Node<G>,
        (mut lower, mut upper): (i32, i32),
        benefit: i32,
    ) -> Result<i32, Stopped> {
        while lower < upper {
            let target = (lower + upper + 1) >> 1;
            let side = i32::from(target > 2) - i32::from(target < -1);
            let reaches = match self.assess(node, target)? {
                Leaf::Proved(success) => success,
                Leaf::Guessed(evaluation) => evaluation.value + side * benefit > 0,
            };
            (lower, upper) = if reaches { (target, upper) } else { (lower, target - 1) };
        }
        Ok(lower)
    }
}

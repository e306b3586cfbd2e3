//! The nodes to label. Each game follows one path through a proof: the player who succeeds takes a
//! cheap move, and the other picks among the replies by the size of their subtrees.

use rand::distr::weighted::WeightedIndex;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::judge::{Judge, children, with_judge};
use super::sample::Sample;
use crate::rules::{Position, Size};
use crate::simd::{Isa, Word};
use crate::solver::monte_carlo::Leaf;
use crate::solver::network::ONE;
use crate::solver::node::{Node, Root};
use crate::solver::ordering::MoveOrdering;
use crate::solver::state::Solver;
use crate::solver::table::{Hash, Memory, Table};

/// Columns, rows, the length of a line, and the board's share of the samples. A width of 0 stands
/// for a new size in every game.
const BOARDS: [(usize, usize, usize, usize); 25] = [
    (7, 6, 4, 13),
    (8, 5, 4, 3),
    (9, 5, 4, 3),
    (9, 4, 4, 3),
    (10, 4, 4, 3),
    (6, 8, 4, 3),
    (8, 7, 4, 2),
    (9, 6, 4, 2),
    (6, 7, 4, 1),
    (9, 7, 4, 1),
    (6, 6, 4, 1),
    (7, 5, 4, 1),
    (7, 7, 4, 1),
    (8, 6, 4, 1),
    (8, 4, 4, 1),
    (8, 8, 4, 1),
    (10, 6, 4, 1),
    (11, 4, 4, 1),
    (10, 5, 4, 1),
    (5, 9, 4, 1),
    (6, 9, 4, 1),
    (7, 8, 4, 1),
    (9, 6, 5, 1),
    (7, 6, 5, 1),
    (0, 0, 0, 5),
];
/// How often a game leaves the path, so that the network also knows what follows a mistake.
const EXPLORATION: f64 = 0.1;
/// How much of what a game finds later is passed back to a node, as in TD(λ).
const LAMBDA: f32 = 0.6;

struct Games {
    rng: Pcg64,
    samples: Vec<Sample>,
    /// No game starts with more empty cells.
    most_empty: usize,
    may_guess: bool,
}

/// At least `count` samples of all boards. Without `may_guess`, only the solver labels.
pub(super) fn play(
    solver: &Solver,
    seed: u64,
    count: usize,
    most_empty: usize,
    may_guess: bool,
) -> Vec<Sample> {
    let table = &Table::new(16, Memory::unreserved).expect("memory for a small table");
    let rng = Pcg64::seed_from_u64(seed);
    let (mut games, mut end) = (Games { rng, samples: Vec::new(), most_empty, may_guess }, 0);
    let all: usize = BOARDS.iter().map(|board| board.3).sum();
    for (width, height, connect, share) in BOARDS {
        end += count * share / all;
        while games.samples.len() < end {
            let size = Size::new(width, height, connect).unwrap_or_else(|_| games.any_size());
            with_judge!(solver, table, size, judge, geometry => games.play(&judge, geometry));
        }
    }
    games.samples
}

fn is_quiet<G: MoveOrdering>(node: &Node<G>) -> bool {
    node.moves != Word::ZERO && children(node).iter().all(|child| child.moves != Word::ZERO)
}

impl Games {
    fn any_size(&mut self) -> Size {
        loop {
            let width = self.rng.random_range(1..=Size::MAX_WIDTH);
            let height = self.rng.random_range(1..128 / width);
            let lengths = [3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 7, 8];
            let connect = *lengths.choose(&mut self.rng).expect("there are some");
            match Size::new(width, height, connect) {
                Ok(size) if size.cells() >= 25 => return size,
                _ => {}
            }
        }
    }

    /// `None` if every weight is zero.
    fn pick(&mut self, weights: &[f32]) -> Option<usize> {
        Some(self.rng.sample(WeightedIndex::new(weights).ok()?))
    }

    /// An opening of at least one move, of which some share is random and the rest sensible.
    fn opening<G: MoveOrdering>(
        &mut self,
        judge: &Judge<impl Isa, impl Hash>,
        geometry: G,
    ) -> Option<Node<G>> {
        let size = judge.size;
        let Root::Open(mut node) = Root::new(geometry, &Position::start(size)) else { return None };
        let longest = if self.rng.random_bool(0.6) { 8 } else { size.cells() - 18 };
        let plies = size.cells().saturating_sub(self.most_empty);
        let plies = plies + self.rng.random_range(1..=longest.min(size.cells() - plies - 16));
        let randomness = *[0.2, 0.5, 1.0].choose(&mut self.rng)?;
        for _ in 0..plies {
            let children = children(&node);
            let mut weights = vec![1.0; children.len()];
            let target = self.rng.random_range(0..=1);
            if !self.rng.random_bool(randomness)
                && let Ok(Leaf::Guessed(evaluation)) =
                    judge.search(u64::MAX, |search| search.assess(&node, target))
            {
                for (weight, logit) in weights.iter_mut().zip(evaluation.policy) {
                    *weight = (logit as f32 / ONE as f32).clamp(-60.0, 60.0).exp();
                }
            }
            // A move that allows a win in three would end the game.
            for (weight, child) in weights.iter_mut().zip(&children) {
                *weight *= f32::from(is_quiet(child));
            }
            node = children[self.pick(&weights)?];
        }
        Some(node)
    }

    fn play<G: MoveOrdering>(
        &mut self,
        judge: &Judge<impl Isa, impl Hash>,
        geometry: G,
    ) -> Option<f32> {
        judge.forget();
        let node = self.opening(judge, geometry)?;
        // Every solution needs the searches for the score and for one more. Play needs those for
        // a draw and a win, and a first guess passes others on its way.
        let guess = judge
            .search(u64::MAX, |search| search.guess_score(&node, node.score_range(), 0))
            .ok()?;
        let target = match self.rng.random_range(0..10) {
            0..3 => self.rng.random_range(0..=1),
            3..8 => guess + self.rng.random_range(0..=1),
            _ => guess + self.rng.random_range(-3..=4),
        };
        self.follow(judge, &node, target)
    }

    /// Labels a node and the rest of its game, and returns the chance that the mover succeeds.
    fn follow<G: MoveOrdering>(
        &mut self,
        judge: &Judge<impl Isa, impl Hash>,
        node: &Node<G>,
        target: i32,
    ) -> Option<f32> {
        judge.forget();
        let evaluation = match judge.search(u64::MAX, |search| search.assess(node, target)).ok()? {
            Leaf::Proved(success) => return Some(success.into()),
            Leaf::Guessed(evaluation) => evaluation,
        };
        let mut label = judge.label(node, target, &evaluation, self.may_guess)?;
        let index = if self.rng.random_bool(EXPLORATION) {
            self.rng.random_range(0..label.policy.len())
        } else {
            self.pick(&label.policy)?
        };
        // A node this easy is searched without the network, and so are those below it.
        let is_easy = label.costs[usize::from(label.value > 0.5)] < 6.5;
        let later = (!is_easy).then(|| self.follow(judge, &children(node)[index], 1 - target));
        let (expected, is_proved) = (label.trials[index].chance, label.value.fract() == 0.0);
        if let Some(reply) = later.flatten().filter(|_| !is_proved) {
            // After a move that looked worse, only a pleasant surprise tells about this node.
            let found = 1.0 - reply;
            if expected > label.value - 0.05 || found > label.value {
                label.value += LAMBDA * (found - label.value);
            }
        }
        self.samples.push(label.sample(judge.size, node, target));
        Some(label.value)
    }
}

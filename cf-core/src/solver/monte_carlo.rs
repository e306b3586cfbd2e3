//! Monte Carlo tree search, as in `AlphaZero`: it estimates whether the mover reaches a target, by
//! following the moves that the network likes and averaging its values.
//!
//! It uses only floating-point operations that every processor rounds alike.

use super::network::{Evaluation, ONE};
use super::node::Node;
use crate::rules::Geometry;
use crate::simd::{Bits, Word};

/// How much the network's liking for a move counts against the values found after it.
const EXPLORATION: f32 = 0.8;
/// A move that has not been tried is taken to be this much worse than its position.
const FIRST_PLAY_PENALTY: f32 = 0.1;
/// The network is trained to pick the cheapest good move, and so is too sure that the others are bad.
const POLICY_TEMPERATURE: f32 = 1.5;

/// What is known of a node before any of its moves is followed.
#[derive(Clone, Copy)]
pub(super) enum Leaf {
    /// Whether the mover reaches the target.
    Proved(bool),
    Guessed(Evaluation),
}

/// Looks at a new node and its target.
type Assess<'a, G, E> = dyn FnMut(&Node<G>, i32) -> Result<Leaf, E> + 'a;

/// A move, and the node that it leads to. Chances are for the player who makes the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    prior: f32,
    pub visits: u32,
    total: f32,
    pub proof: Option<bool>,
    /// The first of the replies, which follow each other in the order of their indices.
    replies: u32,
}

pub(super) struct Tree<G: Geometry> {
    root: Node<G>,
    target: i32,
    /// The first one leads to the root.
    edges: Vec<Edge>,
}

impl Evaluation {
    /// The chance that the mover reaches the target.
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + libm::expf(-self.value as f32 / ONE as f32))
    }
}

impl Edge {
    /// The chance that the move succeeds. It must have been visited.
    pub fn chance(&self) -> f32 {
        self.proof.map_or(self.total / self.visits as f32, f32::from)
    }
}

impl<G: Geometry> Tree<G> {
    pub fn new(root: Node<G>, target: i32, evaluation: &Evaluation) -> Self {
        let mut tree = Self { root, target, edges: vec![Edge::default()] };
        let total = tree.expand(0, &root, &Leaf::Guessed(*evaluation));
        (tree.edges[0].visits, tree.edges[0].total) = (1, total);
        tree
    }

    /// The root's moves, by index.
    pub fn moves(&self) -> &[Edge] {
        &self.edges[1..=self.root.moves.count() as usize]
    }

    /// Whether the mover reaches the target, if that is proved.
    pub fn proof(&self) -> Option<bool> {
        self.edges[0].proof.map(|success| !success)
    }

    pub fn visits(&self) -> u32 {
        self.edges[0].visits
    }

    /// The chance that the mover reaches the target. Once the best move has been tried, its chance is
    /// a better guess than the mean of all, which counts the bad moves too.
    pub fn chance(&self) -> f32 {
        let tried = self.best().filter(|best| best.visits > 0);
        tried.map_or(1.0 - self.edges[0].chance(), Edge::chance)
    }

    /// A move that is proved to succeed, or else the one that was followed most.
    fn best(&self) -> Option<&Edge> {
        let rank =
            |edge: &Edge| (edge.proof.map_or(1, |success| 2 * u8::from(success)), edge.visits);
        self.moves().iter().max_by(|a, b| rank(a).cmp(&rank(b)).then(a.total.total_cmp(&b.total)))
    }

    /// Adds one node to the tree, below the root's move `first` if that is given.
    pub fn simulate<E>(
        &mut self,
        first: Option<usize>,
        assess: &mut Assess<G, E>,
    ) -> Result<(), E> {
        let root = self.root;
        self.visit(0, &root, self.target, first, assess).map(drop)
    }

    /// `node` is the position after the move `edge`. This returns the chance that was found for that move.
    fn visit<E>(
        &mut self,
        edge: usize,
        node: &Node<G>,
        target: i32,
        next: Option<usize>,
        assess: &mut Assess<G, E>,
    ) -> Result<f32, E> {
        let known = self.edges[edge];
        let chance = if known.visits == 0 {
            self.expand(edge, node, &assess(node, target)?)
        } else if known.proof.is_some() && next.is_none() {
            known.chance()
        } else {
            let replies = known.replies as usize..(known.replies + node.moves.count()) as usize;
            let index = next.unwrap_or_else(|| select(&known, &self.edges[replies.clone()]));
            let mut cells = node.moves;
            for _ in 0..index {
                cells = cells & cells.sub(Word::ONE);
            }
            let child = node.after(cells.take_lowest());
            let chance =
                1.0 - self.visit(replies.start + index, &child, 1 - target, None, assess)?;
            let replies = &self.edges[replies];
            if replies[index].proof == Some(true) {
                self.edges[edge].proof = Some(false);
            } else if replies.iter().all(|reply| reply.proof == Some(false)) {
                self.edges[edge].proof = Some(true);
            } else if replies[index].proof.is_some() {
                // A reply that is proved to fail says nothing about the others.
                return Ok(self.record(edge, known.chance()));
            }
            chance
        };
        Ok(self.record(edge, chance))
    }

    fn record(&mut self, edge: usize, chance: f32) -> f32 {
        self.edges[edge].visits += 1;
        self.edges[edge].total += chance;
        chance
    }

    fn expand(&mut self, edge: usize, node: &Node<G>, leaf: &Leaf) -> f32 {
        match leaf {
            Leaf::Proved(success) => {
                self.edges[edge].proof = Some(!success);
                f32::from(!success)
            }
            Leaf::Guessed(evaluation) => {
                let policy = &evaluation.policy[..node.moves.count() as usize];
                let greatest = policy.iter().copied().fold(i32::MIN, i32::max);
                let first = self.edges.len();
                self.edges[edge].replies = first as u32;
                self.edges.extend(policy.iter().map(|&logit| Edge {
                    prior: libm::expf(
                        (logit - greatest) as f32 / (POLICY_TEMPERATURE * ONE as f32),
                    ),
                    ..Edge::default()
                }));
                let total: f32 = self.edges[first..].iter().map(|reply| reply.prior).sum();
                self.edges[first..].iter_mut().for_each(|reply| reply.prior /= total);
                1.0 - evaluation.chance()
            }
        }
    }
}

/// The index of the reply to follow, by the PUCT rule.
fn select(edge: &Edge, replies: &[Edge]) -> usize {
    let untried = 1.0 - edge.chance() - FIRST_PLAY_PENALTY;
    let exploration = EXPLORATION * (edge.visits as f32).sqrt();
    let promise = |reply: &Edge| {
        let chance = if reply.visits == 0 { untried } else { reply.chance() };
        chance + exploration * reply.prior / (1 + reply.visits) as f32
    };
    let open = replies.iter().enumerate().filter(|(_, reply)| reply.proof.is_none());
    let promises = open.map(|(index, reply)| (index, promise(reply)));
    promises.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index)
}

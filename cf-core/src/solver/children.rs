//! All moves of a node at once, in vectors of four.
//!
//! A move is identified by its *index*: the moves are counted from the left, and a column that has
//! none is skipped. Most nodes are late in the game and have at most four, so one vector holds them all.

use super::follow_up::FollowUp;
use super::node::Node;
use crate::rules::Geometry;
use crate::simd::{Bits, Isa, Word};

/// Some moves of a node, with a bit for each index.
#[derive(Clone, Copy)]
pub(super) struct Moves(pub u32);

impl Moves {
    /// Also true if there is none.
    #[inline(always)]
    pub fn is_single(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }
}

#[allow(clippy::copy_iterator, reason = "it is a set of bits, and iterated as a value")]
impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        index
    }
}

pub(super) type Four<G, I> = <<G as Geometry>::Word as Word>::Four<I>;

/// Calls `work` for each four moves, with the index of the first and a vector of their cells.
#[inline(always)]
pub(super) fn for_each_four<G: Geometry, I: Isa>(
    isa: I,
    node: &Node<G>,
    mut work: impl FnMut(usize, Four<G, I>),
) {
    let mut rest = node.moves;
    for first in (0..G::SLOTS / 4).map(|group| 4 * group) {
        let mut cells = [G::Word::ZERO; 4];
        for cell in &mut cells {
            *cell = rest.take_lowest();
        }
        work(first, G::Word::four(isa, cells));
        if rest == Word::ZERO {
            break;
        }
    }
}

#[inline(always)]
pub(super) fn store<G: Geometry, I: Isa>(
    slots: &mut G::Slots<G::Word>,
    first: usize,
    four: Four<G, I>,
) {
    slots.as_mut()[first..][..4].copy_from_slice(&G::Word::unpack::<I>(four));
}

pub(super) struct Children<G: Geometry> {
    pub all: Moves,
    cells: G::Slots<G::Word>,
    /// The mover's threats after each move.
    pub threats: G::Slots<G::Word>,
    /// The opponent's safe replies to each move.
    pub replies: G::Slots<G::Word>,
    /// Whether some move leaves the opponent no safe reply, and so wins in three plies.
    pub wins_in_three: bool,
}

impl<G: Geometry> Children<G> {
    #[inline(always)]
    pub fn none() -> Self {
        let none = G::slots(Word::ZERO);
        Self { all: Moves(0), cells: none, threats: none, replies: none, wins_in_three: false }
    }

    /// Generates a node's children. It fills in a value from [`none`](Self::none) instead of returning
    /// one, because on a wide board copying it would take a twentieth of the search's time.
    #[inline(always)]
    pub fn generate<I: Isa>(&mut self, isa: I, node: &Node<G>) -> &Self {
        let (geometry, mut without_reply) = (node.geometry, 0);
        for_each_four(
            isa,
            node,
            #[inline(always)]
            |first, cell| {
                let filled = cell | cell.splat(node.filled);
                let made = geometry.threats(cell | cell.splat(node.own), filled);
                let safe = geometry.safe_moves(geometry.playable(filled), made);
                store::<G, I>(&mut self.cells, first, cell);
                store::<G, I>(&mut self.threats, first, made);
                store::<G, I>(&mut self.replies, first, safe);
                without_reply |= G::Word::empty_lanes::<I>(safe) << first;
            },
        );
        self.all = Moves((1 << node.moves.count()) - 1);
        self.wins_in_three = without_reply & self.all.0 != 0;
        self
    }

    /// Where the disc of a move lands.
    #[inline(always)]
    pub fn cell(&self, index: usize) -> G::Word {
        self.cells[index % G::SLOTS]
    }

    #[inline(always)]
    pub fn get(&self, node: &Node<G>, index: usize) -> Node<G> {
        let index = index % G::SLOTS;
        node.after_known(self.cells[index], self.threats[index], self.replies[index])
    }

    /// Looks for a move after which the [follow-up strategy](FollowUp) scores at least `target`, and
    /// returns that lower bound. For each move that it examines, it stores in `unrefuted` the
    /// opponent's lines that the strategy cannot prevent.
    #[inline(always)]
    pub fn follow_up_bound<I: Isa>(
        &self,
        isa: I,
        node: &Node<G>,
        target: i32,
        unrefuted: &mut G::Slots<G::Word>,
    ) -> Option<i32> {
        let (geometry, odd) = (node.geometry, node.empty() % 2 == 0);
        // With an odd number of cells left, the strategy needs a threat in an odd row, unless the
        // opponent has no line left at all. That is too rare to test for, except late in a game.
        let no_line_may_be_left = target <= 0 && (node.empty() <= 16 || geometry.connect() > 4);
        let threats =
            self.threats.as_ref().iter().fold(G::Word::ZERO, |all, &threats| all | threats);
        if odd && !no_line_may_be_left && threats.and_not(geometry.even_rows()) == Word::ZERO {
            return None;
        }
        let mut sound = 0;
        for_each_four(
            isa,
            node,
            #[inline(always)]
            |first, cell| {
                let threats = G::Word::four(isa, std::array::from_fn(|i| self.threats[first + i]));
                let plan = FollowUp::new(
                    geometry,
                    cell | cell.splat(node.own),
                    cell | cell.splat(node.filled),
                    threats,
                    odd,
                );
                store::<G, I>(unrefuted, first, plan.unrefuted);
                sound |= G::Word::empty_lanes::<I>(plan.unrefuted) << first;
            },
        );
        for index in Moves(sound & self.all.0) {
            let (cell, threats) = (self.cell(index), self.threats[index % G::SLOTS]);
            let score = FollowUp::new(geometry, node.own | cell, node.filled | cell, threats, odd)
                .score(geometry);
            if score >= target {
                return Some(score);
            }
        }
        None
    }
}

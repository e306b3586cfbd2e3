//! All moves of a node at once, in vectors of four columns.

use super::follow_up::FollowUp;
use super::node::Node;
use crate::rules::geometry::Geometry;
use crate::simd::{Bits, Isa, Word};

/// The indices of the set bits.
#[derive(Clone, Copy)]
pub(super) struct Columns(pub u32);

impl Columns {
    /// Also true if there is none.
    #[inline(always)]
    pub fn is_single(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }
}

#[allow(clippy::copy_iterator, reason = "it is a set of bits, and iterated as a value")]
impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        index
    }
}

pub(super) type Four<G, I> = <<G as Geometry>::Word as Word>::Four<I>;

/// Calls `work` with the first of each four columns that have any move, and a vector of those moves.
#[inline(always)]
pub(super) fn for_each_four<G: Geometry, I: Isa>(
    isa: I,
    node: &Node<G>,
    mut work: impl FnMut(usize, Four<G, I>),
) {
    for first in (0..G::SLOTS / 4).map(|group| 4 * group) {
        if first >= node.geometry.width() {
            break;
        }
        let columns = G::Word::four(isa, std::array::from_fn(|i| node.geometry.column(first + i)));
        let cells = columns & columns.same(node.moves);
        if G::Word::empty_lanes::<I>(cells) != 0b1111 {
            work(first, cells);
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
    pub columns: Columns,
    /// The mover's threats after each move.
    pub threats: G::Slots<G::Word>,
    /// The opponent's safe replies to each move.
    pub replies: G::Slots<G::Word>,
    /// Whether some move leaves no safe reply.
    pub has_trap: bool,
}

impl<G: Geometry> Children<G> {
    #[inline(always)]
    pub fn of<I: Isa>(isa: I, node: &Node<G>) -> Self {
        let (mut threats, mut replies) = (G::slots(Word::NONE), G::slots(Word::NONE));
        let (geometry, mut present, mut trapped) = (node.geometry, 0, 0);
        for_each_four(
            isa,
            node,
            #[inline(always)]
            |first, cell| {
                let filled = cell | cell.same(node.filled);
                let made = geometry.threats(cell | cell.same(node.own), filled);
                let safe = geometry.safe_moves(geometry.playable(filled), made);
                store::<G, I>(&mut threats, first, made);
                store::<G, I>(&mut replies, first, safe);
                present |= (G::Word::empty_lanes::<I>(cell) ^ 15) << first;
                trapped |= G::Word::empty_lanes::<I>(safe) << first;
            },
        );
        Self { columns: Columns(present), threats, replies, has_trap: trapped & present != 0 }
    }

    #[inline(always)]
    pub fn get(&self, node: &Node<G>, column: usize) -> Node<G> {
        let column = column % G::SLOTS;
        node.after_known(node.cell(column), self.threats[column], self.replies[column])
    }

    /// A score of at least `target` that some move secures with no search at all. Where it has
    /// looked at a move, it leaves in `holes` the opponent's lines that spoil it.
    #[inline(always)]
    pub fn secured<I: Isa>(
        &self,
        isa: I,
        node: &Node<G>,
        target: i32,
        holes: &mut G::Slots<G::Word>,
    ) -> Option<i32> {
        let (geometry, odd) = (node.geometry, node.empty() % 2 == 0);
        let no_line_may_be_left = target <= 0 && (node.empty() <= 16 || geometry.connect() > 4);
        let threats =
            self.threats.as_ref().iter().fold(G::Word::NONE, |all, &threats| all | threats);
        if odd && !no_line_may_be_left && threats.and_not(geometry.even_rows()) == Word::NONE {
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
                    cell | cell.same(node.own),
                    cell | cell.same(node.filled),
                    threats,
                    odd,
                );
                store::<G, I>(holes, first, plan.holes);
                sound |= G::Word::empty_lanes::<I>(plan.holes) << first;
            },
        );
        for column in Columns(sound & self.columns.0) {
            let (cell, threats) = (node.cell(column % G::SLOTS), self.threats[column % G::SLOTS]);
            let score = FollowUp::new(geometry, node.own | cell, node.filled | cell, threats, odd)
                .score(geometry);
            if score >= target {
                return Some(score);
            }
        }
        None
    }
}

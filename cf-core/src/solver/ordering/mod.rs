//! The order in which moves are tried, from small neural networks.
//!
//! A network guesses which move proves the target with the fewest nodes. It only orders, so
//! weights that are wrong cost time and never change a score. `train` makes them.

mod history;
pub(super) mod local;
mod ranking;
pub(super) mod standard;

use super::children::Children;
use super::node::Node;
use crate::rules::geometry::Geometry;
use crate::simd::{Isa, Word};
pub(super) use history::{History, Reply};
pub(super) use ranking::Ranking;

/// The width of a hidden layer.
pub(super) const HIDDEN: usize = 32;
pub(super) type Row = [i16; HIDDEN];

#[derive(Clone, Copy)]
pub(super) struct Networks {
    pub standard: &'static standard::Weights,
    pub local: &'static local::Weights,
}

#[repr(align(64))]
struct CacheLines<T: ?Sized>(T);

impl Networks {
    pub fn trained() -> Self {
        static STANDARD: &CacheLines<[u8]> =
            &CacheLines(*include_bytes!("../../../data/ordering.bin"));
        static LOCAL: &CacheLines<[u8]> = &CacheLines(*include_bytes!("../../../data/local.bin"));
        Self { standard: bytemuck::from_bytes(&STANDARD.0), local: bytemuck::from_bytes(&LOCAL.0) }
    }
}

/// A node whose moves are to be ranked, with what the search has found out about them.
pub(super) struct Choice<'a, G: Geometry> {
    pub node: &'a Node<G>,
    pub children: &'a Children<G>,
    /// From [`Children::secured`].
    pub holes: &'a G::Slots<G::Word>,
    pub target: i32,
}

/// A geometry that has a move order.
pub(super) trait Ordered: Geometry {
    /// From this [horizon](Node::horizon) on, the network saves more time than it takes.
    const NETWORK_FROM: i32;

    /// Gives the merit of a move by its index, after the work that all moves share.
    fn merits(isa: impl Isa, networks: Networks, choice: &Choice<Self>) -> impl Fn(usize) -> i32;
}

impl<G: Geometry> Choice<'_, G> {
    /// A merit that takes no network: threats first, then few replies, then the middle.
    #[inline(always)]
    pub fn rough_merit(&self, index: usize) -> i32 {
        let (children, geometry, index) = (self.children, self.node.geometry, index % G::SLOTS);
        let (threats, replies) = (children.threats[index], children.replies[index]);
        let off_centre =
            (2 * geometry.column_of(children.cell(index)) + 1).abs_diff(geometry.width());
        64 * threats.count() as i32 - 20 * replies.count() as i32 - off_centre as i32
    }

    /// Two inputs: the target, under 16, and under 32 how many moves are left to the side that has to win.
    #[inline(always)]
    fn goal(&self) -> (usize, usize) {
        let target = self.target;
        let horizon = (self.node.empty() / 2 - (target - i32::from(target > 0)).abs()).clamp(0, 15);
        ((target.clamp(-7, 8) + 7) as usize, 2 * horizon as usize + usize::from(target > 0))
    }
}

#[inline(always)]
fn sum(a: &Row, b: &Row) -> Row {
    let mut sum = *a;
    for (sum, &b) in sum.iter_mut().zip(b) {
        *sum = sum.wrapping_add(b);
    }
    sum
}

#[inline(always)]
fn cut_off(mut row: Row) -> Row {
    for unit in &mut row {
        *unit = (*unit).max(0);
    }
    row
}

//! A labelled node, as it is stored between labelling and training.

use bytemuck::{Pod, Zeroable};

use crate::rules::{Geometry, Size};
use crate::simd::{Baseline, Word};
use crate::solver::node::Node;
use crate::solver::ordering::Candidates;
use crate::solver::root::with_layout;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Sample {
    /// The mover's discs and all discs, in the layout of the geometry that searches this size.
    pub bits: [[u8; 16]; 2],
    /// Columns, rows and the length of a line.
    pub size: [u8; 3],
    pub target: i8,
    /// The chance that the mover reaches the target.
    pub value: f32,
    /// As in an `Evaluation`.
    pub costs: [f32; 2],
    /// By the index of a move, its share of 255. The shares add up to less where the order matters little.
    pub policy: [u8; Size::MAX_WIDTH],
}

impl Sample {
    pub fn size(&self) -> Size {
        let [width, height, connect] = self.size.map(usize::from);
        Size::new(width, height, connect).expect("it was written from a size")
    }

    pub fn bits_of<W: Word>(own: W, filled: W) -> [[u8; 16]; 2] {
        [own, filled].map(|cells| cells.to_u128().to_le_bytes())
    }

    pub fn node<G: Geometry>(&self, geometry: G) -> Node<G> {
        let [own, filled] = self.bits.map(|bytes| G::Word::from_u128(u128::from_le_bytes(bytes)));
        Node::new(geometry, own, filled)
    }

    pub fn mirrored(mut self) -> Self {
        with_layout!(self.size(), geometry, _H => {
            let node = self.node(geometry);
            self.bits = Self::bits_of(geometry.mirror(node.own), geometry.mirror(node.filled));
            self.policy[..node.moves.count() as usize].reverse();
        });
        self
    }

    /// Calls `work` with what the search knows when it orders the moves. Only open nodes are labelled,
    /// but the follow-up strategy picks the leftmost threat, and so may prove a mirror image. That gives `None`.
    pub fn with_candidates<G: Geometry>(
        &self,
        geometry: G,
        work: impl FnOnce(&Candidates<G>),
    ) -> Option<()> {
        Candidates::unless_proved(Baseline, &self.node(geometry), self.target.into(), work)
    }
}

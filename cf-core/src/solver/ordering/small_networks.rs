//! The trained weights, and which network serves which board.

use super::candidates::Candidates;
use super::{general, standard};
use crate::rules::{Dynamic, Geometry, Standard};
use crate::simd::{CacheAligned, Isa, Word};

#[derive(Clone, Copy)]
pub(in crate::solver) struct SmallNetworks {
    pub standard: &'static standard::Weights,
    pub general: &'static general::Weights,
}

impl SmallNetworks {
    pub fn trained() -> Self {
        static STANDARD: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!("../../../data/standard.bin"));
        static GENERAL: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!("../../../data/general.bin"));
        Self {
            standard: bytemuck::from_bytes(&STANDARD.0),
            general: bytemuck::from_bytes(&GENERAL.0),
        }
    }
}

/// A geometry that has a network.
pub(in crate::solver) trait MoveOrdering: Geometry {
    /// From this remaining depth on, the network saves more time than it takes.
    const NETWORK_DEPTH: i32;
    /// The better this network is, the larger a subtree must be for the large one to pay. This many
    /// quarters of a doubling are added to the sizes from which that is asked.
    const LEAD: i32;

    /// Does the work that all moves share, and returns the function from a move's index to its priority.
    fn priorities(
        isa: impl Isa,
        networks: SmallNetworks,
        moves: &Candidates<Self>,
    ) -> impl Fn(usize) -> i32;
}

impl MoveOrdering for Standard {
    const NETWORK_DEPTH: i32 = 9;
    const LEAD: i32 = 3;

    #[inline(always)]
    fn priorities(
        isa: impl Isa,
        networks: SmallNetworks,
        moves: &Candidates<Self>,
    ) -> impl Fn(usize) -> i32 {
        standard::priorities(isa, networks.standard, moves)
    }
}

impl<W: Word, const FOUR: bool> MoveOrdering for &Dynamic<W, FOUR> {
    const NETWORK_DEPTH: i32 = 11;
    const LEAD: i32 = 0;

    #[inline(always)]
    fn priorities(
        isa: impl Isa,
        networks: SmallNetworks,
        moves: &Candidates<Self>,
    ) -> impl Fn(usize) -> i32 {
        general::priorities(isa, networks.general, moves)
    }
}

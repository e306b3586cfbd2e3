//! Searches of up to five plies. They are so small that move ordering and tables would slow them down.

use super::children::Children;
use super::node::Node;
use crate::rules::Geometry;
use crate::simd::{Isa, Word};

/// Whether the mover, who cannot win in three plies, can delay a loss for more than four plies.
#[inline(always)]
pub(super) fn survives_four<G: Geometry>(
    isa: impl Isa,
    node: &Node<G>,
    children: &Children<G>,
) -> bool {
    for index in children.all {
        if !Children::none().generate(isa, &children.get(node, index)).wins_in_three {
            return true;
        }
    }
    false
}

/// Whether the mover, who cannot win in three plies, wins in five.
#[inline(always)]
pub(super) fn wins_in_five<G: Geometry>(
    isa: impl Isa,
    node: &Node<G>,
    children: &Children<G>,
) -> bool {
    'moves: for index in children.all {
        // Usually the first reply refutes the move, so the replies are generated one at a time.
        let child = children.get(node, index);
        let mut replies = child.moves;
        while replies != Word::ZERO {
            if !Children::none().generate(isa, &child.after(replies.take_lowest())).wins_in_three {
                continue 'moves;
            }
        }
        return true;
    }
    false
}

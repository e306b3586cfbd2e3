//! Searches that end within five plies. They are too small for ranking and the table to pay.

use super::children::Children;
use super::node::Node;
use crate::rules::geometry::Geometry;
use crate::simd::Isa;

/// Whether the mover, who has no trap to set, can put off a loss for more than four plies.
#[inline(always)]
pub(super) fn outlasts_four<G: Geometry>(
    isa: impl Isa,
    node: &Node<G>,
    children: &Children<G>,
) -> bool {
    for column in children.columns {
        if !Children::of(isa, &children.get(node, column)).has_trap {
            return true;
        }
    }
    false
}

/// Whether the mover, who has no trap to set, wins in five plies.
#[inline(always)]
pub(super) fn wins_in_five<G: Geometry>(
    isa: impl Isa,
    node: &Node<G>,
    children: &Children<G>,
) -> bool {
    for column in children.columns {
        let child = children.get(node, column);
        let replies = Children::of(isa, &child);
        if !replies.has_trap && !outlasts_four(isa, &child, &replies) {
            return true;
        }
    }
    false
}

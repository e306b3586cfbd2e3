//! Searches that end within five plies. They are too small for ranking and the table to pay.

use super::children::Children;
use super::node::Node;
use crate::rules::geometry::Geometry;
use crate::simd::{Isa, Word};

/// Whether the mover, who has no trap to set, can put off a loss for more than four plies.
#[inline(always)]
pub(super) fn outlasts_four<G: Geometry>(
    isa: impl Isa,
    node: &Node<G>,
    children: &Children<G>,
) -> bool {
    for index in children.all {
        if !Children::none().find(isa, &children.get(node, index)).has_trap {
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
    'moves: for index in children.all {
        // Mostly the first reply holds. So replies are made one by one, and not all in vectors.
        let child = children.get(node, index);
        let mut replies = child.moves;
        while replies != Word::NONE {
            if !Children::none().find(isa, &child.after(replies.take_lowest())).has_trap {
                continue 'moves;
            }
        }
        return true;
    }
    false
}

//! A position as the search holds it.

use super::table::Hash;
use crate::rules::{Geometry, Position, win_now};
use crate::simd::{Bits, Word};

/// A position in which the mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub(super) struct Node<G: Geometry> {
    pub geometry: G,
    pub own: G::Word,
    pub filled: G::Word,
    pub own_threats: G::Word,
    pub other_threats: G::Word,
    /// The moves that do not lose at once. There is at least one.
    pub moves: G::Word,
}

/// The position that a search is asked about.
pub(super) enum Root<G: Geometry> {
    /// The game is over, or ends within two plies, with this score.
    Decided(i32),
    /// The position needs a search.
    Open(Node<G>),
}

impl<G: Geometry> Root<G> {
    /// The disc counts must fit a game.
    pub fn new(geometry: G, position: &Position) -> Self {
        let (own, filled) = position.bits();
        let (node, playable) = (Node::new(geometry, own, filled), geometry.playable(filled));
        let empty = node.empty();
        if position.winner().is_some() {
            Self::Decided(-win_now(empty + 1))
        } else if node.own_threats & playable != Word::ZERO {
            Self::Decided(win_now(empty))
        } else if node.moves == Word::ZERO {
            Self::Decided(-win_now(empty - 1))
        } else {
            Self::Open(node)
        }
    }
}

impl<G: Geometry> Node<G> {
    pub fn new(geometry: G, own: G::Word, filled: G::Word) -> Self {
        let (own_threats, other_threats) =
            (geometry.threats(own, filled), geometry.threats(own ^ filled, filled));
        let moves = geometry.safe_moves(geometry.playable(filled), other_threats);
        Self { geometry, own, filled, own_threats, other_threats, moves }
    }

    #[inline(always)]
    pub fn empty(&self) -> i32 {
        self.geometry.empty_cells(self.filled)
    }

    /// The least and the most that the score can be: a loss in four plies, and a win in three.
    #[inline(always)]
    pub fn score_range(&self) -> (i32, i32) {
        (-win_now(self.empty() - 3).max(0), win_now(self.empty() - 2).max(0))
    }

    /// The remaining depth of a search for `target`, in plies. A target far from a draw asks for an
    /// early win, so its subtree is as small as one near the end of the game.
    #[inline(always)]
    pub fn depth(&self, target: i32) -> i32 {
        self.empty() - 2 * (target - i32::from(target > 0)).abs()
    }

    /// The node after one of the moves. Unlike other nodes, it may be left without any.
    #[inline(always)]
    pub fn after(&self, cell: G::Word) -> Self {
        let (geometry, filled) = (self.geometry, self.filled | cell);
        let threats = geometry.threats(self.own | cell, filled);
        self.after_known(cell, threats, geometry.safe_moves(geometry.playable(filled), threats))
    }

    /// The same, where the mover's new threats and the safe replies are worked out already.
    #[inline(always)]
    pub fn after_known(&self, cell: G::Word, threats: G::Word, replies: G::Word) -> Self {
        Self {
            geometry: self.geometry,
            own: self.own ^ self.filled,
            filled: self.filled | cell,
            own_threats: self.other_threats.and_not(cell),
            other_threats: threats,
            moves: replies,
        }
    }

    /// A board and its mirror image have the same hash.
    #[inline(always)]
    pub fn hash<H: Hash>(&self) -> H {
        let key = self.geometry.key(self.own, self.filled);
        H::of(key.min(self.geometry.mirror(key)).to_u128())
    }

    /// Like [`hashes_after`](Self::hashes_after), but quicker, because mirror images get different
    /// hashes. The local tables use these.
    #[inline(always)]
    pub fn unmirrored_hashes_after<H: Hash>(&self) -> impl Fn(G::Word) -> H {
        let key = self.geometry.key(self.own ^ self.filled, self.filled);
        #[inline(always)]
        move |cell| H::of(key.add(cell).to_u128())
    }

    /// Returns the function from a move's cell to the hash after that move. A move just adds its
    /// cell to the key, so the key has to be mirrored only once for all moves.
    #[inline(always)]
    pub fn hashes_after<H: Hash>(&self) -> impl Fn(G::Word) -> H {
        let geometry = self.geometry;
        let key = geometry.key(self.own ^ self.filled, self.filled);
        let (mirrored, moves) = (geometry.mirror(key), geometry.mirror(self.moves));
        #[inline(always)]
        move |cell| {
            let opposite = geometry.column(geometry.width() - 1 - geometry.column_of(cell));
            H::of(key.add(cell).min(mirrored.add(moves & opposite)).to_u128())
        }
    }
}

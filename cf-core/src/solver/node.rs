//! A position as the search holds it, and all its children at once.

use super::follow_up::FollowUp;
use super::table::Hash;
use crate::Position;
use crate::rules::bitboard::{self, BOARD, CELLS, EVEN_ROWS};
use crate::rules::score::win_now;
use crate::simd::{Bits, Isa, Lanes};

/// A position in which the mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub own: u64,
    pub filled: u64,
    pub own_threats: u64,
    pub other_threats: u64,
    /// The moves that do not lose at once. There is at least one.
    pub moves: u64,
}

/// How a position looks before any search.
pub(super) enum Glance {
    /// The game is over, or ends within two plies, with this score.
    Settled(i32),
    Open(Node),
}

impl Glance {
    /// The disc counts must fit a game.
    pub fn at(position: &Position) -> Self {
        let (own, filled) = (position.own(), position.filled());
        let (empty, moves) = (position.empty_cells() as i32, position.safe_moves());
        if position.board().has_winner() {
            Self::Settled(-win_now(empty + 1))
        } else if position.can_win_now() {
            Self::Settled(win_now(empty))
        } else if moves == 0 {
            Self::Settled(-win_now(empty - 1))
        } else {
            let own_threats = bitboard::threats(own, filled);
            let other_threats = bitboard::threats(position.other(), filled);
            Self::Open(Node { own, filled, own_threats, other_threats, moves })
        }
    }
}

impl Node {
    #[inline(always)]
    pub fn empty(&self) -> i32 {
        (CELLS - self.filled.count_ones()) as i32
    }

    /// The score lies between these: a loss in four plies and a win in three.
    #[inline(always)]
    pub fn range(&self) -> (i32, i32) {
        (-win_now(self.empty() - 3).max(0), win_now(self.empty() - 2).max(0))
    }

    #[inline(always)]
    pub fn hash(&self) -> Hash {
        Hash::of(bitboard::folded_key(self.own, self.filled))
    }

    #[inline(always)]
    pub fn cell(&self, column: usize) -> u64 {
        self.moves & bitboard::column_at(column)
    }

    #[inline(always)]
    pub fn hash_after(&self, column: usize) -> Hash {
        Hash::of(bitboard::folded_key(self.own ^ self.filled, self.filled | self.cell(column)))
    }
}

/// The indices of the set bits.
#[derive(Clone, Copy)]
pub(super) struct Columns(pub u32);

#[allow(clippy::copy_iterator, reason = "it is a set of bits, and iterated as a value")]
impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % 8);
        self.0 &= self.0.wrapping_sub(1);
        index
    }
}

/// The positions after each move of a node, worked out in two vectors of four columns.
pub(super) struct Children {
    pub columns: Columns,
    /// The mover's threats after each move.
    pub threats: [u64; 8],
    /// The opponent's safe replies to each move.
    pub replies: [u64; 8],
    /// Whether some move leaves no safe reply.
    pub has_trap: bool,
}

#[inline(always)]
fn cells<I: Isa>(isa: I, node: &Node, half: usize) -> I::Lanes {
    let columns = isa.lanes(std::array::from_fn(|i| bitboard::column_at(4 * half + i)));
    columns & columns.same(node.moves)
}

impl Children {
    #[inline(always)]
    pub fn of<I: Isa>(isa: I, node: &Node) -> Self {
        let (mut threats, mut replies, mut absent, mut trapped) = ([0; 8], [0; 8], 0, 0);
        for half in 0..2 {
            let cell = cells(isa, node, half);
            let filled = cell | cell.same(node.filled);
            let made = bitboard::threats(cell | cell.same(node.own), filled);
            let safe = bitboard::safe_moves(bitboard::playable(filled), made);
            threats[4 * half..][..4].copy_from_slice(&made.to_array());
            replies[4 * half..][..4].copy_from_slice(&safe.to_array());
            absent |= cell.empty_lanes() << (4 * half);
            trapped |= safe.empty_lanes() << (4 * half);
        }
        Self { columns: Columns(absent ^ 0xff), threats, replies, has_trap: trapped & !absent != 0 }
    }

    #[inline(always)]
    pub fn get(&self, node: &Node, column: usize) -> Node {
        let cell = node.cell(column);
        Node {
            own: node.own ^ node.filled,
            filled: node.filled | cell,
            own_threats: node.other_threats & !cell,
            other_threats: self.threats[column % 8],
            moves: self.replies[column % 8],
        }
    }

    /// A score of at least `target` that some move secures with no search at all.
    #[inline(always)]
    pub fn secured<I: Isa>(&self, isa: I, node: &Node, target: i32) -> Option<i32> {
        let odd = node.empty() % 2 == 0;
        let no_line_may_be_left = target <= 0 && node.empty() <= 16;
        if odd
            && !no_line_may_be_left
            && self.threats.iter().fold(0, |all, threats| all | threats) & BOARD & !EVEN_ROWS == 0
        {
            return None;
        }
        let mut sound = 0;
        for half in 0..2 {
            let cell = cells(isa, node, half);
            let threats = isa.lanes(std::array::from_fn(|i| self.threats[4 * half + i]));
            let plan = FollowUp::new(
                cell | cell.same(node.own),
                cell | cell.same(node.filled),
                threats,
                odd,
            );
            sound |= plan.holes.empty_lanes() << (4 * half);
        }
        for column in Columns(sound & self.columns.0) {
            let cell = node.cell(column);
            let score =
                FollowUp::new(node.own | cell, node.filled | cell, self.threats[column], odd)
                    .score();
            if score >= target {
                return Some(score);
            }
        }
        None
    }
}

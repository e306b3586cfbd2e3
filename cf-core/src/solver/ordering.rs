//! The order in which moves are tried, from a small neural network.
//!
//! The network guesses which move proves the target with the fewest nodes. It only orders, so
//! weights that are wrong cost time and never change a score. `train` makes them.
//!
//! Every input picks one row of weights. The rows' sum, cut off at zero, is the hidden layer, and a
//! move's merit is its product with the rows for the move's cell and kind.

use super::node::{Children, Node};
use super::ranking::Ranking;
use crate::rules::bitboard::{self, BOARD, EVEN_ROWS, STEPS, WIDTH};
use crate::simd::{Bits, Isa, Lanes};

pub(super) const HIDDEN: usize = 32;
/// Sets of cells that are inputs beside the discs. Each column of each picks a row.
pub(super) const PLANES: usize = 4;

pub(super) const FIRST_PLANE: usize = WIDTH * 128;
pub(super) const FIRST_TARGET: usize = FIRST_PLANE + PLANES * WIDTH * 64;
const FIRST_HORIZON: usize = FIRST_TARGET + 16;
pub(super) const FIRST_CELL: usize = FIRST_HORIZON + 32;
pub(super) const FIRST_KIND: usize = FIRST_CELL + 64;
pub(super) const ROWS: usize = FIRST_KIND + 64;

/// The rows for the player who started and for the other, since parity favours them differently.
pub(super) type Weights = [[[i16; HIDDEN]; ROWS]; 2];

#[repr(align(64))]
struct CacheLines([u8; size_of::<Weights>()]);
static TRAINED: CacheLines = CacheLines(*include_bytes!("../../data/ordering.bin"));

pub(super) fn trained() -> &'static Weights {
    bytemuck::cast_ref(&TRAINED.0)
}

/// The empty cells of the lines that hold two of `discs` and no other disc.
#[inline(always)]
fn prospects<I: Isa>(isa: I, discs: u64, filled: u64) -> u64 {
    let step = isa.lanes(STEPS.map(u64::from));
    let two_steps = step.add(step);
    let (own, free) = (step.same(discs), step.same(BOARD ^ filled ^ discs));
    let free_pairs = free & free.shr_each(step);
    let (both, either) = (own & own.shr_each(step), own | own.shr_each(step));
    let two = both | both.shr_each(two_steps) | (either & either.shr_each(two_steps));
    let starts = two & free_pairs & free_pairs.shr_each(two_steps);
    let halves = starts | starts.shl_each(step);
    (halves | halves.shl_each(two_steps)).union() & !filled
}

/// The rows that a node and its target pick.
#[inline(always)]
pub(super) fn for_each_input<I: Isa>(
    isa: I,
    node: &Node,
    target: i32,
    mut pick: impl FnMut(usize),
) {
    let discs = bitboard::by_column(bitboard::key(node.own, node.filled));
    for (column, &cells) in discs[..WIDTH].iter().enumerate() {
        pick(128 * column + usize::from(cells % 128));
    }
    let planes: [u64; PLANES] = [
        node.own_threats,
        node.other_threats,
        prospects(isa, node.own, node.filled),
        prospects(isa, node.own ^ node.filled, node.filled),
    ];
    for (plane, cells) in planes.into_iter().enumerate() {
        for (column, &cells) in bitboard::by_column(cells)[..WIDTH].iter().enumerate() {
            pick(FIRST_PLANE + 64 * (WIDTH * plane + column) + usize::from(cells % 64));
        }
    }
    pick(FIRST_TARGET + (target.clamp(-7, 8) + 7) as usize);
    // How many moves are left to the side that has to win.
    let horizon = (node.empty() / 2 - (target - i32::from(target > 0)).abs()).clamp(0, 15);
    pick(FIRST_HORIZON + 2 * horizon as usize + usize::from(target > 0));
}

/// The rows for a move: its cell, and its kind by the threats that it makes and the replies that
/// it leaves.
#[inline(always)]
pub(super) fn outputs(node: &Node, children: &Children, column: usize) -> [usize; 2] {
    // A threat right above another is never played.
    let fresh = children.threats[column] & !(node.own_threats | node.other_threats << 1);
    let (even, odd) = ((fresh & EVEN_ROWS).count_ones(), (fresh & !EVEN_ROWS).count_ones());
    let replies = children.replies[column].count_ones() as usize;
    let kind = 8 * (3 * even.min(2) + odd.min(2)).min(7) as usize + replies % 8;
    [FIRST_CELL + node.cell(column).trailing_zeros() as usize % 64, FIRST_KIND + kind]
}

#[inline(always)]
pub(super) fn rank<I: Isa>(
    isa: I,
    weights: &Weights,
    node: &Node,
    children: &Children,
    target: i32,
) -> Ranking {
    let rows = &weights[node.empty() as usize % 2];
    let mut hidden = [0_i16; HIDDEN];
    for_each_input(
        isa,
        node,
        target,
        #[inline(always)]
        |row| hidden = sum(&hidden, &rows[row]),
    );
    for unit in &mut hidden {
        *unit = (*unit).max(0);
    }
    let mut ranking = Ranking::default();
    for column in children.columns {
        let [cell, kind] = outputs(node, children, column);
        ranking.set(column, isa.dot(&hidden, &sum(&rows[cell], &rows[kind])) >> 4);
    }
    ranking
}

#[inline(always)]
fn sum(a: &[i16; HIDDEN], b: &[i16; HIDDEN]) -> [i16; HIDDEN] {
    let mut sum = *a;
    for (sum, &b) in sum.iter_mut().zip(b) {
        *sum = sum.wrapping_add(b);
    }
    sum
}

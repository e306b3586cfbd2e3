//! The network for the standard board, which sees every cell.
//!
//! The inputs are one-hot, so each of them selects one row of weights. The hidden layer is the sum
//! of those rows, passed through a `ReLU`. A move's priority is the dot product of the hidden layer
//! with the sum of that move's output rows.

use super::candidates::Candidates;
use super::layer::{HIDDEN, Row, relu, sum};
use crate::rules::standard::{BOARD, STEPS, WIDTH, by_column};
use crate::rules::{Geometry, Standard};
use crate::simd::{Bits, Isa, Lanes};

/// Besides the discs, the inputs are four planes: each player's threats and open twos. The pattern
/// in each column of each plane selects a row.
pub(in crate::solver) const PLANES: usize = 4;

pub(in crate::solver) const FIRST_PLANE: usize = WIDTH * 128;
pub(in crate::solver) const FIRST_TARGET: usize = FIRST_PLANE + PLANES * WIDTH * 64;
const FIRST_DEPTH: usize = FIRST_TARGET + 16;
pub(in crate::solver) const FIRST_CELL: usize = FIRST_DEPTH + 32;
pub(in crate::solver) const FIRST_KIND: usize = FIRST_CELL + 64;
const FIRST_UNREFUTED: usize = FIRST_KIND + 64;
pub(in crate::solver) const ROWS: usize = FIRST_UNREFUTED + 32;

/// The rows for the player who started and for the other, since parity favours them differently.
pub(in crate::solver) type Weights = [[Row; ROWS]; 2];

/// The empty cells of the lines that hold two of `discs` and no other disc.
#[inline(always)]
fn open_twos<I: Isa>(isa: I, discs: u64, filled: u64) -> u64 {
    let step = isa.lanes(STEPS.map(u64::from));
    let two_steps = step.add(step);
    let (own, free) = (step.splat(discs), step.splat(BOARD ^ filled ^ discs));
    let free_pairs = free & free.shr_each(step);
    let (both, either) = (own & own.shr_each(step), own | own.shr_each(step));
    let two = both | both.shr_each(two_steps) | (either & either.shr_each(two_steps));
    let starts = two & free_pairs & free_pairs.shr_each(two_steps);
    let halves = starts | starts.shl_each(step);
    (halves | halves.shl_each(two_steps)).union() & !filled
}

/// Calls `pick` with each row that the node and its target select.
#[inline(always)]
pub(in crate::solver) fn for_each_input(
    isa: impl Isa,
    candidates: &Candidates<Standard>,
    mut pick: impl FnMut(usize),
) {
    let node = candidates.node;
    let discs = by_column(Standard.key(node.own, node.filled));
    for (column, &cells) in discs[..WIDTH].iter().enumerate() {
        pick(128 * column + usize::from(cells % 128));
    }
    let planes: [u64; PLANES] = [
        node.own_threats,
        node.other_threats,
        open_twos(isa, node.own, node.filled),
        open_twos(isa, node.own ^ node.filled, node.filled),
    ];
    for (plane, cells) in planes.into_iter().enumerate() {
        for (column, &cells) in by_column(cells)[..WIDTH].iter().enumerate() {
            pick(FIRST_PLANE + 64 * (WIDTH * plane + column) + usize::from(cells % 64));
        }
    }
    let (target, depth) = candidates.target_features();
    pick(FIRST_TARGET + target);
    pick(FIRST_DEPTH + depth);
}

/// The three output rows of a move. They stand for its cell, for the threats that it makes together
/// with the replies that it leaves, and for the opponent's lines that follow-up does not refute.
#[inline(always)]
pub(in crate::solver) fn outputs(candidates: &Candidates<Standard>, index: usize) -> [usize; 3] {
    let Candidates { children, unrefuted, .. } = candidates;
    let [even, odd] = candidates.new_threats(index);
    let replies = children.replies[index].count_ones() as usize;
    let kind = 8 * (3 * even.min(2) + odd.min(2)).min(7) as usize + replies % 8;
    [
        FIRST_CELL + children.cell(index).trailing_zeros() as usize % 64,
        FIRST_KIND + kind,
        FIRST_UNREFUTED + unrefuted[index].count_ones().min(31) as usize,
    ]
}

#[inline(always)]
pub(super) fn priorities(
    isa: impl Isa,
    weights: &Weights,
    candidates: &Candidates<Standard>,
) -> impl Fn(usize) -> i32 {
    let rows = &weights[candidates.node.empty() as usize % 2];
    let mut hidden = [0; HIDDEN];
    for_each_input(
        isa,
        candidates,
        #[inline(always)]
        |row| hidden = sum(&hidden, &rows[row]),
    );
    let hidden = relu(hidden);
    #[inline(always)]
    move |index| {
        let [cell, kind, unrefuted] = outputs(candidates, index % 8);
        isa.dot(&hidden, &sum(&sum(&rows[cell], &rows[kind]), &rows[unrefuted])) >> 4
    }
}

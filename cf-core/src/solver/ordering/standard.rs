//! The network for the standard board, which sees every cell.
//!
//! Every input picks one row of weights. The rows' sum, cut off at zero, is the hidden layer, and a
//! move's merit is its product with the rows for the move.

use super::{Choice, HIDDEN, Networks, Ordered, Row, cut_off, sum};
use crate::rules::bitboard::{self, BOARD, EVEN_ROWS, STEPS, Standard, WIDTH};
use crate::rules::geometry::Geometry;
use crate::simd::{Bits, Isa, Lanes};

/// Sets of cells that are inputs beside the discs. Each column of each picks a row.
pub(in crate::solver) const PLANES: usize = 4;

pub(in crate::solver) const FIRST_PLANE: usize = WIDTH * 128;
pub(in crate::solver) const FIRST_TARGET: usize = FIRST_PLANE + PLANES * WIDTH * 64;
const FIRST_HORIZON: usize = FIRST_TARGET + 16;
pub(in crate::solver) const FIRST_CELL: usize = FIRST_HORIZON + 32;
pub(in crate::solver) const FIRST_KIND: usize = FIRST_CELL + 64;
const FIRST_HOLES: usize = FIRST_KIND + 64;
pub(in crate::solver) const ROWS: usize = FIRST_HOLES + 32;

/// The rows for the player who started and for the other, since parity favours them differently.
pub(in crate::solver) type Weights = [[Row; ROWS]; 2];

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
pub(in crate::solver) fn for_each_input(
    isa: impl Isa,
    choice: &Choice<Standard>,
    mut pick: impl FnMut(usize),
) {
    let node = choice.node;
    let discs = bitboard::by_column(Standard.key(node.own, node.filled));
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
    let (target, horizon) = choice.goal();
    pick(FIRST_TARGET + target);
    pick(FIRST_HORIZON + horizon);
}

/// The rows for a move: its cell, its kind by the threats that it makes and the replies that it
/// leaves, and how many of the opponent's lines would outlast mere answering.
#[inline(always)]
pub(in crate::solver) fn outputs(
    &Choice { node, children, holes, .. }: &Choice<Standard>,
    index: usize,
) -> [usize; 3] {
    // A threat right above another is never played.
    let fresh = children.threats[index] & !(node.own_threats | node.other_threats << 1);
    let (even, odd) = ((fresh & EVEN_ROWS).count_ones(), (fresh & !EVEN_ROWS).count_ones());
    let replies = children.replies[index].count_ones() as usize;
    let kind = 8 * (3 * even.min(2) + odd.min(2)).min(7) as usize + replies % 8;
    [
        FIRST_CELL + children.cell(index).trailing_zeros() as usize % 64,
        FIRST_KIND + kind,
        FIRST_HOLES + holes[index].count_ones().min(31) as usize,
    ]
}

impl Ordered for Standard {
    const NETWORK_FROM: i32 = 9;

    #[inline(always)]
    fn merits(isa: impl Isa, networks: Networks, choice: &Choice<Self>) -> impl Fn(usize) -> i32 {
        let rows = &networks.standard[choice.node.empty() as usize % 2];
        let mut hidden = [0; HIDDEN];
        for_each_input(
            isa,
            choice,
            #[inline(always)]
            |row| hidden = sum(&hidden, &rows[row]),
        );
        let hidden = cut_off(hidden);
        #[inline(always)]
        move |index| {
            let [cell, kind, holes] = outputs(choice, index % 8);
            isa.dot(&hidden, &sum(&sum(&rows[cell], &rows[kind]), &rows[holes])) >> 4
        }
    }
}

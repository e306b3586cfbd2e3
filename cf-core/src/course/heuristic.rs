//! The course's heuristic without a branch: one vector lane for each of the four directions.

use crate::rules::standard::{BOARD, STEPS};
use crate::simd::{Backend, Bits, Isa, Lanes, with_isa};

/// The value for the player who has the discs `own`.
pub(super) fn of(own: u64, other: u64) -> i32 {
    with_isa!(Backend::best(), isa => isa.enter(#[inline(always)] || evaluate(isa, own, other)))
}

#[inline(always)]
pub(super) fn evaluate<I: Isa>(isa: I, own: u64, other: u64) -> i32 {
    let step = isa.lanes(STEPS.map(u64::from));
    let offset = (10 + 1) * 4 * other.count_ones() as i32;
    let (own, other) = (step.splat(own), step.splat(other));
    let (own_threes, own_twos) = open_runs(own, other, step);
    let (other_threes, other_twos) = open_runs(other, own, step);
    // We start from the opponent's discs, clear a bit for each of their runs, and set one for each
    // of ours. The difference then takes two bit counts instead of four, and `offset` removes the
    // discs that we started from.
    let threes = other ^ other_threes ^ own_threes;
    let twos = other ^ other_twos ^ own_twos;
    10 * (I::Lanes::weigh(threes, twos) - offset)
}

/// The first cells of the runs of exactly three and exactly two that fit into an unblocked line.
#[inline(always)]
fn open_runs<L: Lanes>(discs: L, blockers: L, step: L) -> (L, L) {
    let two_steps = step.add(step);
    let free = discs.splat(BOARD).and_not(blockers);
    let free_pairs = free & free.shr_each(step);
    let lines = free_pairs & free_pairs.shr_each(two_steps);
    // A line holds a run of three if it starts with the run or one cell before it, and a run of
    // two also from two cells before.
    let holds_three = lines | lines.shl_each(step);
    let holds_two = holds_three | lines.shl_each(two_steps);

    let pairs = discs & discs.shr_each(step);
    let starts = pairs.and_not(discs.shl_each(step));
    let third = discs.shr_each(two_steps);
    let threes = (starts & third).and_not(pairs.shr_each(two_steps));
    (threes & holds_three, starts.and_not(third) & holds_two)
}

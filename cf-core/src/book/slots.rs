//! A number for every position, computed from the board alone, so that the book stores no keys.
//!
//! Positions are ordered by their number of discs, then by the shape that the discs make, then by
//! which of the discs are the mover's. A board and its mirror image share one number.
//! `docs/book.md` has the details. Any change here is a new version of the format.

use std::cmp::Ordering;

use crate::rules::standard::{HEIGHT, WIDTH, by_column};
use crate::rules::{Geometry, Position, Standard};

pub(super) const MAX_PLIES: usize = 14;
const PLIES: usize = MAX_PLIES + 1;
const HEIGHTS: usize = HEIGHT + 1;
const WINGS: usize = HEIGHTS * HEIGHTS * HEIGHTS;

/// A wing is the heights of the three columns on one side, read from the edge as a base-7 number.
struct Tables {
    choose: [[usize; PLIES]; PLIES],
    /// A wing's place among the wings with as many discs.
    wing_rank: [usize; WINGS],
    wings_with: [usize; 3 * HEIGHT + 1],
    /// The first slot by number of discs, height of the middle, and discs in the smaller wing.
    first: [[[usize; PLIES]; HEIGHTS]; PLIES],
    /// The slots of all positions with up to so many discs.
    total: [usize; PLIES],
}

static TABLES: Tables = Tables::new();

impl Tables {
    #[allow(clippy::manual_checked_ops, reason = "0 is the base case here, not a failed division")]
    const fn new() -> Self {
        let mut tables = Self {
            choose: [[0; PLIES]; PLIES],
            wing_rank: [0; WINGS],
            wings_with: [0; 3 * HEIGHT + 1],
            first: [[[0; PLIES]; HEIGHTS]; PLIES],
            total: [0; PLIES],
        };
        let mut wing = 0;
        while wing < WINGS {
            let discs = wing % HEIGHTS + wing / HEIGHTS % HEIGHTS + wing / HEIGHTS / HEIGHTS;
            tables.wing_rank[wing] = tables.wings_with[discs];
            tables.wings_with[discs] += 1;
            wing += 1;
        }
        let (mut plies, mut next) = (0, 0);
        while plies < PLIES {
            let mut k = 0;
            while k <= plies {
                tables.choose[plies][k] =
                    if k == 0 { 1 } else { tables.choose[plies][k - 1] * (plies + 1 - k) / k };
                k += 1;
            }
            next = tables.lay_out(plies, next);
            tables.total[plies] = next;
            plies += 1;
        }
        tables
    }

    const fn lay_out(&mut self, plies: usize, mut next: usize) -> usize {
        let mut middle = 0;
        while middle < HEIGHTS && middle <= plies {
            let mut smaller = 0;
            while 2 * smaller <= plies - middle {
                let larger = plies - middle - smaller;
                let (lefts, rights) = (self.wings_with[larger], self.wings_with[smaller]);
                let shapes =
                    if larger == smaller { lefts * (lefts + 1) / 2 } else { lefts * rights };
                self.first[plies][middle][smaller] = next;
                next += shapes * self.choose[plies][plies / 2];
                smaller += 1;
            }
            middle += 1;
        }
        next
    }
}

/// How many slots a book of `plies` has.
pub(super) fn count(plies: usize) -> usize {
    TABLES.total[plies]
}

/// The slot of a position, or `None` if no book could hold it.
pub(super) fn of(position: &Position) -> Option<usize> {
    let (own, filled) = position.standard_bits().filter(|_| position.fits_a_game())?;
    of_bits(own, filled)
}

/// The same for bitboards whose disc counts fit a game. `own` are the mover's discs.
pub(super) fn of_bits(own: u64, filled: u64) -> Option<usize> {
    let plies = Some(filled.count_ones() as usize).filter(|&plies| plies <= MAX_PLIES)?;
    let heights = by_column(filled).map(|column| column.count_ones() as usize);
    let wing = |[a, b, c]: [usize; 3]| {
        let (a, b, c) = (heights[a], heights[b], heights[c]);
        (a + b + c, TABLES.wing_rank[(a * HEIGHTS + b) * HEIGHTS + c])
    };
    let (left, right) = (wing([0, 1, 2]), wing([6, 5, 4]));
    let mirrored = || colouring(Standard.mirror(own), Standard.mirror(filled));
    let colouring = match left.cmp(&right) {
        Ordering::Greater => colouring(own, filled),
        Ordering::Less => mirrored(),
        Ordering::Equal => colouring(own, filled).min(mirrored()),
    };
    let ((larger, high), (smaller, low)) = (left.max(right), left.min(right));
    let shape = low
        + if larger == smaller { high * (high + 1) / 2 } else { high * TABLES.wings_with[smaller] };
    Some(
        TABLES.first[plies][heights[WIDTH / 2]][smaller]
            + shape * TABLES.choose[plies][plies / 2]
            + colouring,
    )
}

/// The rank of `own` among the subsets of `filled` of its size.
fn colouring(mut own: u64, filled: u64) -> usize {
    let (mut rank, mut taken) = (0, 0);
    while own != 0 {
        let before = (own & own.wrapping_neg()) - 1;
        taken += 1;
        rank += TABLES.choose[(filled & before).count_ones() as usize][taken];
        own &= own - 1;
    }
    rank
}

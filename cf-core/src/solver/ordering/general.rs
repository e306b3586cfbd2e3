//! The network for all other boards. Its inputs mean the same on any size: counts for the whole
//! position, and what lies around the cell of a move.
//!
//! The inputs are one-hot, so each of them selects one row of weights. A move's hidden layer is the
//! sum of the position's rows and the move's rows, passed through a `ReLU`. Its priority is the dot
//! product of that with the output row.

use super::candidates::Candidates;
use super::layer::{HIDDEN, Row, relu, sum};
use crate::rules::Geometry;
use crate::simd::{Bits, Isa, Word};
use crate::solver::children::{for_each_four, store};

/// How many values each input has: those of the position, and then those of a move.
const VALUES: [usize; OF_POSITION + OF_MOVE] =
    [16, 32, 81, 256, 64, 512, 512, 256, 128, 64, 64, 32];
pub(in crate::solver) const OF_POSITION: usize = 5;
pub(in crate::solver) const OF_MOVE: usize = 7;

/// The first row of each input, and at last the row for the output.
const FIRST: [usize; VALUES.len() + 1] = {
    let (mut first, mut input) = ([0; VALUES.len() + 1], 0);
    while input < VALUES.len() {
        first[input + 1] = first[input] + VALUES[input];
        input += 1;
    }
    first
};
pub(in crate::solver) const OUTPUT: usize = FIRST[VALUES.len()];

/// The rows for an even number of empty cells and for an odd one, since parity favours the players differently.
pub(in crate::solver) type Weights = [[Row; OUTPUT + 1]; 2];

/// Small counts as the digits of one number. Each comes with its base, and is capped to fit.
#[inline(always)]
fn digits<const N: usize>(counts: [(u32, u32); N]) -> usize {
    let mut number = 0;
    for (count, base) in counts {
        number = number * base + count.min(base - 1);
    }
    number as usize
}

#[inline(always)]
fn rows<const N: usize>(first: usize, mut values: [usize; N]) -> [usize; N] {
    for (input, value) in (first..).zip(&mut values) {
        *value += FIRST[input];
    }
    values
}

/// How many cells each player has in even and in odd rows, in steps of `unit`.
#[inline(always)]
fn by_rows<W: Word>(even: W, [own, other]: [W; 2], unit: u32, base: u32) -> usize {
    let mut counts = [(0, base); 4];
    for (count, cells) in
        counts.iter_mut().zip([own & even, own & !even, other & even, other & !even])
    {
        count.0 = cells.count().div_ceil(unit);
    }
    digits(counts)
}

/// The bitboards that the inputs are computed from. Each pair is for the mover and the opponent.
pub(in crate::solver) struct Features<'a, G: Geometry> {
    candidates: &'a Candidates<'a, G>,
    /// The empty cells of the open lines that lack two discs.
    open_twos: [G::Word; 2],
    /// For each move, a bit for each started line through its cell, and through the cell above.
    through: [G::Slots<G::Word>; 2],
    above: [G::Slots<G::Word>; 2],
}

impl<'a, G: Geometry> Features<'a, G> {
    #[inline(always)]
    pub fn of<I: Isa>(isa: I, candidates: &'a Candidates<'a, G>) -> Self {
        let (node, geometry) = (candidates.node, candidates.node.geometry);
        // Here the lanes are the four directions.
        let steps = geometry.steps();
        let by = isa.lanes(steps.map(u64::from));
        let (mut started, mut open_twos) = ([[G::Word::ZERO; 4]; 2], [G::Word::ZERO; 2]);
        for (side, discs) in [node.own, node.own ^ node.filled].into_iter().enumerate() {
            let (free, discs) = (
                G::Word::four(isa, [geometry.board() ^ node.filled ^ discs; 4]),
                G::Word::four(isa, [discs; 4]),
            );
            let [any, near] = geometry.open_lines(
                discs,
                free,
                #[inline(always)]
                |cells| G::Word::shr_each::<I>(cells, by),
            );
            let mut cells = near;
            for _ in 1..geometry.connect() {
                cells = near | G::Word::shl_each::<I>(cells, by);
            }
            let [a, b, c, d] = G::Word::unpack::<I>(cells);
            (started[side], open_twos[side]) =
                (G::Word::unpack::<I>(any), (a | b | c | d).and_not(node.filled));
        }

        let (mut through, mut above) = ([G::slots(Word::ZERO); 2], [G::slots(Word::ZERO); 2]);
        for_each_four(
            isa,
            node,
            #[inline(always)]
            |first, cell| {
                let mut found = [cell.splat(Word::ZERO); 4];
                for direction in 1..4 {
                    let mut starts = cell;
                    for _ in 1..geometry.connect() {
                        starts = cell | starts.shr(steps[direction]);
                    }
                    for side in 0..2 {
                        let lines = cell.splat(started[side][direction]);
                        found[side] = found[side] | (starts & lines);
                        found[2 + side] = found[2 + side] | (starts.shl(1) & lines);
                    }
                }
                for side in 0..2 {
                    store::<G, I>(&mut through[side], first, found[side]);
                    store::<G, I>(&mut above[side], first, found[2 + side]);
                }
            },
        );
        Self { candidates, open_twos, through, above }
    }

    #[inline(always)]
    pub fn of_position(&self) -> [usize; OF_POSITION] {
        let (node, geometry) = (self.candidates.node, self.candidates.node.geometry);
        let (even, (target, depth)) = (geometry.even_rows(), self.candidates.target_features());
        // Only the lowest threat of each column is counted, since play reaches that one first.
        let reached = geometry.under(node.own_threats | node.other_threats).shl(1);
        let threats =
            by_rows(even, [node.own_threats & reached, node.other_threats & reached], 1, 3);
        let unpaired = (geometry.playable(node.filled) & even).count();
        let shape = digits([
            (geometry.height() % 2, 2),
            ((geometry.width() as u32 / 2).saturating_sub(2), 4),
            (unpaired, 8),
        ]);
        rows(0, [target, depth, threats, by_rows(even, self.open_twos, 2, 4), shape])
    }

    #[inline(always)]
    pub fn of_move(&self, index: usize) -> [usize; OF_MOVE] {
        let (&Candidates { node, children, unrefuted, .. }, index) =
            (self.candidates, index % G::SLOTS);
        let (geometry, cell) = (node.geometry, children.cell(index));
        let column = geometry.column_of(cell);
        let (place, cells) = (cell.lowest(), geometry.column(column));
        let row = place - geometry.stride() * column as u32;
        let room = geometry.height() - row;
        // Four cells of the column, starting `skip` above the move.
        let window = |set: G::Word, skip: u32| {
            ((set & cells).shr(place % G::Word::BITS).to_u128() as u32 >> skip & 15, 16)
        };
        let edge = column.min(geometry.width() - 1 - column) as u32;
        let on_own = node.own.shl(1) & cell != Word::ZERO;

        let [even, odd] = self.candidates.new_threats(index);
        let is_stacked = children.threats[index] & children.threats[index].shl(1) != Word::ZERO;
        let replies = children.replies[index].count();
        let lines = |[own, other]: &[G::Slots<G::Word>; 2]| {
            digits([(own[index].count(), 8), (other[index].count(), 8)])
        };
        rows(
            OF_POSITION,
            [
                digits([window(node.own_threats, 1), window(node.other_threats, 2), (room % 2, 2)]),
                digits([window(self.open_twos[0], 0), window(self.open_twos[1], 0), (room % 2, 2)]),
                digits([(room - 1, 8), (edge, 4), (row, 4), (on_own.into(), 2)]),
                digits([(even, 3), (odd, 3), (is_stacked.into(), 2), (replies - 1, 7)]),
                lines(&self.through),
                lines(&self.above),
                digits([(unrefuted[index].count(), 32)]),
            ],
        )
    }
}

#[inline(always)]
pub(super) fn priorities<G: Geometry>(
    isa: impl Isa,
    weights: &Weights,
    candidates: &Candidates<G>,
) -> impl Fn(usize) -> i32 {
    let rows = &weights[candidates.node.empty() as usize % 2];
    let (features, mut shared) = (Features::of(isa, candidates), [0; HIDDEN]);
    for row in features.of_position() {
        shared = sum(&shared, &rows[row]);
    }
    #[inline(always)]
    move |index| {
        let mut hidden = shared;
        for row in features.of_move(index) {
            hidden = sum(&hidden, &rows[row]);
        }
        isa.dot(&relu(hidden), &rows[OUTPUT]) >> 4
    }
}

//! A position as the network sees it: the empty cells, and the lines and columns that join them.
//!
//! Discs matter only through the lines that they begin or block, so they are no part of the graph.
//! Nothing in it tells left from right, or depends on the size of the board.

use arrayvec::ArrayVec;

use crate::rules::{Geometry, Size};
use crate::simd::{Bits, Word};
use crate::solver::ordering::Candidates;

/// No board has more bits.
pub(in crate::solver) const BITS: usize = 128;

/// Every input is one-hot, and so selects one row of weights. These are the first row of each.
const PLACE: usize = 0;
const THREATS: usize = PLACE + 6 * 8 * 2;
const TARGET: usize = THREATS + 4 * 4 * 2 * 2;
const DEPTH: usize = TARGET + 16;
pub(in crate::solver) const CELL_INPUTS: usize = DEPTH + 24 * 2 * 2;
pub(in crate::solver) const LINE_KINDS: usize = 3 * 3 * 5;
const UNREFUTED: usize = 0;
const MADE: usize = UNREFUTED + 17;
pub(in crate::solver) const COLUMN_INPUTS: usize = MADE + 3 * 3 * 4 + 1;

pub(in crate::solver) struct Cell {
    pub bit: u8,
    pub inputs: [u16; 2],
}

/// A line that at least one player can still complete.
pub(in crate::solver) struct Line {
    pub first: u8,
    pub step: u8,
    /// Its direction, whose discs it holds, and how many it lacks.
    pub kind: u8,
}

/// A column that is not full.
pub(in crate::solver) struct OpenColumn {
    /// The bits of its empty cells.
    pub cells: std::ops::Range<usize>,
    pub inputs: [u8; 2],
    /// The index of the move in it, unless that loses at once.
    pub index: Option<u8>,
}

#[derive(Default)]
pub(in crate::solver) struct Graph {
    /// The inputs that every cell gets. They describe the target.
    pub context: [u16; 2],
    /// Column after column, each from the bottom.
    pub cells: ArrayVec<Cell, BITS>,
    pub lines: ArrayVec<Line, { 4 * BITS }>,
    pub columns: ArrayVec<OpenColumn, { Size::MAX_WIDTH }>,
    pub connect: usize,
}

impl Line {
    /// The bits of all its cells, empty or not.
    #[inline(always)]
    pub fn bits(&self, connect: usize) -> impl Iterator<Item = usize> + use<> {
        let (first, step) = (usize::from(self.first), usize::from(self.step));
        (0..connect).map(move |along| first + along * step)
    }
}

impl Graph {
    /// Fills in an empty graph, which is too large to return.
    #[inline(always)]
    pub fn fill<G: Geometry>(&mut self, candidates: &Candidates<G>) {
        let (node, target) = (candidates.node, candidates.target);
        let moves_left = (node.depth(target) / 2).clamp(0, 23) as usize;
        let depth = (moves_left * 2 + usize::from(target > 0)) * 2 + node.empty() as usize % 2;
        let context = [TARGET + candidates.target_features().0, DEPTH + depth];
        self.context = context.map(|row| row as u16);
        self.connect = node.geometry.connect() as usize;
        self.add_columns(candidates);
        self.add_lines(node.geometry, node.own, node.own ^ node.filled);
    }

    #[inline(always)]
    fn add_columns<G: Geometry>(&mut self, candidates: &Candidates<G>) {
        let (node, geometry) = (candidates.node, candidates.node.geometry);
        let (mut playable, parity) = (geometry.playable(node.filled), node.empty() as usize % 2);
        while playable != Word::ZERO {
            let cell = playable.take_lowest();
            let first = cell.lowest() as usize;
            let end =
                geometry.column_of(cell) * geometry.stride() as usize + geometry.height() as usize;
            let mut lowest_threat = 0;
            for bit in first..end {
                let has = |set: G::Word| usize::from(set.shr(bit as u32) & Word::ONE != Word::ZERO);
                let threat = 2 * has(node.own_threats) + has(node.other_threats);
                // Whether the room above a cell is odd decides who gets it, so capping keeps that.
                let room = (end - 1 - bit).min(6 + (end - 1 - bit) % 2);
                let place = ((bit - first).min(5) * 8 + room) * 2 + parity;
                let threats = ((threat * 4 + lowest_threat) * 2 + room % 2) * 2 + parity;
                let inputs = [(PLACE + place) as u16, (THREATS + threats) as u16];
                self.cells.push(Cell { bit: bit as u8, inputs });
                lowest_threat = if lowest_threat == 0 { threat } else { lowest_threat };
            }
            let index = (node.moves & cell != Word::ZERO)
                .then(|| (node.moves & cell.sub(Word::ONE)).count() as u8);
            let inputs = index.map_or([UNREFUTED, MADE], |index| {
                let index = usize::from(index) % G::SLOTS;
                let [even, odd] = candidates.new_threats(index).map(|count| count.min(2));
                let replies = candidates.children.replies[index].count().clamp(1, 4) - 1;
                let unrefuted = candidates.unrefuted[index].count().min(15);
                let made = (even * 3 + odd) * 4 + replies;
                [UNREFUTED + 1 + unrefuted as usize, MADE + 1 + made as usize]
            });
            let inputs = inputs.map(|row| row as u8);
            self.columns.push(OpenColumn { cells: first..end, inputs, index });
        }
    }

    #[inline(always)]
    fn add_lines<G: Geometry>(&mut self, geometry: G, own: G::Word, other: G::Word) {
        let board = geometry.board();
        // The two diagonals are alike.
        for (step, direction) in geometry.steps().into_iter().zip([0, 1, 2, 2]) {
            let mut starts =
                geometry.line_starts(board ^ other, step) | geometry.line_starts(board ^ own, step);
            let shape = (0..geometry.connect())
                .fold(G::Word::ZERO, |cells, along| cells | G::Word::ONE.shl(along * step));
            while starts != Word::ZERO {
                let first = starts.take_lowest().lowest();
                let cells = shape.shl(first);
                let (ours, theirs) = ((cells & own).count(), (cells & other).count());
                let owner = u32::from(ours > 0) + 2 * u32::from(theirs > 0);
                let missing = (geometry.connect() - ours - theirs).min(5);
                let kind = ((direction * 3 + owner) * 5 + missing - 1) as u8;
                self.lines.push(Line { first: first as u8, step: step as u8, kind });
            }
        }
    }
}

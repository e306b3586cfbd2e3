//! The network that sees the whole board. It is a graph network, and one set of weights serves every
//! size and every length of line.
//!
//! Each empty cell holds 32 numbers. In a *round*, every open line adds up its cells, and then every
//! cell is updated from its lines and from the cells above and below it. After four rounds the cells
//! are gathered into columns, and those into the whole board. `training/model.py` is the same network
//! in floating point, and writes the weights in the order of the fields here.
//!
//! Its answers are guesses. They choose what is searched first, and never change a score.

pub(super) mod graph;
mod layer;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};

use super::ordering::Candidates;
use crate::rules::{Geometry, Size};
use crate::simd::{CacheAligned, Isa, Word};
use graph::{BITS, CELL_INPUTS, COLUMN_INPUTS, Graph, LINE_KINDS};
use layer::{Dense, Row, WIDTH, activate, mask, scale, sum, zip};

const ROUNDS: usize = 4;
const ZERO: Row = [0; WIDTH];
/// The outputs have 14 bits after the point.
pub(super) const ONE: i32 = 1 << 14;

/// Each cell's state, and what it hears from its lines and from its column. They are indexed by bit,
/// and the state of a filled cell or a spare bit stays zero.
type Cells<const B: usize> = [[Row; 3]; B];
const STATE: usize = 0;
const FROM_LINES: usize = 1;
const FROM_COLUMN: usize = 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Round {
    /// For each kind of line, the factors for the sum of its cells, and then the bias.
    lines: [[Row; 2]; LINE_KINDS],
    cell: Dense<3>,
    bias: Row,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Network {
    cell_inputs: [Row; CELL_INPUTS],
    rounds: [Round; ROUNDS],
    column_inputs: [[Row; 2]; COLUMN_INPUTS],
    column: [Dense<3>; 2],
    board: [Dense<4>; 2],
    board_bias: [Row; 2],
    value: Dense<2>,
    value_bias: Row,
    /// For the value and the two costs.
    outputs: [Row; 3],
    output_bias: Row,
    policy_board: Dense<2>,
    policy_bias: Row,
    policy_column: Dense<2>,
    policy: Row,
}

/// What the network makes of a node and a target, in units of [`ONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Evaluation {
    /// The log-odds that the mover reaches the target.
    pub value: i32,
    /// The binary logarithm of the nodes that it takes to show that the mover fails, and that the
    /// mover succeeds, each if that is so.
    pub costs: [i32; 2],
    /// By the index of a move, the logarithm of its chance to be the cheapest that succeeds.
    pub policy: [i32; Size::MAX_WIDTH],
}

impl Evaluation {
    /// The cost of the likelier result.
    #[inline(always)]
    pub fn cost(&self) -> i32 {
        self.costs[usize::from(self.value > 0)]
    }
}

impl Network {
    pub fn trained() -> &'static Self {
        static BYTES: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!("../../../data/network.bin"));
        bytemuck::from_bytes(&BYTES.0)
    }

    #[inline(always)]
    pub fn evaluate<G: Geometry>(&self, isa: impl Isa, candidates: &Candidates<G>) -> Evaluation {
        // The graph and its cells are large, so they must not be part of every frame of the search.
        isa.enter_apart(
            #[inline(always)]
            || {
                let mut graph = Graph::default();
                graph.fill(candidates);
                // This part is compiled only once for all boards.
                if G::Word::BITS == 64 {
                    self.of_graph::<64>(isa, &graph)
                } else {
                    self.of_graph::<BITS>(isa, &graph)
                }
            },
        )
    }

    #[inline(always)]
    fn of_graph<const B: usize>(&self, isa: impl Isa, graph: &Graph) -> Evaluation {
        isa.enter_apart(
            #[inline(always)]
            || {
                let CacheAligned(cells) = &mut const { CacheAligned([[ZERO; 3]; B]) };
                let input = |row: u16| &self.cell_inputs[usize::from(row)];
                let context = sum(input(graph.context[0]), input(graph.context[1]));
                for cell in &graph.cells {
                    let own = sum(input(cell.inputs[0]), input(cell.inputs[1]));
                    cells[usize::from(cell.bit) % B][STATE] = activate(&own, &context);
                }
                for round in &self.rounds {
                    round.run(isa, graph, cells);
                }
                self.read_out(isa, graph, cells)
            },
        )
    }

    #[inline(always)]
    fn read_out<const B: usize>(
        &self,
        isa: impl Isa,
        graph: &Graph,
        cells: &Cells<B>,
    ) -> Evaluation {
        let CacheAligned(columns) = &mut const { CacheAligned([[ZERO; 2]; Size::MAX_WIDTH]) };
        let CacheAligned(pooled) = &mut const { CacheAligned([ZERO; 4]) };
        for (column, halves) in graph.columns.iter().zip(&mut *columns) {
            let (first, mut all) = (column.cells.start, ZERO);
            for bit in column.cells.clone() {
                all = sum(&all, &cells[bit % B][STATE]);
            }
            let inputs =
                CacheAligned([cells[first % B][STATE], cells[(first + 1) % B][STATE], all]);
            for half in 0..2 {
                let input = |row: u8| &self.column_inputs[usize::from(row)][half];
                let bias = sum(input(column.inputs[0]), input(column.inputs[1]));
                halves[half] = activate(&self.column[half].of(isa, &inputs.0), &bias);
                pooled[half] = zip(&pooled[half], &halves[half], |a, b| a.saturating_add(b >> 2));
                pooled[2 + half] = zip(&pooled[2 + half], &halves[half], i16::max);
            }
        }
        let CacheAligned(board) = &mut const { CacheAligned([ZERO; 2]) };
        for (half, row) in board.iter_mut().enumerate() {
            *row = activate(&self.board[half].of(isa, pooled), &self.board_bias[half]);
        }

        let hidden = activate(&self.value.of(isa, board), &self.value_bias);
        let mut outputs = [0; 3];
        for (index, output) in outputs.iter_mut().enumerate() {
            *output = (isa.dot(&hidden, &self.outputs[index]) >> 6)
                + (i32::from(self.output_bias[index]) << 5);
        }
        let shared = sum(&self.policy_board.of(isa, board), &self.policy_bias);
        let mut policy = [0; Size::MAX_WIDTH];
        for (column, halves) in graph.columns.iter().zip(&*columns) {
            if let Some(index) = column.index {
                let hidden = activate(&self.policy_column.of(isa, halves), &shared);
                policy[usize::from(index)] = isa.dot(&hidden, &self.policy) >> 6;
            }
        }
        Evaluation { value: outputs[0], costs: [outputs[1], outputs[2]], policy }
    }
}

impl Round {
    #[inline(always)]
    fn run<const B: usize>(&self, isa: impl Isa, graph: &Graph, cells: &mut Cells<B>) {
        pass_along_columns(graph, cells);
        // The usual length gets loops that the compiler can unroll.
        match graph.connect {
            4 => self.pass_along_lines(graph, 4, cells),
            connect => self.pass_along_lines(graph, connect, cells),
        }
        for pair in graph.cells.chunks(2) {
            let [a, b] = [&pair[0], &pair[pair.len() - 1]].map(|cell| usize::from(cell.bit) % B);
            let [new_a, new_b] = self.cell.of_each(isa, [&cells[a], &cells[b]]);
            cells[a][STATE] = activate(&new_a, &self.bias);
            cells[b][STATE] = activate(&new_b, &self.bias);
        }
    }

    #[inline(always)]
    fn pass_along_lines<const B: usize>(
        &self,
        graph: &Graph,
        connect: usize,
        cells: &mut Cells<B>,
    ) {
        for line in &graph.lines {
            let mut all = ZERO;
            for bit in line.bits(connect) {
                all = sum(&all, &cells[bit % B][STATE]);
            }
            let [factors, bias] = &self.lines[usize::from(line.kind)];
            let message = activate(&scale(&all, factors), bias);
            for bit in line.bits(connect) {
                cells[bit % B][FROM_LINES] = sum(&cells[bit % B][FROM_LINES], &message);
            }
        }
    }
}

/// A quarter of the units each come from the cell below, from all cells below, from the cell above,
/// and from all cells above. This also clears what the cells heard from their lines before.
#[inline(always)]
fn pass_along_columns<const B: usize>(graph: &Graph, cells: &mut Cells<B>) {
    let passed_on = mask(|unit| unit % 16 >= 8);
    let pass = |state: &Row, heard: &Row| sum(state, &zip(heard, &passed_on, |a, b| a & b));
    for column in &graph.columns {
        let (mut below, mut above) = (ZERO, ZERO);
        for (up, down) in column.cells.clone().zip(column.cells.clone().rev()) {
            cells[up % B][FROM_LINES] = ZERO;
            cells[up % B][FROM_COLUMN][..16].copy_from_slice(&below[..16]);
            cells[down % B][FROM_COLUMN][16..].copy_from_slice(&above[16..]);
            below = pass(&cells[up % B][STATE], &below);
            above = pass(&cells[down % B][STATE], &above);
        }
    }
}

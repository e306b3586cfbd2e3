//! Samples as the inputs of the large network.

use std::io::{self, Write};
use std::ops::Range;

use super::sample::Sample;
use super::sums::{Sums, write_array};
use crate::rules::Size;
use crate::solver::network::graph::{BITS, CELL_INPUTS, COLUMN_INPUTS, Graph, LINE_KINDS};
use crate::solver::root::with_layout;

#[derive(Default)]
pub(super) struct Batch {
    cell_inputs: Sums,
    line_kinds: Sums,
    line_cells: Sums,
    /// Four rows for each cell, one for each quarter of its units.
    vertical: Sums,
    column_inputs: Sums,
    /// Three rows for each column: its lowest empty cell, the next, and all.
    column_cells: Sums,
    /// Sixteen rows for each sample, with a column or none.
    slots: Sums,
    /// For each slot, its share, or -1 if it has no move.
    policy: Vec<f32>,
    /// For each sample, the value and the two costs.
    values: Vec<f32>,
}

impl Batch {
    pub fn push(&mut self, sample: &Sample) {
        let mut graph = Graph::default();
        with_layout!(sample.size(), geometry, _H => {
            sample.with_candidates(geometry, |candidates| graph.fill(candidates))
        })
        .expect("only open nodes are labelled");
        let mut numbers = [None; BITS];
        for cell in &graph.cells {
            numbers[usize::from(cell.bit)] = Some(self.cell_inputs.rows());
            self.cell_inputs.push(cell.inputs.into_iter().chain(graph.context).map(usize::from));
        }
        for line in &graph.lines {
            self.line_kinds.push([line.kind.into()]);
            self.line_cells.push(line.bits(graph.connect).filter_map(|bit| numbers[bit]));
        }
        let cells = |bits: Range<usize>| bits.filter_map(|bit| *numbers.get(bit)?);
        let only = |bit: usize| Range { start: bit, end: bit + 1 };
        for column in &graph.columns {
            let Range { start, end } = column.cells;
            for bit in start..end {
                let quarters =
                    [bit.saturating_sub(1)..bit, start..bit, only(bit + 1), bit + 1..end];
                for (quarter, bits) in quarters.into_iter().enumerate() {
                    self.vertical.push(cells(bits).map(|cell| 4 * cell + quarter));
                }
            }
            for bits in [only(start), only(start + 1), start..end] {
                self.column_cells.push(cells(bits));
            }
            self.slots.push([self.column_inputs.rows()]);
            self.column_inputs.push(column.inputs.map(usize::from));
            let share = |index| f32::from(sample.policy[usize::from(index)]) / 255.0;
            self.policy.push(column.index.map_or(-1.0, share));
        }
        for _ in graph.columns.len()..Size::MAX_WIDTH {
            self.slots.push([]);
            self.policy.push(-1.0);
        }
        self.values.extend([sample.value, sample.costs[0], sample.costs[1]]);
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let cells = self.cell_inputs.rows();
        self.cell_inputs.write(out, CELL_INPUTS)?;
        self.line_kinds.write(out, LINE_KINDS)?;
        self.line_cells.write(out, cells)?;
        self.vertical.write(out, 4 * cells)?;
        self.column_inputs.write(out, COLUMN_INPUTS)?;
        self.column_cells.write(out, cells)?;
        self.slots.write(out, self.column_inputs.rows())?;
        write_array(out, &self.policy)?;
        write_array(out, &self.values)
    }
}

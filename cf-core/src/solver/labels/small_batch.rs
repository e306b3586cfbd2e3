//! Samples as the inputs of the two small networks.

use std::io::{self, Write};

use super::sample::Sample;
use super::sums::{Sums, write_array};
use crate::rules::{Geometry, Size, Standard};
use crate::simd::Baseline;
use crate::solver::ordering::{Candidates, general, standard};
use crate::solver::root::with_layout;

/// The terms are rows of weights. Each player has rows of its own, the second's after the first's.
#[derive(Default)]
pub(super) struct SmallBatch {
    /// For each sample, what all its moves have in their hidden layer.
    shared: Sums,
    /// For each move: its sample, what it adds to the hidden layer, and what that is multiplied with.
    samples: Sums,
    inputs: Sums,
    outputs: Sums,
    /// For each move, how near it comes to the cheapest proof, from 0 to 1.
    worth: Vec<f32>,
    /// How many rows of weights there are.
    rows: usize,
}

impl SmallBatch {
    /// All samples must be for the same network. One that needs no order of moves is left out.
    pub fn push(&mut self, sample: &Sample) {
        if sample.size() == Size::STANDARD {
            sample.with_candidates(Standard, |candidates| {
                let mut shared = Vec::new();
                standard::for_each_input(Baseline, candidates, |row| shared.push(row));
                let of_move = |index| (Vec::new(), standard::outputs(candidates, index).to_vec());
                self.push_rows(sample, candidates, standard::ROWS, &shared, of_move);
            });
            return;
        }
        with_layout!(sample.size(), geometry, _H => sample.with_candidates(geometry, |candidates| {
            let features = general::Features::of(Baseline, candidates);
            let of_move = |index| (features.of_move(index).to_vec(), vec![general::OUTPUT]);
            self.push_rows(sample, candidates, general::OUTPUT + 1, &features.of_position(), of_move);
        }));
    }

    fn push_rows(
        &mut self,
        sample: &Sample,
        candidates: &Candidates<impl Geometry>,
        rows: usize,
        shared: &[usize],
        of_move: impl Fn(usize) -> (Vec<usize>, Vec<usize>),
    ) {
        let for_mover = |row: &usize| row + rows * (candidates.node.empty() as usize % 2);
        let best = sample.policy.into_iter().fold(1, u8::max);
        for index in candidates.children.all {
            let (inputs, outputs) = of_move(index);
            self.samples.push([self.shared.rows()]);
            self.inputs.push(inputs.iter().map(for_mover));
            self.outputs.push(outputs.iter().map(for_mover));
            self.worth.push(f32::from(sample.policy[index]) / f32::from(best));
        }
        self.shared.push(shared.iter().map(for_mover));
        self.rows = 2 * rows;
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.shared.write(out, self.rows)?;
        self.samples.write(out, self.shared.rows())?;
        self.inputs.write(out, self.rows)?;
        self.outputs.write(out, self.rows)?;
        write_array(out, &self.worth)
    }
}

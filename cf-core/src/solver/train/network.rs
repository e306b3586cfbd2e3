//! The networks of `ordering` in floating point, and their gradient descent.

use std::array;

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::rules::standard::WIDTH;
use crate::solver::ordering::general;
use crate::solver::ordering::layer::{self, HIDDEN};
use crate::solver::ordering::standard::{FIRST_CELL, FIRST_PLANE, FIRST_TARGET, PLANES, ROWS};

type Row = [f32; HIDDEN];

/// A node as either network sees it: the rows that all moves share, and each move's own.
#[derive(Clone)]
pub(super) struct Example {
    pub side: usize,
    pub shared: Vec<u16>,
    pub moves: Vec<Move>,
}

#[derive(Clone)]
pub(super) struct Move {
    /// The rows that only this move adds to the hidden layer.
    pub inputs: Vec<u16>,
    /// The rows whose sum the hidden layer is multiplied with.
    pub outputs: Vec<u16>,
    /// How near to the cheapest proof it comes if it is tried first, from 0 to 1.
    pub worth: f32,
}

/// One player's half of a network.
pub(super) struct Network {
    rows: Vec<Row>,
    /// For each row of the finished network, the rows here that add up to it.
    parts: Vec<Vec<usize>>,
    first_rate: f32,
}

/// On the standard board, a column's pattern is learned as the sum of its cells, so that rare
/// patterns profit from common ones.
fn parts(row: usize) -> Vec<usize> {
    let cell =
        |plane: usize, column: usize, height: usize| ROWS + (plane * WIDTH + column) * 8 + height;
    if row < FIRST_PLANE {
        let (column, pattern) = (row / 128, row % 128);
        let height = (pattern | 1).ilog2() as usize;
        let discs = (0..height).map(|y| cell(PLANES + (pattern >> y & 1), column, y));
        discs.chain([cell(PLANES + 2, column, height), row]).collect()
    } else if row < FIRST_TARGET {
        let (group, pattern) = ((row - FIRST_PLANE) / 64, (row - FIRST_PLANE) % 64);
        (0..6)
            .filter(|y| pattern >> y & 1 == 1)
            .map(|y| cell(group / WIDTH, group % WIDTH, y))
            .collect()
    } else {
        vec![row]
    }
}

fn add(to: &mut Row, row: &Row, factor: f32) {
    to.iter_mut().zip(row).for_each(|(to, value)| *to += factor * value);
}

impl Network {
    pub fn new(standard: bool, rng: &mut Pcg64) -> Self {
        let spread = |row| match row {
            general::OUTPUT if !standard => 0.5,
            _ if !standard => 0.05,
            ..FIRST_PLANE => 0.0,
            FIRST_CELL..ROWS => 0.2,
            _ => 0.1,
        };
        let (count, parts, first_rate) = if standard {
            (ROWS + (PLANES + 3) * WIDTH * 8, (0..ROWS).map(parts).collect(), 0.006)
        } else {
            (general::OUTPUT + 1, (0..=general::OUTPUT).map(|row| vec![row]).collect(), 0.01)
        };
        let rows =
            (0..count).map(|row| array::from_fn(|_| spread(row) * rng.random_range(-1.0..1.0_f32)));
        Self { rows: rows.collect(), parts, first_rate }
    }

    fn sum(&self, mut sum: Row, rows: &[u16]) -> Row {
        for &part in rows.iter().flat_map(|&row| &self.parts[usize::from(row)]) {
            add(&mut sum, &self.rows[part], 1.0);
        }
        sum
    }

    fn shift(&mut self, rows: &[u16], by: &Row, factor: f32) {
        for &part in rows.iter().flat_map(|&row| &self.parts[usize::from(row)]) {
            add(&mut self.rows[part], by, factor);
        }
    }

    /// One step that raises the expected worth of the first move, at a share of the first rate.
    /// Returns the loss before it.
    pub fn learn(&mut self, Example { shared, moves, .. }: &Example, share: f32) -> f32 {
        let common = self.sum([0.0; HIDDEN], shared);
        let forward = |one: &Move| {
            let hidden = self.sum(common, &one.inputs).map(|unit| unit.max(0.0));
            let output = self.sum([0.0; HIDDEN], &one.outputs);
            // Eight separate sums can be added in one vector.
            let part = |lane: usize| {
                (lane..HIDDEN).step_by(8).map(|unit| hidden[unit] * output[unit]).sum()
            };
            let priority: f32 = array::from_fn::<f32, 8, _>(part).iter().sum();
            (hidden, output, priority.clamp(-30.0, 30.0).exp())
        };
        let passes: Vec<_> = moves.iter().map(forward).collect();
        let total: f32 = passes.iter().map(|(.., odds)| odds).sum();
        let expected: f32 =
            passes.iter().zip(moves).map(|((.., odds), one)| odds * one.worth).sum();

        let mut all_back = [0.0; HIDDEN];
        for ((hidden, output, odds), one) in passes.iter().zip(moves) {
            let step = self.first_rate * share * odds * (one.worth / expected - 1.0 / total);
            let back = array::from_fn(|unit| if hidden[unit] > 0.0 { output[unit] } else { 0.0 });
            add(&mut all_back, &back, step);
            self.shift(&one.inputs, &back, step);
            self.shift(&one.outputs, hidden, step);
        }
        self.shift(shared, &all_back, 1.0);
        (total / expected).ln()
    }

    /// The rows in fixed point.
    pub fn export(&self) -> Vec<layer::Row> {
        let row = |row| {
            self.sum([0.0; HIDDEN], &[row as u16]).map(|weight| (weight * 512.0).round() as i16)
        };
        (0..self.parts.len()).map(row).collect()
    }
}

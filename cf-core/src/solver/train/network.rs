//! The network of `ordering` in floating point, and its gradient descent.

use std::array;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::samples::Sample;
use crate::rules::bitboard::WIDTH;
use crate::simd::Portable;
use crate::solver::node::Children;
use crate::solver::ordering::{self, FIRST_CELL, FIRST_PLANE, FIRST_TARGET, HIDDEN, PLANES, ROWS};

type Row = [f32; HIDDEN];

/// One player's half of the network.
pub(super) struct Network {
    rows: Vec<Row>,
    /// For each row of the finished network, the rows here that add up to it. A column's pattern
    /// is learned as the sum of its cells, so that rare patterns profit from common ones.
    parts: Vec<Vec<usize>>,
}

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
    pub fn new(rng: &mut Pcg64) -> Self {
        let spread = |row| {
            if row < FIRST_PLANE {
                0.0
            } else if (FIRST_CELL..ROWS).contains(&row) {
                0.2
            } else {
                0.1
            }
        };
        let rows = 0..ROWS + (PLANES + 3) * WIDTH * 8;
        let rows = rows
            .map(|row| array::from_fn(|_| spread(row) * rng.random_range(-1.0..1.0_f32)))
            .collect();
        Self { rows, parts: (0..ROWS).map(parts).collect() }
    }

    fn sum(&self, parts: &[usize]) -> Row {
        let mut sum = [0.0; HIDDEN];
        for &part in parts {
            add(&mut sum, &self.rows[part], 1.0);
        }
        sum
    }

    /// One step that raises the expected worth of the first move. Returns the loss before it.
    pub fn learn(&mut self, Sample { node, target, worth }: &Sample, rate: f32) -> f32 {
        let mut inputs = Vec::with_capacity(128);
        ordering::for_each_input(Portable, node, *target, |row| inputs.extend(&self.parts[row]));
        let hidden = self.sum(&inputs).map(|unit| unit.max(0.0));

        let children = Children::of(Portable, node);
        let mut odds = [0.0; 8];
        let outputs = |column| ordering::outputs(node, &children, column);
        for column in children.columns {
            let merit: f32 =
                self.sum(&outputs(column)).iter().zip(&hidden).map(|(a, b)| a * b).sum();
            odds[column] = merit.clamp(-30.0, 30.0).exp();
        }
        let total: f32 = odds.iter().sum();
        let expected: f32 = odds.iter().zip(worth).map(|(odds, worth)| odds * worth).sum();

        let mut back = [0.0; HIDDEN];
        for column in children.columns {
            let step = rate * odds[column] * (worth[column] / expected - 1.0 / total);
            add(&mut back, &self.sum(&outputs(column)), step);
            for row in outputs(column) {
                add(&mut self.rows[row], &hidden, step);
            }
        }
        let back = array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        for row in inputs {
            add(&mut self.rows[row], &back, 1.0);
        }
        (total / expected).ln()
    }

    /// The rows in fixed point.
    pub fn export(&self) -> [[i16; HIDDEN]; ROWS] {
        array::from_fn(|row| {
            self.sum(&self.parts[row]).map(|weight| (weight * 512.0).round() as i16)
        })
    }
}

//! The arrays that `training/batches.py` reads. Each comes after its length, and all numbers have 32
//! bits, lowest byte first.

use std::io::{self, Write};

pub(super) fn write_array<T: bytemuck::Pod>(out: &mut impl Write, numbers: &[T]) -> io::Result<()> {
    out.write_all(&(numbers.len() as u32).to_le_bytes())?;
    out.write_all(bytemuck::cast_slice(numbers))
}

/// A sparse matrix of ones, row by row.
#[derive(Default)]
pub(super) struct Sums {
    ends: Vec<u32>,
    terms: Vec<u32>,
}

impl Sums {
    pub fn rows(&self) -> usize {
        self.ends.len()
    }

    pub fn push(&mut self, terms: impl IntoIterator<Item = usize>) {
        self.terms.extend(terms.into_iter().map(|term| term as u32));
        self.ends.push(self.terms.len() as u32);
    }

    /// Writes the starts and the terms of the rows, and the same for the columns.
    pub fn write(&self, out: &mut impl Write, columns: usize) -> io::Result<()> {
        let row_starts = [&[0], &self.ends[..]].concat();
        let mut starts = vec![0; columns + 1];
        self.terms.iter().for_each(|&term| starts[term as usize + 1] += 1);
        (0..columns).for_each(|column| starts[column + 1] += starts[column]);
        let (mut next, mut rows) = (starts.clone(), vec![0; self.terms.len()]);
        for (row, ends) in (0_u32..).zip(row_starts.windows(2)) {
            for &term in &self.terms[ends[0] as usize..ends[1] as usize] {
                rows[next[term as usize] as usize] = row;
                next[term as usize] += 1;
            }
        }
        [&row_starts, &self.terms, &starts, &rows].iter().try_for_each(|all| write_array(out, all))
    }
}

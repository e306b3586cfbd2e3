//! The network's arithmetic, in 16-bit integers. Sums saturate, so a huge board merely blurs them.

use std::array;

use bytemuck::{Pod, Zeroable};

use crate::simd::{Isa, Matrix};

pub(in crate::solver) const WIDTH: usize = 32;
/// Activations and biases have 9 bits after the point.
pub(super) type Row = [i16; WIDTH];
/// The weights of a product have this many.
const WEIGHT_BITS: i32 = 11;

/// A fully connected layer from `N` rows to one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Dense<const N: usize>([Matrix; N]);

impl<const N: usize> Dense<N> {
    #[inline(always)]
    pub fn of(&self, isa: impl Isa, input: &[Row; N]) -> Row {
        self.of_each(isa, [input])[0]
    }

    /// Two inputs at once share the loading of the weights.
    #[inline(always)]
    pub fn of_each<const M: usize>(&self, isa: impl Isa, inputs: [&[Row; N]; M]) -> [Row; M] {
        isa.products::<N, M, WEIGHT_BITS>(inputs, &self.0)
    }
}

#[inline(always)]
pub(super) fn zip(a: &Row, b: &Row, each: impl Fn(i16, i16) -> i16) -> Row {
    let mut row = *a;
    for unit in 0..WIDTH {
        row[unit] = each(a[unit], b[unit]);
    }
    row
}

#[inline(always)]
pub(super) fn sum(a: &Row, b: &Row) -> Row {
    zip(a, b, i16::saturating_add)
}

/// Adds a bias, and keeps what is positive.
#[inline(always)]
pub(super) fn activate(row: &Row, bias: &Row) -> Row {
    zip(row, bias, |unit, bias| unit.saturating_add(bias).max(0))
}

/// The high half of each product, which processors have one instruction for.
#[inline(always)]
pub(super) fn scale(row: &Row, factors: &Row) -> Row {
    zip(row, factors, |unit, factor| ((i32::from(unit) * i32::from(factor)) >> 16) as i16)
}

/// A row whose units are all ones where `keep` is true, and zero elsewhere.
#[inline(always)]
pub(super) fn mask(keep: impl Fn(usize) -> bool) -> Row {
    array::from_fn(|unit| -i16::from(keep(unit)))
}

//! The arithmetic of a hidden layer, in 16-bit integers.

/// The width of a hidden layer.
pub(in crate::solver) const HIDDEN: usize = 32;
pub(in crate::solver) type Row = [i16; HIDDEN];

#[inline(always)]
pub(super) fn sum(a: &Row, b: &Row) -> Row {
    let mut sum = *a;
    for (sum, &b) in sum.iter_mut().zip(b) {
        *sum = sum.wrapping_add(b);
    }
    sum
}

#[inline(always)]
pub(super) fn relu(mut row: Row) -> Row {
    for unit in &mut row {
        *unit = (*unit).max(0);
    }
    row
}

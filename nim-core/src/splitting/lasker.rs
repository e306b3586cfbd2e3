//! Lasker's Nim, which needs no table.

use crate::error::Error;
use crate::memory;

/// A heap's value is its size, except that 3 and 4, 7 and 8, and so on change places. So the same
/// function also gives the size that has a value.
pub(super) fn value(size: u128) -> u128 {
    match size % 4 {
        3 => size + 1,
        0 => size.saturating_sub(1),
        _ => size,
    }
}

/// Finds the splits whose two Grundy values have the XOR `target`, and returns their smaller parts
/// in ascending order. It may stop early, but only once it has found more than `most`.
pub(super) fn splits(size: u64, target: u128, most: usize) -> Result<Vec<u64>, Error> {
    let (size, mut found) = (u128::from(size), Vec::new());
    // Each part's value is within 1 of its size, so the two values add up to within 2 of the heap.
    for sum in size.saturating_sub(2)..=size + 2 {
        // Since a + b = (a ^ b) + 2 * (a & b), the sum and the XOR fix the bits that both values have.
        let Some(twice) = sum.checked_sub(target).filter(|twice| twice % 2 == 0) else { continue };
        let shared = twice / 2;
        if shared & target != 0 {
            continue;
        }
        // Each bit of the XOR belongs to exactly one value. The top bit goes to the larger value, and
        // the smaller value gets each subset of the other bits in turn.
        let free = target.checked_ilog2().map_or(0, |top| target ^ 1 << top);
        let next = |&subset: &u128| (subset != free).then(|| subset.wrapping_sub(free) & free);
        // Whether the parts add up to the heap depends only on the two lowest bits. So if there are
        // any splits, one turns up in every four subsets.
        for subset in std::iter::successors(Some(0), next).take(4 * (most + 3)) {
            let parts = [shared | subset, shared | subset ^ target].map(value);
            if parts[0] + parts[1] == size && !parts.contains(&0) {
                memory::push(&mut found, parts[0].min(parts[1]) as u64)?;
            }
        }
    }
    found.sort_unstable();
    Ok(found)
}

//! Lasker's Nim, which needs no table.

use crate::{Error, memory};

/// A heap's value is its size, except that 3 and 4, 7 and 8, and so on change places. So the same
/// function also gives the size that has a value.
pub(super) fn value(size: u128) -> u128 {
    match size % 4 {
        3 => size + 1,
        0 => size.saturating_sub(1),
        _ => size,
    }
}

/// The smaller parts of the splits whose two values have the XOR `target`, ascending. If there are
/// more than `most`, the list has more than `most`, but need not have all.
pub(super) fn splits(size: u64, target: u128, most: usize) -> Result<Vec<u64>, Error> {
    let (size, mut found) = (u128::from(size), Vec::new());
    // Each value is within 1 of its part, so their sum is within 2 of the heap.
    for sum in size.saturating_sub(2)..=size + 2 {
        // A sum is the XOR plus twice the bits that both numbers have.
        let Some(twice) = sum.checked_sub(target).filter(|twice| twice % 2 == 0) else { continue };
        let shared = twice / 2;
        if shared & target != 0 {
            continue;
        }
        // The bits of the XOR are dealt out in every way, but the top one goes to the larger value.
        let free = target.checked_ilog2().map_or(0, |top| target ^ 1 << top);
        let next = |&dealt: &u128| (dealt != free).then(|| dealt.wrapping_sub(free) & free);
        // Only the two lowest bits decide whether the parts add up, so every four ways repeat.
        for dealt in std::iter::successors(Some(0), next).take(4 * (most + 3)) {
            let parts = [shared | dealt, shared | dealt ^ target].map(value);
            if parts[0] + parts[1] == size && !parts.contains(&0) {
                memory::push(&mut found, parts[0].min(parts[1]) as u64)?;
            }
        }
    }
    found.sort_unstable();
    Ok(found)
}

//! The next Grundy value, by the sparse-space method.
//!
//! A heap of *n* has about *n*/2 splits, but most need not be examined. In many games there is a mask such
//! that nearly every value has an odd number of its bits. Call those values *common*, and the others
//! *rare*. The XOR of two common values is rare, so:
//!
//! 1. The splits with a rare part, which are few, give all the common values among the heap's options.
//!    The least common value that they miss is the candidate for the mex.
//! 2. The other splits are searched only until every rare value below the candidate has turned up.
//!    If some never do, the least of those is the mex, and so the heap has a rare value.

use crate::error::Error;
use crate::limits::MAX_DIGITS;
use crate::memory;
use crate::splitting::rules::{MoveRange, Splitting};

/// How many splits are examined together.
const CHUNK: usize = 128;
/// With up to this many values missing, it is fastest to search a chunk for each of them. With more,
/// it is faster to mark the value of every split in a table.
const FEW: usize = 32;
/// Searching a chunk for one value takes about as long as marking this many splits.
const SEARCH_STEPS: u64 = 12;

#[derive(Clone, Debug, Default)]
pub(super) struct SparseSpace {
    /// The mask is 0 if the game has no useful one. Step 2 then does all the work.
    mask: usize,
    /// Each heap with a rare value, and that value.
    rare_heaps: Vec<(u32, u16)>,
    /// The rare values and the common ones, ascending, up to the length of `is_option`.
    classes: [Vec<u16>; 2],
    /// A cache of what step 1 found, with one row for each recent number of counters to be split.
    /// The next heaps reuse a row, since they leave the same number by taking more.
    rows: Vec<bool>,
    /// The number of counters that each row is for.
    row_rests: [usize; MAX_DIGITS],
    /// For each value, whether an option of the current heap has it. The length is a power of two
    /// that exceeds every value so far, and therefore also the XOR of any two.
    is_option: Vec<bool>,
    /// For each amount that allows a split: what is left, and how many splits that has.
    splits: Vec<(usize, usize)>,
    /// The rare values below the candidate that no option has been found for yet.
    missing: Vec<u16>,
    /// The work so far, where one step is the time to mark one split.
    pub steps: u64,
}

fn is_common(value: usize, mask: usize) -> bool {
    (value & mask).count_ones() % 2 == 1
}

/// The mask that leaves the fewest rare heaps, or 0 if even that one leaves too many.
fn best_mask(values: &[u16], bound: usize) -> Result<usize, Error> {
    let mut excess = memory::filled(0_i32, bound)?;
    for &value in values {
        excess[usize::from(value)] += 1;
    }
    // The Walsh-Hadamard transform turns the number of heaps with each value into, for each mask,
    // the number of rare heaps minus the number of common ones.
    for bit in (0..bound.ilog2()).map(|place| 1 << place) {
        for low in (0..bound).filter(|index| index & bit == 0) {
            let (without, with) = (excess[low], excess[low | bit]);
            (excess[low], excess[low | bit]) = (without + with, without - with);
        }
    }
    let best = (0..bound).min_by_key(|&mask| excess[mask]);
    Ok(best.filter(|&mask| -excess[mask] > values.len() as i32 / 2).unwrap_or(0))
}

impl SparseSpace {
    /// A new space, with the mask that suits the values so far best.
    pub fn fitted(&self, values: &[u16]) -> Result<Self, Error> {
        let largest = values.iter().copied().max().unwrap_or(0);
        let bound = (usize::from(largest) + 1).next_power_of_two();
        let mut space = Self {
            mask: best_mask(values, bound)?,
            rows: memory::filled(false, MAX_DIGITS * bound)?,
            is_option: memory::filled(false, bound)?,
            splits: memory::filled((0, 0), MAX_DIGITS)?,
            missing: memory::filled(0, bound)?,
            steps: self.steps,
            ..Self::default()
        };
        for value in 0..bound {
            let is_common = is_common(value, space.mask);
            memory::push(&mut space.classes[usize::from(is_common)], value as u16)?;
        }
        values.iter().enumerate().try_for_each(|(heap, &value)| space.record(heap, value))?;
        Ok(space)
    }

    /// Whether a value is small enough for this space. If not, a new one must be fitted.
    pub fn holds(&self, value: u16) -> bool {
        usize::from(value) < self.is_option.len()
    }

    pub fn record(&mut self, heap: usize, value: u16) -> Result<(), Error> {
        if heap > 0 && self.mask != 0 && !is_common(value.into(), self.mask) {
            memory::push(&mut self.rare_heaps, (heap as u32, value))?;
        }
        Ok(())
    }

    /// The Grundy value of the next heap, given the `values` of all smaller heaps.
    pub fn next_value(&mut self, rules: &Splitting, values: &[u16]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the function only requires AVX2, and the check above found that it is there.
            #[allow(unsafe_code)]
            return unsafe { self.mex_with_avx2(rules, values) };
        }
        self.mex(rules, values)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn mex_with_avx2(&mut self, rules: &Splitting, values: &[u16]) -> usize {
        self.mex(rules, values)
    }

    #[inline(always)]
    #[allow(clippy::needless_for_each, reason = "a `for` over nested iterators is far slower")]
    fn mex(&mut self, rules: &Splitting, values: &[u16]) -> usize {
        let size = values.len();
        self.splits.clear();
        self.is_option.fill(false);
        rules.move_ranges(size as u64).for_each(|range| match range {
            MoveRange::Takes { first, .. } => {
                self.is_option[usize::from(values[size - first as usize])] = true
            }
            MoveRange::Splits { take, count } => {
                self.splits.push((size - take as usize, count as usize))
            }
        });
        for index in 0..self.splits.len() {
            self.mark_rare_splits(&values[..self.splits[index].0]);
        }
        let [rare, common] = &self.classes;
        let is_missing = |&value: &u16| !self.is_option[usize::from(value)];
        let candidate =
            common.iter().copied().find(is_missing).map_or(self.is_option.len(), usize::from);
        self.missing.clear();
        self.missing.extend(&rare[..rare.partition_point(|&value| usize::from(value) < candidate)]);
        retain(&mut self.missing, |value| is_missing(&value));

        for first in (1..=self.splits.first().map_or(0, |&(_, count)| count)).step_by(CHUNK) {
            for index in 0..self.splits.len() {
                let (rest, count) = self.splits[index];
                if self.missing.is_empty() {
                    return candidate;
                }
                if first <= count {
                    self.search_chunk(first, count, &values[..rest]);
                }
            }
        }
        self.missing.first().map_or(candidate, |&value| value.into())
    }

    /// Step 1, for the splits of `below.len()` counters. `below` has the values of all smaller heaps.
    #[inline(always)]
    fn mark_rare_splits(&mut self, below: &[u16]) {
        let (rest, bound) = (below.len(), self.is_option.len());
        let row = &mut self.rows[rest % MAX_DIGITS * bound..][..bound];
        if std::mem::replace(&mut self.row_rests[rest % MAX_DIGITS], rest) != rest {
            row.fill(false);
            let not_empty = &below[1..];
            for &(heap, value) in &self.rare_heaps {
                let Some(other) = not_empty.get(not_empty.len().wrapping_sub(heap as usize)) else {
                    break;
                };
                row[usize::from(value ^ other)] = true;
            }
            // Two equal parts give 0, but Grundy's game forbids them. So that value is left to step 2.
            row[0] = false;
            self.steps += self.rare_heaps.len() as u64;
        }
        self.is_option.iter_mut().zip(row).for_each(|(all, one)| *all |= *one);
    }

    /// Step 2, for one chunk of the splits whose smaller part is `first` to `count`.
    #[inline(always)]
    #[allow(clippy::needless_bitwise_bool, reason = "an early exit would prevent vectors")]
    fn search_chunk(&mut self, first: usize, count: usize, below: &[u16]) {
        let (smaller, larger) = (&below[first..], &below[..=below.len() - first]);
        if first + CHUNK <= count
            && self.missing.len() <= FEW
            && let (Some(smaller), Some(larger)) =
                (smaller.first_chunk::<CHUNK>(), larger.last_chunk::<CHUNK>())
        {
            // Loops of a fixed length without an early exit become vector instructions.
            let mut reached = [0; CHUNK];
            for (index, value) in reached.iter_mut().enumerate() {
                *value = smaller[index] ^ larger[CHUNK - 1 - index];
            }
            self.steps += SEARCH_STEPS * (2 + self.missing.len() as u64);
            retain(&mut self.missing, |value| {
                reached.iter().fold(true, |all, &other| all & (other != value))
            });
        } else {
            let is_option = &mut self.is_option[..];
            for (one, other) in below[first..=count].iter().zip(larger.iter().rev()).take(CHUNK) {
                is_option[usize::from(one ^ other)] = true;
            }
            self.steps += (CHUNK + self.missing.len()) as u64;
            retain(&mut self.missing, |value| !is_option[usize::from(value)]);
        }
    }
}

/// Does what `Vec::retain` does, but without a branch, which the processor could not predict here.
#[inline(always)]
fn retain(list: &mut Vec<u16>, stays: impl Fn(u16) -> bool) {
    let (values, mut kept) = (&mut list[..], 0);
    for index in 0..values.len() {
        let value = values[index];
        values[kept] = value;
        kept += usize::from(stays(value));
    }
    list.truncate(kept);
}

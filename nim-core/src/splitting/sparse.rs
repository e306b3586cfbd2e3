//! The next Grundy value, by the sparse-space method.
//!
//! A heap of *n* has about *n*/2 splits, but most need no look. In many games there is a mask such
//! that nearly every value has an odd number of its bits. Call those values *common*, and the others
//! *rare*. The XOR of two common values is rare, so:
//!
//! 1. The splits with a rare part, which are few, give all the common values that a move reaches.
//!    The least common value that they miss is the candidate.
//! 2. The other splits are searched only until every rare value below the candidate has turned up.
//!    If one never does, the least such is the heap's value, and it is a rare one.

use super::{MOST_DIGITS, Run, Splitting};
use crate::{Error, memory};

/// How many splits are looked at together.
const CHUNK: usize = 128;
/// For more missing values than this, noting each split's value beats searching for each value.
const FEW: usize = 32;
/// Searching a chunk for one value takes about as long as noting this many splits.
const SEARCH_STEPS: u64 = 12;

#[derive(Clone, Debug, Default)]
pub(super) struct Space {
    /// 0 in a game without a useful mask. Step 2 then does all the work.
    mask: usize,
    /// Each heap with a rare value, and that value.
    rare_heaps: Vec<(u32, u16)>,
    /// The rare values and the common ones, ascending, up to the length of `is_reached`.
    classes: [Vec<u16>; 2],
    /// What step 1 found for the last few sums of two parts, and those sums. The next heaps reach the
    /// same sums by taking more.
    rows: Vec<bool>,
    row_rests: [usize; MOST_DIGITS],
    /// By value. Its length is a power of two that exceeds every value, and so every XOR.
    is_reached: Vec<bool>,
    /// For each amount that allows a split: what is left, and how many splits that has.
    splits: Vec<(usize, usize)>,
    missing: Vec<u16>,
    /// The work so far, counted in splits that were noted.
    pub steps: u64,
}

fn is_common(value: usize, mask: usize) -> bool {
    (value & mask).count_ones() % 2 == 1
}

/// The mask that leaves the fewest rare heaps, or 0 if too many stay.
fn best_mask(values: &[u16], bound: usize) -> Result<usize, Error> {
    let mut excess = memory::filled(0_i32, bound)?;
    for &value in values {
        excess[usize::from(value)] += 1;
    }
    // The Walsh-Hadamard transform turns these counts into rare less common heaps, for each mask.
    for bit in (0..bound.ilog2()).map(|place| 1 << place) {
        for low in (0..bound).filter(|index| index & bit == 0) {
            let (without, with) = (excess[low], excess[low | bit]);
            (excess[low], excess[low | bit]) = (without + with, without - with);
        }
    }
    let best = (0..bound).min_by_key(|&mask| excess[mask]);
    Ok(best.filter(|&mask| -excess[mask] > values.len() as i32 / 2).unwrap_or(0))
}

impl Space {
    /// The best space for the values so far.
    pub fn fitted(&self, values: &[u16]) -> Result<Self, Error> {
        let largest = values.iter().copied().max().unwrap_or(0);
        let bound = (usize::from(largest) + 1).next_power_of_two();
        let mut space = Self {
            mask: best_mask(values, bound)?,
            rows: memory::filled(false, MOST_DIGITS * bound)?,
            is_reached: memory::filled(false, bound)?,
            splits: memory::filled((0, 0), MOST_DIGITS)?,
            missing: memory::filled(0, bound)?,
            steps: self.steps,
            ..Self::default()
        };
        for value in 0..bound {
            let is_common = is_common(value, space.mask);
            memory::push(&mut space.classes[usize::from(is_common)], value as u16)?;
        }
        values.iter().enumerate().try_for_each(|(heap, &value)| space.note(heap, value))?;
        Ok(space)
    }

    /// Whether a value is small enough for this space. If not, a new one must be fitted.
    pub fn holds(&self, value: u16) -> bool {
        usize::from(value) < self.is_reached.len()
    }

    pub fn note(&mut self, heap: usize, value: u16) -> Result<(), Error> {
        if heap > 0 && self.mask != 0 && !is_common(value.into(), self.mask) {
            memory::push(&mut self.rare_heaps, (heap as u32, value))?;
        }
        Ok(())
    }

    /// The value of the heap after those in `values`.
    pub fn next(&mut self, rules: &Splitting, values: &[u16]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just said that it has these instructions.
            #[allow(unsafe_code)]
            return unsafe { self.next_with_avx2(rules, values) };
        }
        self.next_inlined(rules, values)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn next_with_avx2(&mut self, rules: &Splitting, values: &[u16]) -> usize {
        self.next_inlined(rules, values)
    }

    #[inline(always)]
    #[allow(clippy::needless_for_each, reason = "a `for` over nested iterators is far slower")]
    fn next_inlined(&mut self, rules: &Splitting, values: &[u16]) -> usize {
        let size = values.len();
        self.splits.clear();
        self.is_reached.fill(false);
        rules.runs(size as u64).for_each(|run| match run {
            Run::Takes { first, .. } => {
                self.is_reached[usize::from(values[size - first as usize])] = true
            }
            Run::Splits { take, count } => self.splits.push((size - take as usize, count as usize)),
        });
        for index in 0..self.splits.len() {
            self.reach_rare_splits(&values[..self.splits[index].0]);
        }
        let [rare, common] = &self.classes;
        let is_missing = |&value: &u16| !self.is_reached[usize::from(value)];
        let candidate =
            common.iter().copied().find(is_missing).map_or(self.is_reached.len(), usize::from);
        self.missing.clear();
        self.missing.extend(&rare[..rare.partition_point(|&value| usize::from(value) < candidate)]);
        keep(&mut self.missing, |value| is_missing(&value));

        for first in (1..=self.splits.first().map_or(0, |&(_, count)| count)).step_by(CHUNK) {
            for index in 0..self.splits.len() {
                let (rest, count) = self.splits[index];
                if self.missing.is_empty() {
                    return candidate;
                }
                if first <= count {
                    self.strike_out(first, count, &values[..rest]);
                }
            }
        }
        self.missing.first().map_or(candidate, |&value| value.into())
    }

    /// Step 1. The two parts add up to the length of `below`.
    #[inline(always)]
    fn reach_rare_splits(&mut self, below: &[u16]) {
        let (rest, bound) = (below.len(), self.is_reached.len());
        let row = &mut self.rows[rest % MOST_DIGITS * bound..][..bound];
        if std::mem::replace(&mut self.row_rests[rest % MOST_DIGITS], rest) != rest {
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
        self.is_reached.iter_mut().zip(row).for_each(|(all, one)| *all |= *one);
    }

    /// Step 2, for one chunk of the splits whose smaller part is `first` to `count`.
    #[inline(always)]
    #[allow(clippy::needless_bitwise_bool, reason = "an early exit would prevent vectors")]
    fn strike_out(&mut self, first: usize, count: usize, below: &[u16]) {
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
            keep(&mut self.missing, |value| {
                reached.iter().fold(true, |all, &other| all & (other != value))
            });
        } else {
            let is_reached = &mut self.is_reached[..];
            for (one, other) in below[first..=count].iter().zip(larger.iter().rev()).take(CHUNK) {
                is_reached[usize::from(one ^ other)] = true;
            }
            self.steps += (CHUNK + self.missing.len()) as u64;
            keep(&mut self.missing, |value| !is_reached[usize::from(value)]);
        }
    }
}

/// `Vec::retain` without its branch, which the processor could not predict here.
#[inline(always)]
fn keep(list: &mut Vec<u16>, stays: impl Fn(u16) -> bool) {
    let (values, mut kept) = (&mut list[..], 0);
    for index in 0..values.len() {
        let value = values[index];
        values[kept] = value;
        kept += usize::from(stays(value));
    }
    list.truncate(kept);
}

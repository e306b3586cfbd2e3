//! The Grundy values of a game that splits heaps, their period, and the moves to a given value.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::error::Error;
use crate::memory;
use crate::period::Period;
use crate::splitting::lasker;
use crate::splitting::rules::{Family, MoveRange, Splitting};
use crate::splitting::sparse::SparseSpace;

/// The table stops growing at either of these limits. The steps take about half a minute.
const MAX_HEAPS: usize = 1 << 23;
const MAX_STEPS: u64 = 1 << 35;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 25;

/// A function that is told the progress of long work, and can stop it.
#[derive(Clone)]
pub(crate) struct Watcher(
    pub Arc<dyn Fn(Option<u64>) -> ControlFlow<()> + Send + Sync + RefUnwindSafe>,
);

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Watcher")
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SplittingValues {
    rules: Splitting,
    table: Vec<u16>,
    space: SparseSpace,
    /// The length of the table at which to search again for a period and for a better mask.
    next_review: usize,
    period: Option<Period>,
    pub watcher: Option<Watcher>,
}

impl SplittingValues {
    pub fn new(rules: Splitting) -> Self {
        Self {
            rules,
            table: Vec::new(),
            space: SparseSpace::default(),
            next_review: 0,
            period: None,
            watcher: None,
        }
    }

    /// The Grundy value of a heap. The table grows until it reaches that heap or shows a period.
    pub fn get(&mut self, heap: u64) -> Result<u128, Error> {
        match self.rules.family {
            Family::Lasker => return Ok(lasker::value(heap.into())),
            Family::Grundy if heap >= MAX_HEAPS as u64 => {
                return Err(Error::HeapTooLarge { largest: MAX_HEAPS as u64 - 1 });
            }
            _ => self.extend_to(heap)?,
        }
        Ok(self.lookup(heap).into())
    }

    fn lookup(&self, heap: u64) -> u16 {
        self.table[self.period.map_or(heap, |period| period.earliest(heap)) as usize]
    }

    /// The period of an octal game. The theorem that proves one does not cover the other games.
    pub fn period(&mut self) -> Result<Option<Period>, Error> {
        if self.rules.family == Family::Octal {
            self.extend_to(u64::MAX)?;
        }
        Ok(self.period)
    }

    /// The period of win and loss, which divides that of the values.
    pub fn outcome_period(&mut self) -> Result<Option<Period>, Error> {
        if self.rules.family == Family::Lasker {
            // The empty heap is the only P-position, since any other heap can be taken whole.
            return Ok(Some(Period { preperiod: 1, period: 1 }));
        }
        let Some(values) = self.period()? else { return Ok(None) };
        let (start, length) = (values.preperiod as usize, values.period as usize);
        let mut is_p_position = memory::filled(false, start + 2 * length)?;
        (0..).zip(&mut is_p_position).for_each(|(heap, lost)| *lost = self.lookup(heap) == 0);
        let repeats = |&step: &usize| {
            length % step == 0
                && is_p_position[start..][..length] == is_p_position[start + step..][..length]
        };
        Ok((1..=length).find(repeats).map(|step| Period::of(&is_p_position, start, start + step)))
    }

    fn report(&self, heaps: Option<u64>) -> ControlFlow<()> {
        self.watcher.as_ref().map_or(ControlFlow::Continue(()), |Watcher(watcher)| watcher(heaps))
    }

    fn extend_to(&mut self, heap: u64) -> Result<(), Error> {
        let reports = self.space.steps / STEPS_BETWEEN_REPORTS;
        let result = self.work_up_to(heap);
        if self.space.steps / STEPS_BETWEEN_REPORTS > reports && self.report(None).is_break() {
            return Err(Error::Stopped);
        }
        result
    }

    fn work_up_to(&mut self, heap: u64) -> Result<(), Error> {
        while self.period.is_none() && heap >= self.table.len() as u64 {
            let (size, reports) = (self.table.len(), self.space.steps / STEPS_BETWEEN_REPORTS);
            let limit = Error::WorkLimit { heaps: size as u64 };
            let is_at_limit = size == MAX_HEAPS || self.space.steps > MAX_STEPS;
            if size >= self.next_review || is_at_limit {
                self.period = self.find_period();
                if is_at_limit {
                    return self.period.map(drop).ok_or(limit);
                }
                self.space = self.space.fitted(&self.table)?;
                self.next_review = size + size / 2 + 64;
            }
            let value =
                u16::try_from(self.space.next_value(&self.rules, &self.table)).or(Err(limit))?;
            self.table.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
            self.space.record(size, value)?;
            self.table.push(value);
            if !self.space.holds(value) {
                self.next_review = 0;
            }
            if self.space.steps / STEPS_BETWEEN_REPORTS > reports
                && self.report(Some(size as u64)).is_break()
            {
                return Err(Error::Stopped);
            }
        }
        Ok(())
    }

    /// Guy and Smith: if a move takes at most *t*, and the values repeat with period *p* from a heap
    /// of *n* > 0 up to 2(*n* + *p*) + *t*, they repeat for ever. So it is enough that the second half
    /// of the table occurs earlier too, and the nearest occurrence gives the smallest period.
    fn find_period(&self) -> Option<Period> {
        let table = &self.table[..];
        let half = table.len().checked_sub(self.rules.length)? / 2;
        if self.rules.family != Family::Octal || half < 2 {
            return None;
        }
        let (bytes, wanted): (&[u8], &[u8]) =
            (bytemuck::cast_slice(&table[1..]), bytemuck::cast_slice(&table[half..]));
        let mut start = bytes.len() - wanted.len();
        loop {
            start = memchr::memmem::rfind(&bytes[..start + wanted.len() - 1], wanted)?;
            // An odd start would be in the middle of a value.
            if start % 2 == 0 {
                return Some(Period::of(table, start / 2 + 1, half));
            }
        }
    }

    /// Calls `found` with the amounts taken and split off by each move to an option of value `target`.
    /// It stops listing splits after the first `most`, and returns whether the list is complete.
    pub fn moves_to(
        &mut self,
        size: u64,
        target: u128,
        most: usize,
        mut found: impl FnMut(u64, u64) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        // A heap's value is the mex of its options, so no option has that value.
        if self.get(size)? == target {
            return Ok(true);
        }
        let (mut left, mut is_complete) = (most, true);
        let rules = self.rules;
        for range in rules.move_ranges(size) {
            match range {
                MoveRange::Takes { .. } if self.rules.family == Family::Lasker => {
                    let smaller =
                        u64::try_from(lasker::value(target)).ok().filter(|&left| left < size);
                    smaller.map_or(Ok(()), |left| found(size - left, 0))?;
                }
                MoveRange::Takes { first, .. } if self.get(size - first)? == target => {
                    found(first, 0)?
                }
                MoveRange::Splits { take, count } if is_complete => {
                    let splits = self.splits(size - take, count, target, left)?;
                    splits.iter().take(left).try_for_each(|&split| found(take, split))?;
                    is_complete = splits.len() <= left;
                    left = left.saturating_sub(splits.len());
                }
                _ => {}
            }
        }
        Ok(is_complete)
    }

    /// Does for any game what [`lasker::splits`] does, where the smaller part is 1 to `count`.
    fn splits(&self, rest: u64, count: u64, target: u128, most: usize) -> Result<Vec<u64>, Error> {
        if self.rules.family == Family::Lasker {
            return lasker::splits(rest, target, most);
        }
        let (mut found, mut part) = (Vec::new(), 1);
        // Past the preperiod the values of the splits repeat as well. So once a whole period has
        // gone by without a match, no later split can match.
        let end = |last: u64| {
            self.period.map_or(count, |known| last.max(known.preperiod) + known.period as u64)
        };
        while part <= count.min(end(found.last().copied().unwrap_or(0))) && found.len() <= most {
            if u128::from(self.lookup(part) ^ self.lookup(rest - part)) == target {
                memory::push(&mut found, part)?;
            }
            part += 1;
        }
        Ok(found)
    }
}

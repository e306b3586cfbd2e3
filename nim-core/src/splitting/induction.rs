//! The Grundy values of a game that splits heaps, their period, and the moves to a given value.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::sparse::Space;
use super::{Family, Run, Splitting, lasker};
use crate::{Error, Period, memory};

/// The table ends at so many heaps or steps. The steps are about half a minute's worth.
const MAX_HEAPS: usize = 1 << 23;
const MAX_STEPS: u64 = 1 << 35;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 25;

/// See [`Game::watch`](crate::any::Game::watch).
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
pub(crate) struct Values {
    rules: Splitting,
    table: Vec<u16>,
    space: Space,
    /// The length of the table at which to look for a period, and for a better space.
    next_look: usize,
    period: Option<Period>,
    pub watcher: Option<Watcher>,
}

impl Values {
    pub fn new(rules: Splitting) -> Self {
        Self {
            rules,
            table: Vec::new(),
            space: Space::default(),
            next_look: 0,
            period: None,
            watcher: None,
        }
    }

    /// The value of a heap, from the table or from the period, whichever comes first.
    pub fn get(&mut self, heap: u64) -> Result<u128, Error> {
        match self.rules.family {
            Family::Lasker => return Ok(lasker::value(heap.into())),
            Family::Grundy if heap >= MAX_HEAPS as u64 => {
                return Err(Error::HeapTooLarge { largest: MAX_HEAPS as u64 - 1 });
            }
            _ => self.extend_to(heap)?,
        }
        Ok(self.known(heap).into())
    }

    fn known(&self, heap: u64) -> u16 {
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
            // Only the empty heap is lost.
            return Ok(Some(Period { preperiod: 1, period: 1 }));
        }
        let Some(values) = self.period()? else { return Ok(None) };
        let (start, length) = (values.preperiod as usize, values.period as usize);
        let mut is_lost = memory::filled(false, start + 2 * length)?;
        (0..).zip(&mut is_lost).for_each(|(heap, lost)| *lost = self.known(heap) == 0);
        let repeats = |&step: &usize| {
            length % step == 0 && is_lost[start..][..length] == is_lost[start + step..][..length]
        };
        Ok((1..=length).find(repeats).map(|step| Period::of(&is_lost, start, start + step)))
    }

    fn tell(&self, heaps: Option<u64>) -> ControlFlow<()> {
        self.watcher.as_ref().map_or(ControlFlow::Continue(()), |Watcher(tell)| tell(heaps))
    }

    fn extend_to(&mut self, heap: u64) -> Result<(), Error> {
        let reports = self.space.steps / STEPS_BETWEEN_REPORTS;
        let result = self.work_up_to(heap);
        if self.space.steps / STEPS_BETWEEN_REPORTS > reports && self.tell(None).is_break() {
            return Err(Error::Stopped);
        }
        result
    }

    fn work_up_to(&mut self, heap: u64) -> Result<(), Error> {
        while self.period.is_none() && heap >= self.table.len() as u64 {
            let (size, reports) = (self.table.len(), self.space.steps / STEPS_BETWEEN_REPORTS);
            let limit = Error::WorkLimit { heaps: size as u64 };
            let is_at_limit = size == MAX_HEAPS || self.space.steps > MAX_STEPS;
            if size >= self.next_look || is_at_limit {
                self.period = self.find_period();
                if is_at_limit {
                    return self.period.map(drop).ok_or(limit);
                }
                self.space = self.space.fitted(&self.table)?;
                self.next_look = size + size / 2 + 64;
            }
            let value = u16::try_from(self.space.next(&self.rules, &self.table)).or(Err(limit))?;
            self.table.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
            self.space.note(size, value)?;
            self.table.push(value);
            if !self.space.holds(value) {
                self.next_look = 0;
            }
            if self.space.steps / STEPS_BETWEEN_REPORTS > reports
                && self.tell(Some(size as u64)).is_break()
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

    /// Gives `found` what each move to the value `target` takes and splits off, but for the splits
    /// after the first `most`. It says whether those were all.
    pub fn moves_to(
        &mut self,
        size: u64,
        target: u128,
        most: usize,
        mut found: impl FnMut(u64, u64) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        // By its definition, a heap's value is one that no move reaches.
        if self.get(size)? == target {
            return Ok(true);
        }
        let (mut left, mut is_complete) = (most, true);
        let rules = self.rules;
        for run in rules.runs(size) {
            match run {
                Run::Takes { .. } if self.rules.family == Family::Lasker => {
                    let smaller =
                        u64::try_from(lasker::value(target)).ok().filter(|&left| left < size);
                    smaller.map_or(Ok(()), |left| found(size - left, 0))?;
                }
                Run::Takes { first, .. } if self.get(size - first)? == target => found(first, 0)?,
                Run::Splits { take, count } if is_complete => {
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

    /// As [`lasker::splits`], among the parts 1 to `count`.
    fn splits(&self, rest: u64, count: u64, target: u128, most: usize) -> Result<Vec<u64>, Error> {
        if self.rules.family == Family::Lasker {
            return lasker::splits(rest, target, most);
        }
        let (mut found, mut part) = (Vec::new(), 1);
        // Past the preperiod the splits repeat as well, so a whole period without one is the end.
        let end = |last: u64| {
            self.period.map_or(count, |known| last.max(known.preperiod) + known.period as u64)
        };
        while part <= count.min(end(found.last().copied().unwrap_or(0))) && found.len() <= most {
            if u128::from(self.known(part) ^ self.known(rest - part)) == target {
                memory::push(&mut found, part)?;
            }
            part += 1;
        }
        Ok(found)
    }
}

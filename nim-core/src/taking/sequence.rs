//! Backward induction over the sizes of one heap, and the period that it falls into.

use crate::ending::Ending;
use crate::error::Error;
use crate::period::Period;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Terms {
    GrundyValues,
    /// 1 for an N-position and 0 for a P-position. These can repeat far sooner than the values.
    Outcomes(Ending),
}

/// The limits on memory and on time. Each term takes one byte, and one step for each amount.
const MAX_TERMS: usize = 1 << 27;
const MAX_STEPS: usize = 1 << 30;
const WORD: usize = size_of::<u64>();

fn largest(amounts: &[u64]) -> usize {
    amounts[amounts.len() - 1] as usize
}

fn limit(amounts: &[u64]) -> usize {
    MAX_TERMS.min(MAX_STEPS / amounts.len())
}

fn past_limit(amounts: &[u64]) -> Error {
    Error::WorkLimit { heaps: limit(amounts) as u64 }
}

/// The terms found so far. Every method is given the same `amounts`, which ascend and are not
/// empty. The sequence keeps no copy of them, so that creating it needs no memory and cannot fail.
#[derive(Clone, Debug)]
pub(crate) struct Sequence {
    kind: Terms,
    terms: Vec<u8>,
    period: Option<Period>,
    /// How many terms there were at the last search for a period.
    searched: usize,
}

impl Sequence {
    pub fn new(kind: Terms) -> Self {
        Self { kind, terms: Vec::new(), period: None, searched: 0 }
    }

    /// The term for `heap`. The table grows until it reaches that heap or shows a period.
    pub fn get(&mut self, amounts: &[u64], heap: u64) -> Result<u8, Error> {
        loop {
            if heap < self.terms.len() as u64 {
                return Ok(self.terms[heap as usize]);
            }
            if let Some(period) = self.period {
                return Ok(self.terms[period.earliest(heap) as usize]);
            }
            self.advance(amounts)?;
        }
    }

    pub fn period(&mut self, amounts: &[u64]) -> Result<Period, Error> {
        loop {
            if let Some(period) = self.period {
                return Ok(period);
            }
            self.advance(amounts)?;
        }
    }

    /// Calls `found` with each amount that takes a heap of `size` to an option whose term is `target`.
    pub fn moves_to(
        &mut self,
        amounts: &[u64],
        size: u64,
        target: u128,
        mut found: impl FnMut(u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for &take in amounts.iter().take_while(|&&take| take <= size) {
            if u128::from(self.get(amounts, size - take)?) == target {
                found(take)?;
            }
        }
        Ok(())
    }

    /// The first `count` terms, each worked out from those before it.
    pub fn table(&mut self, amounts: &[u64], count: usize) -> Result<&[u8], Error> {
        if count > limit(amounts) {
            return Err(past_limit(amounts));
        }
        self.extend_to(amounts, count)?;
        Ok(&self.terms[..count])
    }

    /// Searches the table for a period, or doubles the table if it has been searched at this length.
    fn advance(&mut self, amounts: &[u64]) -> Result<(), Error> {
        if self.searched < self.terms.len() {
            self.searched = self.terms.len();
            self.period = self.find_period(amounts);
            Ok(())
        } else if self.terms.len() < limit(amounts) {
            self.extend_to(amounts, (2 * self.terms.len()).max(256).min(limit(amounts)))
        } else {
            Err(past_limit(amounts))
        }
    }

    /// A term depends only on the window of terms that one move can reach. So if the last window
    /// has occurred before, everything after it repeats, and the nearest occurrence gives the
    /// smallest period.
    fn find_period(&self, amounts: &[u64]) -> Option<Period> {
        let terms = &self.terms;
        let last = terms.len().checked_sub(largest(amounts))?;
        let earlier = memchr::memmem::rfind(&terms[..terms.len() - 1], &terms[last..])?;
        Some(Period::of(terms, earlier, last))
    }

    fn extend_to(&mut self, amounts: &[u64], count: usize) -> Result<(), Error> {
        let missing = count.saturating_sub(self.terms.len());
        self.terms.try_reserve_exact(missing + WORD).map_err(|_| Error::OutOfMemory)?;
        let in_words =
            matches!(self.kind, Terms::GrundyValues) && amounts.len() < WORD && amounts[0] >= 3;
        for heap in self.terms.len()..count {
            if in_words && heap >= largest(amounts) {
                self.extend_in_words(amounts, count);
                break;
            }
            self.terms.push(self.term(amounts, heap));
        }
        Ok(())
    }

    /// The Grundy value of a heap is the mex of its options: the least value that none of them has.
    /// A heap is an N-position if one of its options is a P-position.
    #[inline]
    fn term(&self, amounts: &[u64], heap: usize) -> u8 {
        let options =
            amounts.iter().map_while(|&take| Some(self.terms[heap.checked_sub(take as usize)?]));
        match self.kind {
            Terms::Outcomes(Ending::Misere) if heap < amounts[0] as usize => 1,
            Terms::Outcomes(_) => options.fold(1, |all_win, term| all_win & term) ^ 1,
            Terms::GrundyValues if amounts.len() < 64 => {
                options.fold(0_u64, |seen, value| seen | 1 << value).trailing_ones() as u8
            }
            Terms::GrundyValues => {
                let mut seen = [false; 256];
                options.for_each(|value| seen[usize::from(value)] = true);
                seen.iter().take_while(|&&seen| seen).count() as u8
            }
        }
    }

    /// Computes up to eight Grundy values at once, one in each byte of a word. That is possible
    /// because heaps that differ by less than the smallest amount are not options of each other.
    /// With fewer than eight amounts every value is below 8, so during the work a value v is stored
    /// as the bit `1 << v`. A set of values is then an OR, and its mex is the lowest bit not set.
    fn extend_in_words(&mut self, amounts: &[u64], count: usize) {
        const ONES: u64 = u64::from_le_bytes([1; WORD]);
        let (first, step) = (self.terms.len(), WORD.min(amounts[0] as usize));
        let window = first - largest(amounts);
        self.terms.resize(count + WORD, 0);
        let terms = &mut self.terms[..];
        for term in &mut terms[window..first] {
            *term = 1 << *term;
        }
        for heap in (first..count).step_by(step) {
            let seen = amounts.iter().fold(0, |seen, &take| {
                let mut word = [0; WORD];
                word.copy_from_slice(&terms[heap - take as usize..][..WORD]);
                seen | u64::from_le_bytes(word)
            });
            let mex = !seen & (seen + ONES);
            terms[heap..][..WORD].copy_from_slice(&mex.to_le_bytes());
        }
        for term in &mut terms[window..count] {
            // This is `trailing_zeros`, written in a form that the compiler can vectorise.
            let has = |bits: u8| u8::from(*term & bits != 0);
            *term = 4 * has(0xf0) + 2 * has(0xcc) + has(0xaa);
        }
        self.terms.truncate(count);
    }
}

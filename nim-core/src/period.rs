//! How a sequence repeats.

/// From heap `preperiod` on, a sequence repeats every `period` heaps. Both are as small as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap size of the repeating part.
    pub preperiod: u64,
    /// The length of the repeating part. It is 2^64 when a move takes 1 to 2^64 - 1.
    pub period: u128,
}

impl Period {
    /// The period of terms that are known to continue from `later` just as they do from `earlier`.
    pub(crate) fn of<T: PartialEq>(terms: &[T], earlier: usize, later: usize) -> Self {
        let period = later - earlier;
        let preperiod = (0..earlier).rfind(|&i| terms[i] != terms[i + period]).map_or(0, |i| i + 1);
        Self { preperiod: preperiod as u64, period: period as u128 }
    }

    /// The smallest heap that has the same place in the period as `heap`.
    pub(crate) fn earliest(self, heap: u64) -> u64 {
        heap.checked_sub(self.preperiod)
            .map_or(heap, |past| self.preperiod + past % self.period as u64)
    }
}

//! A caller's ways to end a search early.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

#[derive(Clone, Copy, Default)]
pub(crate) struct Stop<'a> {
    pub flag: Option<&'a AtomicBool>,
    pub condition: Option<&'a (dyn Fn() -> bool + Sync)>,
    pub deadline: Option<Instant>,
}

impl Stop<'_> {
    pub fn is_due(self) -> bool {
        self.flag.is_some_and(|flag| flag.load(Relaxed))
            || self.condition.is_some_and(|due| due())
            || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}

// The closure only decides when to give up, so a panic cannot leave a wrong answer behind.
impl UnwindSafe for Stop<'_> {}
impl RefUnwindSafe for Stop<'_> {}

/// A caller's condition may be true only once. This remembers that it was, for every thread.
pub(crate) struct StopLatch<'a> {
    stop: Stop<'a>,
    was_due: AtomicBool,
}

impl<'a> StopLatch<'a> {
    pub fn new(stop: Stop<'a>) -> Self {
        Self { stop, was_due: false.into() }
    }

    /// Asks the caller, unless the answer has been yes before.
    pub fn is_due(&self) -> bool {
        if !self.was_due() && self.stop.is_due() {
            self.set();
        }
        self.was_due()
    }

    pub fn was_due(&self) -> bool {
        self.was_due.load(Relaxed)
    }

    pub fn set(&self) {
        self.was_due.store(true, Relaxed);
    }
}

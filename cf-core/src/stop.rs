//! A caller's ways to end a search early.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Clone, Copy, Default)]
pub(crate) struct Stop<'a> {
    pub flag: Option<&'a AtomicBool>,
    pub condition: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl Stop<'_> {
    pub fn is_due(self) -> bool {
        self.flag.is_some_and(|flag| flag.load(Relaxed)) || self.condition.is_some_and(|due| due())
    }
}

// The closure only decides when to give up, so a panic cannot leave a wrong answer behind.
impl UnwindSafe for Stop<'_> {}
impl RefUnwindSafe for Stop<'_> {}

impl fmt::Debug for Stop<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stop").field("flag", &self.flag).finish_non_exhaustive()
    }
}

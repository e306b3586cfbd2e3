//! A solver's tables: one for the standard board, and one for the other board that was last asked about.

use std::sync::{PoisonError, RwLock};

use super::memory::Memory;
use super::table::{self, Table};
use crate::SolveError;
use crate::any::Size;

pub(super) struct Tables {
    standard: Table,
    other: RwLock<Option<(Size, Table)>>,
}

/// The size to use for a wish: at most half of what can be had.
pub(super) fn affordable(mut megabytes: usize) -> usize {
    while megabytes > 0 && Memory::reserved(megabytes.saturating_mul(2 << 20)).is_err() {
        megabytes /= 2;
    }
    megabytes
}

impl Tables {
    pub fn new(standard: Table) -> Self {
        Self { standard, other: RwLock::new(None) }
    }

    fn fresh(&self) -> Result<Table, SolveError> {
        let bytes = table::whole_blocks(affordable(self.standard.megabytes()) << 20);
        Memory::unreserved(bytes).map(Table::new).map_err(|_| SolveError::NoMemory)
    }

    pub fn with<R>(&self, size: Size, work: impl FnOnce(&Table) -> R) -> Result<R, SolveError> {
        if size == Size::STANDARD {
            return Ok(work(&self.standard));
        }
        if let Ok(mut other) = self.other.try_write()
            && other.as_ref().is_none_or(|(known, _)| *known != size)
        {
            *other = None;
            *other = Some((size, self.fresh()?));
        }
        let other = self.other.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, table)) = other.as_ref().filter(|(known, _)| *known == size) {
            return Ok(work(table));
        }
        // Another thread is searching a third board, and may be at it for hours.
        drop(other);
        Ok(work(&self.fresh()?))
    }
}

//! A solver's tables: one for the standard board, and one for the other board that was last asked about.

use std::sync::{PoisonError, RwLock};

use super::memory::Memory;
use super::shared::Table;
use crate::rules::Size;

pub(in crate::solver) struct Tables {
    standard: Table,
    other: RwLock<Option<(Size, Table)>>,
}

/// Halves `megabytes` until the system could reserve twice as much.
pub(in crate::solver) fn affordable(mut megabytes: usize) -> usize {
    while megabytes > 0 && Memory::reserved(megabytes.saturating_mul(2 << 20)).is_err() {
        megabytes /= 2;
    }
    megabytes
}

impl Tables {
    pub fn new(standard: Table) -> Self {
        Self { standard, other: RwLock::new(None) }
    }

    fn fresh(&self) -> Option<Table> {
        Table::new(affordable(self.standard.megabytes()), Memory::unreserved).ok()
    }

    /// Calls `work` with the table for a board, unless there is no memory for one.
    pub fn with<R>(&self, size: Size, work: impl FnOnce(&Table) -> R) -> Option<R> {
        if size == Size::STANDARD {
            return Some(work(&self.standard));
        }
        if let Ok(mut other) = self.other.try_write()
            && other.as_ref().is_none_or(|(known, _)| *known != size)
        {
            *other = None;
            *other = Some((size, self.fresh()?));
        }
        let other = self.other.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, table)) = other.as_ref().filter(|(known, _)| *known == size) {
            return Some(work(table));
        }
        // Another thread is searching a third board, which may take hours, so this search gets a
        // table of its own.
        drop(other);
        Some(work(&self.fresh()?))
    }
}

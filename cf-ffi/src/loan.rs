//! The board that a search lends to a heuristic written in C.

use std::array;

use crate::course::types::{CF, PlayerCode};
use crate::state::{COLUMNS, ColumnCells, ColumnPointers, State};

/// Eight blocks from `malloc`, laid out like any other board, so that valgrind and the address
/// sanitizer see a heuristic that steps outside a column. One loan serves a whole search. The
/// program never owns the blocks, so the leak counters do not count them.
pub(crate) struct Loan {
    pointers: *mut ColumnPointers,
    columns: [*mut ColumnCells; COLUMNS],
}

fn malloc<T>() -> *mut T {
    // SAFETY: malloc has no precondition.
    unsafe { libc::malloc(size_of::<T>()) }.cast()
}

/// Copies `value` into `block`. If `malloc` had no block to give, the value is lent where it lies:
/// the search is then just as right, and only harder to debug.
///
/// # Safety
/// `block` is NULL or has room for a `T`.
unsafe fn place<T: Copy>(value: &mut T, block: *mut T) -> *mut T {
    if block.is_null() {
        return value;
    }
    // SAFETY: the caller's promise.
    unsafe { block.write(*value) };
    block
}

impl Loan {
    pub fn new() -> Self {
        Self { pointers: malloc(), columns: array::from_fn(|_| malloc()) }
    }

    /// Everything is written anew each time, because the last borrower may have changed it.
    pub fn lend<R>(&self, mut state: State, borrower: impl FnOnce(CF) -> R) -> R {
        let mut pointers = [std::ptr::null_mut::<PlayerCode>(); COLUMNS];
        for (column, cells) in state.cells.iter_mut().enumerate() {
            // SAFETY: `new` allocated the block for this type.
            pointers[column] = unsafe { place(cells, self.columns[column]) }.cast();
        }
        // SAFETY: as above.
        let board = unsafe { place(&mut pointers, self.pointers) }.cast();
        borrower(CF { board, ..state.fields })
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        // SAFETY: each is NULL or came from malloc, and was only lent.
        unsafe {
            for column in self.columns {
                libc::free(column.cast());
            }
            libc::free(self.pointers.cast());
        }
    }
}

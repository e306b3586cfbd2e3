//! All the states that follow a state.

use std::ptr;

use cf_core::{Board, Column};

use super::types::{CF, Generation};
use crate::blocks::{self, Block};
use crate::failure::{Failure, guard, shield};
use crate::foreign;
use crate::state::{self, COLUMNS, State};

type Children = [*mut CF; COLUMNS];
const NO_CHILDREN: Children = [ptr::null_mut(); COLUMNS];

fn allocate_child(state: &State, column: Column) -> Result<*mut CF, Failure> {
    let Some(next) = state.play(column)? else {
        return Ok(ptr::null_mut());
    };
    let mut child = Block::new(CF::FAILED)?;
    *child.get_mut() = next.allocate()?;
    Ok(child.into_raw())
}

fn allocate_children(state: &State) -> Result<Children, Failure> {
    let mut children = NO_CHILDREN;
    for column in Board::COLUMNS {
        // SAFETY: the children so far were allocated here, and nobody else has seen them.
        let undo = |_: &Failure| unsafe { delete_children(children) };
        children[column.index()] = allocate_child(state, column).inspect_err(undo)?;
    }
    Ok(children)
}

/// # Safety
/// Each child is NULL, or it and its board are blocks from `malloc` that are not used again.
unsafe fn delete_children(children: Children) {
    for child in children {
        // SAFETY: the caller's promise.
        unsafe {
            state::delete(foreign::read(child).unwrap_or(CF::FAILED));
            blocks::free(child);
        }
    }
}

/// A new array of the seven states after each move. Free it with cfDeleteGeneration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfMkNextGeneration(game: CF) -> Generation {
    guard(ptr::null_mut(), || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        let mut generation = Block::new(NO_CHILDREN)?;
        *generation.get_mut() = allocate_children(&state)?;
        Ok(generation.into_raw().cast())
    })
}

/// Like cfMkNextGeneration, into your own array of seven pointers. What it held is overwritten,
/// not freed. After a failure all seven are NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfNextGeneration(game: CF, result: Generation) {
    if result.is_null() {
        return Failure::Invalid.report();
    }
    // SAFETY: the crate's rule for pointers.
    let children = guard(NO_CHILDREN, || allocate_children(&unsafe { State::read(game) }?));
    // SAFETY: by the same rule, `result` has room for seven pointers.
    unsafe { foreign::write(result.cast(), children) };
}

/// Frees each state of a generation with its board, and then the array, which must have come from
/// malloc. NULL is skipped, as the generation or in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfDeleteGeneration(generation: Generation) {
    // SAFETY: the caller gives up an array of seven pointers and all that they own.
    shield(|| unsafe {
        delete_children(foreign::read(generation.cast()).unwrap_or(NO_CHILDREN));
        blocks::free(generation);
    });
}

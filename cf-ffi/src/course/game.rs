//! Creating, advancing and deleting a state.

use std::ffi::c_uint;

use cf_core::{Board, Column, Player};

use super::types::CF;
use crate::failure::{Failure, guard, guard_flawed, shield};
use crate::state::{self, State};

/// An empty board with One to move. Free it with cfDeleteCF.
#[unsafe(no_mangle)]
pub extern "C" fn cfNewCF() -> CF {
    guard(CF::FAILED, || State::new(&Board::EMPTY, Player::One, None).allocate())
}

/// Frees the board of a state. A NULL board is skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfDeleteCF(game: CF) {
    // SAFETY: the caller gives up the board, whose blocks came from malloc.
    shield(|| unsafe { state::delete(game) });
}

/// A new state in which the current player has dropped a disc into column 1 to 7 and the turn has
/// passed. The argument is untouched, so both need cfDeleteCF.
///
/// An illegal column gives an unchanged copy and sets errno to EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfMakeMove(game: CF, column: c_uint) -> CF {
    guard_flawed(CF::FAILED, || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        // An invalid state gives no copy, whatever the column.
        state.board().and(state.mover())?;
        Ok(match Column::new(column).map(|column| state.play(column)).transpose()?.flatten() {
            Some(next) => (next.allocate()?, None),
            None => (state.allocate()?, Some(Failure::Invalid)),
        })
    })
}

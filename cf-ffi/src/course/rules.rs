//! Questions about a state.

use std::ffi::c_uint;

use cf_core::{Board, Column, Player};

use super::types::{CF, PlayerCode};
use crate::failure::guard;
use crate::state::State;

/// The answer to `question`, or false or 0 if the board is invalid.
///
/// # Safety
/// `game` follows the crate's rule for pointers.
pub(crate) unsafe fn ask<T: Default>(game: CF, question: impl FnOnce(Board) -> T) -> T {
    // SAFETY: the caller's promise.
    guard(T::default(), || unsafe { State::read(game) }?.board().map(question))
}

/// Two for One, One for Two, and None for anything else.
#[unsafe(no_mangle)]
pub extern "C" fn cfNextPlayer(player: PlayerCode) -> PlayerCode {
    PlayerCode::of(player.player().map(Player::opponent))
}

/// Whether the column is 1 to 7 and has an empty cell. A win on the board makes no difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfIsMove(game: CF, column: c_uint) -> bool {
    let has_room = |board: Board| Column::new(column).and_then(|c| board.landing_row(c)).is_some();
    // SAFETY: the crate's rule for pointers.
    unsafe { ask(game, has_room) }
}

/// Whether anybody has four or more in a line, anywhere on the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfHasWinner(game: CF) -> bool {
    // SAFETY: the crate's rule for pointers.
    unsafe { ask(game, |board| board.has_winner()) }
}

/// Whether all 42 cells are filled. The last disc may have won, so ask cfHasWinner first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfFinished(game: CF) -> bool {
    // SAFETY: the crate's rule for pointers.
    unsafe { ask(game, |board| board.is_full()) }
}

//! The computer player.

use std::ffi::c_int;

use cf_core::Lookahead;

use super::rules::ask;
use super::types::{CF, PlayerCode};
use crate::failure::guard;
use crate::rating::{self, Rating};
use crate::state::State;

/// How well the player stands: 100 for each run of exactly three discs and 10 for each run of
/// exactly two, if some line of four holds the run and no opposing disc, minus the same for the
/// opponent. 0 for None.
///
/// Define your own cfState, and the library's cfEvalState, cfAlphaBeta and cfBestMove play by it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfState(game: CF, player: PlayerCode) -> c_int {
    rating::answer_if_asked();
    // SAFETY: the crate's rule for pointers.
    unsafe { ask(game, |board| player.player().map_or(0, |player| board.heuristic(player))) }
}

/// The value for the player to move: -1000000 if the board has a winner, otherwise cfState.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfEvalState(game: CF) -> c_int {
    guard(0, || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        if state.board()?.has_winner() {
            return Ok(-Lookahead::WIN);
        }
        Ok(rating::linked_value(&state)?.clamp(1 - Lookahead::WIN, Lookahead::WIN - 1))
    })
}

/// A new state after the best move. Each move is valued by a search of depth further plies; a
/// negative depth has no limit. Among equal moves it prefers the fastest win or slowest loss, then
/// a block, then the columns 4 3 5 2 6 1 7. A finished game gives an unchanged copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfBestMove(game: CF, depth: c_int) -> CF {
    guard(CF::FAILED, || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        rating::best_move(&state, depth, Rating::of_program)
    })
}

/// The negamax value for the player to move after a search of tiefe plies, clamped to the range
/// from alpha to beta. A forced win is 1000000 and a forced loss -1000000. A negative depth has no
/// limit. At depth 0 or in a finished game the result is cfEvalState, whatever the range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAlphaBeta(game: CF, tiefe: c_int, alpha: c_int, beta: c_int) -> c_int {
    guard(0, || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        rating::value(&state, tiefe, alpha, beta)
    })
}

//! `cf_ext.h`: Connect Four beyond the assignment.

mod any;

use std::ffi::{CStr, c_char, c_int};

use cf_core::notation::{self, Numbering};
use cf_core::{Position, Query, Score, SolveError, Solver};

use crate::course::types::{CF, PlayerCode};
use crate::failure::{Failure, guard};
use crate::foreign;
use crate::rating::{self, Rating};
use crate::state::{COLUMNS, State};

/// Stands where there is no score.
pub const cfNO_SCORE: c_int = -1000;

fn solve<T>(
    state: &State,
    ask: fn(Query, &Position) -> Result<T, SolveError>,
) -> Result<T, Failure> {
    let position = state.position()?;
    Solver::with_shared(|solver| ask(solver.query(), &position)).map_err(Failure::from)
}

/// The state after moves such as "4453", "4,4,5,3", "ddec", "1. d1 d2" or a solver link. "" and
/// "start" are the empty board. Illegal moves give a NULL board and EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfFromMoves(moves: *const c_char) -> CF {
    guard(CF::FAILED, || {
        if moves.is_null() {
            return Err(Failure::Invalid);
        }
        // SAFETY: by the crate's rule for pointers, it is a C string.
        let text = unsafe { CStr::from_ptr(moves) }.to_str().map_err(|_| Failure::Invalid)?;
        let game = notation::parse_moves(text, Numbering::FromOne).ok_or(Failure::Invalid)?;
        State::new(game.position().board(), game.position().mover(), game.last_cell()).allocate()
    })
}

/// The exact score for the player to move. Either player may have started. A state whose disc
/// counts or winner no game has gives cfNO_SCORE and EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfSolve(game: CF) -> c_int {
    // SAFETY: the crate's rule for pointers.
    guard(cfNO_SCORE, || {
        solve(&unsafe { State::read(game) }?, |query, at| query.score(at)).map(Score::get)
    })
}

/// Fills an array of seven with the score that the player to move gets from each column, or with
/// cfNO_SCORE where there is no move.
///
/// cbindgen:ptrs-as-arrays=[[scores;7]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnalyze(game: CF, scores: *mut c_int) {
    if scores.is_null() {
        return Failure::Invalid.report();
    }
    // SAFETY: the crate's rule for pointers.
    let found = guard([None; COLUMNS], || {
        solve(&unsafe { State::read(game) }?, |query, at| query.column_scores(at))
    });
    let found = found.map(|score| score.map_or(cfNO_SCORE, Score::get));
    // SAFETY: by the same rule, `scores` has room for seven.
    unsafe { foreign::write(scores.cast(), found) };
}

/// A new state after a move that keeps the exact score, with ties as in cfBestMove. A finished
/// game gives an unchanged copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfPerfectMove(game: CF) -> CF {
    guard(CF::FAILED, || {
        // SAFETY: the crate's rule for pointers.
        let state = unsafe { State::read(game) }?;
        state.allocate_after(solve(&state, |query, at| query.best_move(at))?)
    })
}

/// cfBestMove on a heuristic of your choice, or on the built-in one if state is NULL. It borrows
/// a complete state for each call, is asked about the player to move, and is clamped to +-999999.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfBestMoveWith(
    game: CF,
    depth: c_int,
    state: Option<unsafe extern "C" fn(CF, PlayerCode) -> c_int>,
) -> CF {
    guard(CF::FAILED, || {
        // SAFETY: the crate's rule for pointers.
        rating::best_move(&unsafe { State::read(game) }?, depth, |_| state.map(Rating::new))
    })
}

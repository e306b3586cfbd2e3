//! `cf_ext.h`: Connect Four beyond the assignment.

mod other_boards;

use std::array;
use std::ffi::{CStr, c_char, c_int};

use cf_core::notation::parse_moves;
use cf_core::{Board, Game, Position, Query, Score, Size, SolveError, Solver};

use crate::course::types::{CF, PlayerCode};
use crate::failure::{Failure, guard};
use crate::foreign;
use crate::rating::{self, Rating};
use crate::state::{COLUMNS, State};

/// Stands where there is no score.
pub const cfNO_SCORE: c_int = -1000;

/// Asks the solver that the whole process shares.
fn solve<T>(ask: impl FnOnce(Query) -> Result<T, SolveError>) -> Result<T, Failure> {
    Ok(Solver::with_shared(|solver| ask(solver.query()))?)
}

/// The mover's score after each column, with `cfNO_SCORE` where there is no move.
fn column_scores<const WIDTH: usize>(position: &Position) -> Result<[c_int; WIDTH], Failure> {
    let scores = solve(|query| query.column_scores(position))?;
    Ok(array::from_fn(|index| scores.get(index).copied().flatten().map_or(cfNO_SCORE, Score::get)))
}

/// The game in a list of moves.
///
/// # Safety
/// `moves` is NULL or a C string.
unsafe fn read_moves(moves: *const c_char, size: Size) -> Option<Game> {
    // SAFETY: the caller's promise.
    let text = (!moves.is_null()).then(|| unsafe { CStr::from_ptr(moves) })?.to_str().ok()?;
    parse_moves(text, size)
}

/// The state after moves such as "4453", "4,4,5,3", "ddec", "1. d1 d2" or a solver link. "" and
/// "start" are the empty board. Illegal moves give a NULL board and EINVAL, and so does a text with
/// two readings, such as "44 5" or "[3, 3, 4]".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfFromMoves(moves: *const c_char) -> CF {
    guard(CF::FAILED, || {
        // SAFETY: the crate's rule for pointers.
        let game = unsafe { read_moves(moves, Size::STANDARD) }.ok_or(Failure::Invalid)?;
        let board = Board::of(game.position()).ok_or(Failure::Invalid)?;
        State::new(&board, game.position().mover(), game.last_cell()).allocate()
    })
}

/// The exact score for the player to move. Either player may have started. A state whose disc
/// counts or winner no game has gives cfNO_SCORE and EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfSolve(game: CF) -> c_int {
    guard(cfNO_SCORE, || {
        // SAFETY: the crate's rule for pointers.
        let position = unsafe { State::read(game) }?.position()?;
        solve(|query| query.score(&position)).map(Score::get)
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
    let found =
        guard([cfNO_SCORE; COLUMNS], || column_scores(&unsafe { State::read(game) }?.position()?));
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
        let position = state.position()?;
        state.allocate_after(solve(|query| query.best_move(&position))?)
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

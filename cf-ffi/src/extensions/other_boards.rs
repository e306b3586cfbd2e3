//! Boards of any size, behind a handle.

use std::ffi::{c_char, c_int};
use std::ptr;
use std::time::Duration;

use cf_core::{Column, Game, Position, Score, Size};

use super::{cfNO_SCORE, column_scores, read_moves, solve};
use crate::blocks::{self, Block};
use crate::course::types::PlayerCode;
use crate::failure::{Failure, guard, shield};
use crate::foreign;

/// A game on a board of any size. Its columns and rows count from 1, the rows from the bottom. A
/// win scores 1 plus half the cells that stay empty, rounded down. Any number of threads may ask
/// about one game, and then share the work, as long as none changes it.
#[allow(non_camel_case_types, reason = "this is its name in C")]
pub struct cfAny(Game);

/// # Safety
/// `game` is NULL or came from `cfAnyNew`, and nobody changes it meanwhile.
unsafe fn read<'a>(game: *const cfAny) -> Result<&'a Game, Failure> {
    // SAFETY: the caller's promise.
    unsafe {
        let game = game.as_ref().ok_or(Failure::Invalid)?;
        foreign::touch(game, 1);
        Ok(&game.0)
    }
}

/// Changes the game if `change` gives `Some`, and says whether it did.
///
/// # Safety
/// As [`read`], and no other thread uses the game.
unsafe fn change(game: *mut cfAny, change: impl FnOnce(&mut Game) -> Option<()>) -> bool {
    guard(false, || {
        // SAFETY: the caller's promise, and `read` has refused NULL.
        let game = unsafe { read(game).map(|_| &mut (*game).0) }?;
        change(game).map(|()| true).ok_or(Failure::Invalid)
    })
}

fn column(game: &Game, number: c_int) -> Option<Column> {
    game.position().size().column(number.try_into().ok()?)
}

/// An empty board, on which connect discs make a line. It may have 1 to 16 columns, with columns
/// times (rows + 1) at most 128, and connect may be 3 to 8. Anything else gives NULL and EINVAL.
#[unsafe(no_mangle)]
pub extern "C" fn cfAnyNew(columns: c_int, rows: c_int, connect: c_int) -> *mut cfAny {
    guard(ptr::null_mut(), || {
        let [width, height, connect] = [columns, rows, connect].map(|count| count.max(0) as usize);
        let size = Size::new(width, height, connect).map_err(|_| Failure::Invalid)?;
        Block::new(cfAny(Game::new(size))).map(Block::into_raw)
    })
}

/// Frees a game. NULL is skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyDelete(game: *mut cfAny) {
    // SAFETY: the crate's rule for pointers, and a game is one block.
    shield(|| unsafe { blocks::free(game) });
}

/// Drops a disc. An illegal move changes nothing, and gives false and EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyPlay(game: *mut cfAny, column: c_int) -> bool {
    // SAFETY: the crate's rule for pointers.
    unsafe { change(game, |game| game.play(self::column(game, column)?).ok()) }
}

/// Takes back the last move. Without one it gives false and EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyUndo(game: *mut cfAny) -> bool {
    // SAFETY: the crate's rule for pointers.
    unsafe { change(game, |game| game.undo().map(drop)) }
}

/// Replaces all moves by a list as for cfFromMoves. With ten columns or more, it has letters or
/// separated numbers. An illegal list changes nothing, and gives false and EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnySetMoves(game: *mut cfAny, moves: *const c_char) -> bool {
    // SAFETY: the crate's rule for pointers.
    unsafe { change(game, |game| read_moves(moves, game.position().size()).map(|new| *game = new)) }
}

/// Whose disc lies in a cell. Outside the board it is None, with EINVAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyCell(game: *const cfAny, column: c_int, row: c_int) -> PlayerCode {
    PlayerCode::of(guard(None, || {
        // SAFETY: the crate's rule for pointers.
        let game = unsafe { read(game) }?;
        let has_row = (1..=game.position().size().height() as c_int).contains(&row);
        let column = self::column(game, column).filter(|_| has_row).ok_or(Failure::Invalid)?;
        Ok(game.position().get(column, row as usize - 1))
    }))
}

/// Whose turn it is, or None once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyMover(game: *const cfAny) -> PlayerCode {
    let mover = |position: &Position| (!position.is_over()).then(|| position.mover());
    // SAFETY: the crate's rule for pointers.
    PlayerCode::of(guard(None, || Ok(mover(unsafe { read(game) }?.position()))))
}

/// Who has won, or None.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyWinner(game: *const cfAny) -> PlayerCode {
    // SAFETY: the crate's rule for pointers.
    PlayerCode::of(guard(None, || Ok(unsafe { read(game) }?.position().winner())))
}

/// The exact score for the player to move. Early on a large board that can take years.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnySolve(game: *const cfAny) -> c_int {
    guard(cfNO_SCORE, || {
        // SAFETY: the crate's rule for pointers.
        let position = unsafe { read(game) }?.position();
        solve(|query| query.score(position)).map(Score::get)
    })
}

/// Searches for at most so many seconds, and gives the least and the most that the score can be.
/// They are equal if it is solved. On an error it gives false, and leaves both alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyBounds(
    game: *const cfAny,
    seconds: f64,
    lower: *mut c_int,
    upper: *mut c_int,
) -> bool {
    guard(false, || {
        let time = Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|_| !lower.is_null() && !upper.is_null());
        // SAFETY: the crate's rule for pointers.
        let (position, time) = (unsafe { read(game) }?.position(), time.ok_or(Failure::Invalid)?);
        let bounds = solve(|query| query.time_limit(time).bounds(position))?;
        // SAFETY: by the same rule, and neither is NULL.
        unsafe {
            foreign::write(lower, bounds.lower().get());
            foreign::write(upper, bounds.upper().get());
        }
        Ok(true)
    })
}

/// Fills an array as long as the board is wide, as cfAnalyze does. On an error it gives false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyAnalyze(game: *const cfAny, scores: *mut c_int) -> bool {
    guard(false, || {
        // SAFETY: the crate's rule for pointers.
        let position = unsafe { read(game) }
            .ok()
            .filter(|_| !scores.is_null())
            .ok_or(Failure::Invalid)?
            .position();
        let found = column_scores::<{ Size::MAX_WIDTH }>(position)?;
        // SAFETY: by the same rule, `scores` has room for each column.
        unsafe { foreign::copy(found.as_ptr(), scores, position.size().width()) };
        Ok(true)
    })
}

/// A column that keeps the exact score, with ties as in cfBestMove, or 0 in a finished game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cfAnyBestMove(game: *const cfAny) -> c_int {
    guard(0, || {
        // SAFETY: the crate's rule for pointers.
        let position = unsafe { read(game) }?.position();
        Ok(solve(|query| query.best_move(position))?.map_or(0, |column| column.number().into()))
    })
}

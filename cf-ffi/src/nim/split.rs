//! Games that split heaps, and their moves.

use std::ffi::{CStr, c_char, c_int};

use nim_core::{Move, Splitting};

use super::game::{borrow, create, nimGame};
use super::play::choose;
use super::status::{Refusal, answer, nimINVALID, nimLIMIT, nimStatus, numbers};
use crate::foreign;

/// Taking an amount from one heap, and splitting a new heap off the rest. The functions for it
/// serve every game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nimSplitMove {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// How much is taken.
    pub take: u64,
    /// The size of the new heap, or 0.
    pub split: u64,
}

impl From<Move> for nimSplitMove {
    fn from(Move { heap, take, split }: Move) -> Self {
        Self { heap, take, split }
    }
}

/// A game whose moves may split a heap, in normal play: "kayles", "dawson", "grundy", "lasker", or
/// an octal code of up to 32 digits such as "0.137". Its moves are nimSplitMove, so nimPlay,
/// nimWinningMoves and nimComputerMove give nimNOT_APPLICABLE. Free the game with nimDelete.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimNewSplitting(
    name: *const c_char,
    game: *mut *mut nimGame,
) -> nimStatus {
    if name.is_null() {
        return nimINVALID;
    }
    // SAFETY: `name` is not NULL, so the caller promises a C string, and `game` is NULL or writable.
    unsafe {
        answer(game, || {
            let name = CStr::from_ptr(name).to_str().map_err(|_| Refusal(nimINVALID))?;
            create(name.parse::<Splitting>()?, false)
        })
    }
}

/// Makes a move in an array that has room for capacity heaps, of which *count are in use. A new heap
/// comes right after the one that it was split from, and without room for it the status is nimLIMIT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimPlaySplit(
    game: *mut nimGame,
    heaps: *mut u64,
    count: *mut usize,
    capacity: usize,
    chosen: nimSplitMove,
) -> nimStatus {
    let nimSplitMove { heap, take, split } = chosen;
    // SAFETY: the caller promises valid or NULL pointers, and room for `capacity` in `heaps`.
    // `answer` refuses a NULL `count` before the closure reads it.
    unsafe {
        answer(count, || {
            let rules = borrow(game)?.game.rules();
            let next = rules.after(numbers(heaps, *count)?, Move { heap, take, split })?;
            if next.len() > capacity {
                return Err(Refusal(nimLIMIT));
            }
            foreign::write_all(heaps, next.iter().copied());
            Ok(next.len())
        })
    }
}

/// Like nimWinningMoves, but of the moves that split a heap only its first 16 are found. complete,
/// unless it is NULL, tells whether there are no others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimWinningSplitMoves(
    game: *mut nimGame,
    heaps: *const u64,
    count: usize,
    moves: *mut nimSplitMove,
    capacity: usize,
    found: *mut usize,
    complete: *mut bool,
) -> nimStatus {
    if moves.is_null() && capacity > 0 {
        return nimINVALID;
    }
    // SAFETY: the caller promises valid or NULL pointers, and room for `capacity` in `moves`.
    unsafe {
        answer(found, || {
            let winning = borrow(game)?.game.winning_moves(numbers(heaps, count)?)?;
            foreign::write_all(moves, winning.moves.iter().take(capacity).map(|&win| win.into()));
            if !complete.is_null() {
                foreign::write(complete, winning.is_complete);
            }
            Ok(winning.moves.len())
        })
    }
}

/// Like nimComputerMove.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimComputerSplitMove(
    game: *mut nimGame,
    heaps: *const u64,
    count: usize,
    level: c_int,
    chosen: *mut nimSplitMove,
) -> nimStatus {
    // SAFETY: the caller promises that `game`, `chosen` and the `count` heaps are valid or NULL.
    unsafe { answer(chosen, || Ok(choose(borrow(game)?, numbers(heaps, count)?, level)?.into())) }
}

//! Moves, and who wins.

use std::ffi::c_int;

use nim_core::{Level, Move, Outcome};

use super::game::{borrow, nimGame};
use super::status::{
    Refusal, answer, nimGAME_OVER, nimILLEGAL_MOVE, nimINVALID, nimNOT_APPLICABLE, nimStatus,
    numbers, status,
};
use crate::foreign;

/// Taking an amount from one heap.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nimMove {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// How much is taken.
    pub take: u64,
}

impl From<Move> for nimMove {
    fn from(Move { heap, take, .. }: Move) -> Self {
        Self { heap, take }
    }
}

/// Refuses a game that splits heaps, because a `nimMove` cannot hold its moves.
fn require_taking(game: &nimGame) -> Result<(), Refusal> {
    if game.game.rules().is_splitting() { Err(Refusal(nimNOT_APPLICABLE)) } else { Ok(()) }
}

pub(super) fn choose(
    nimGame { game, computer }: &mut nimGame,
    heaps: &[u64],
    level: c_int,
) -> Result<Move, Refusal> {
    computer.choose(game, heaps, Level::new(level)?)?.ok_or(Refusal(nimGAME_OVER))
}

/// Makes a move in the array of heaps. An illegal move changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimPlay(
    game: *mut nimGame,
    heaps: *mut u64,
    count: usize,
    chosen: nimMove,
) -> nimStatus {
    status(|| {
        // SAFETY: the caller promises that `game` and the `count` heaps are NULL or ours to change.
        let (game, heaps) =
            unsafe { (borrow(game)?, std::ptr::slice_from_raw_parts_mut(heaps, count).as_mut()) };
        let heaps = heaps.ok_or(Refusal(nimINVALID))?;
        if let Some(heap) = heaps.get(chosen.heap) {
            // SAFETY: `heap` is a reference to one element of the array.
            unsafe { foreign::touch(heap, 1) };
        }
        require_taking(game)?;
        let chosen = Move { heap: chosen.heap, take: chosen.take, split: 0 };
        if !game.game.rules().allows(heaps, chosen) {
            return Err(Refusal(nimILLEGAL_MOVE));
        }
        heaps[chosen.heap] = chosen.leaves(heaps[chosen.heap]);
        Ok(())
    })
}

/// Whether no move is left. nimWins then tells who has won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimIsOver(
    game: *mut nimGame,
    heaps: *const u64,
    count: usize,
    over: *mut bool,
) -> nimStatus {
    // SAFETY: the caller promises that `game`, `over` and the `count` heaps are valid or NULL.
    unsafe { answer(over, || Ok(borrow(game)?.game.rules().is_over(numbers(heaps, count)?))) }
}

/// Whether the player to move wins when both play perfectly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimWins(
    game: *mut nimGame,
    heaps: *const u64,
    count: usize,
    wins: *mut bool,
) -> nimStatus {
    // SAFETY: the caller promises that `game`, `wins` and the `count` heaps are valid or NULL.
    unsafe {
        answer(wins, || Ok(borrow(game)?.game.outcome(numbers(heaps, count)?)? == Outcome::Win))
    }
}

/// Every winning move, by heap and then by amount. found is how many there are; only the first
/// capacity of them are written to moves, which may be NULL if capacity is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimWinningMoves(
    game: *mut nimGame,
    heaps: *const u64,
    count: usize,
    moves: *mut nimMove,
    capacity: usize,
    found: *mut usize,
) -> nimStatus {
    if moves.is_null() && capacity > 0 {
        return nimINVALID;
    }
    // SAFETY: the caller promises valid or NULL pointers, and room for `capacity` in `moves`.
    unsafe {
        answer(found, || {
            let game = borrow(game)?;
            require_taking(game)?;
            let all = game.game.winning_moves(numbers(heaps, count)?)?.moves;
            foreign::write_all(moves, all.iter().take(capacity).map(|&win| win.into()));
            Ok(all.len())
        })
    }
}

/// The computer's move, which is not yet played. Level 1 moves at random. Level 2 wins if it needs
/// no further move for that, and level 3 also if it needs one more; otherwise they move at random.
/// Level 4 wins whenever it can, and otherwise takes the smallest amount.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimComputerMove(
    game: *mut nimGame,
    heaps: *const u64,
    count: usize,
    level: c_int,
    chosen: *mut nimMove,
) -> nimStatus {
    // SAFETY: the caller promises that `game`, `chosen` and the `count` heaps are valid or NULL.
    unsafe {
        answer(chosen, || {
            let game = borrow(game)?;
            require_taking(game)?;
            Ok(choose(game, numbers(heaps, count)?, level)?.into())
        })
    }
}

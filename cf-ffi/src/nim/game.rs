//! Creating and deleting a game.

use nim_core::{Amounts, Computer, Ending, Game, Rules, Variant};

use super::status::{Refusal, answer, nimINVALID, nimNO_MEMORY, nimStatus, numbers, status};
use crate::failure::shield;
use crate::foreign;

/// A set of rules, with what has been worked out under them and the computer's random numbers.
pub struct nimGame {
    pub(super) game: Game,
    pub(super) computer: Computer,
}

/// # Safety
/// `game` is NULL or a live game that no other thread is using.
pub(super) unsafe fn borrow<'a>(game: *mut nimGame) -> Result<&'a mut nimGame, Refusal> {
    if game.is_null() {
        return Err(Refusal(nimINVALID));
    }
    // SAFETY: `game` is not NULL, so the caller promises a live game that nobody else uses.
    Ok(unsafe {
        foreign::touch(game, 1);
        &mut *game
    })
}

pub(super) fn create(variant: impl Into<Variant>, misere: bool) -> Result<*mut nimGame, Refusal> {
    let rules = Rules::new(variant, Ending::misere_if(misere))?;
    let game = nimGame { game: Game::new(rules), computer: Computer::new(0) };
    // `Box::new` would abort the program when memory runs out, so the box is made from a `Vec`.
    let mut place = Vec::new();
    place.try_reserve_exact(1).map_err(|_| Refusal(nimNO_MEMORY))?;
    place.push(game);
    Ok(Box::into_raw(place.into_boxed_slice()).cast())
}

/// A game in which a move takes 1 to max. The player who cannot move loses, or wins if misere is
/// true. Free the game with nimDelete.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimNewMax(max: u64, misere: bool, game: *mut *mut nimGame) -> nimStatus {
    // SAFETY: the caller promises that `game` is NULL or writable.
    unsafe { answer(game, || create(Amounts::up_to(max)?, misere)) }
}

/// Like nimNewMax, but a move takes any amount.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimNewAny(misere: bool, game: *mut *mut nimGame) -> nimStatus {
    // SAFETY: the caller promises that `game` is NULL or writable.
    unsafe { answer(game, || create(Amounts::ANY, misere)) }
}

/// Like nimNewMax, but a move takes one of these amounts: up to 255 of them, each up to 10000000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimNewSet(
    amounts: *const u64,
    count: usize,
    misere: bool,
    game: *mut *mut nimGame,
) -> nimStatus {
    // SAFETY: the caller promises that `game` and the `count` amounts are valid or NULL.
    unsafe { answer(game, || create(Amounts::set(numbers(amounts, count)?)?, misere)) }
}

/// Restarts the computer's random numbers. A new game has the seed 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimSeed(game: *mut nimGame, seed: u64) -> nimStatus {
    // SAFETY: the caller promises that `game` is NULL or a live game that no other thread uses.
    status(|| unsafe { borrow(game) }.map(|game| game.computer = Computer::new(seed)))
}

/// Frees a game. NULL is skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimDelete(game: *mut nimGame) {
    if !game.is_null() {
        // SAFETY: `create` allocated the game with the layout of a box, and the caller gives it up.
        shield(|| unsafe {
            foreign::touch(game, 1);
            drop(Box::from_raw(game));
        });
    }
}

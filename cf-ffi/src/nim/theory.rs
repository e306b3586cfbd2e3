//! Grundy values, periods and the groups of one heap.

use nim_core::{Groups, Period};

use super::game::{borrow, nimGame};
use super::status::{Refusal, answer, nimINVALID, nimLIMIT, nimNOT_APPLICABLE, nimStatus, status};
use crate::foreign;

/// From a heap of preperiod on, a sequence repeats every period heaps. Both are as small as
/// possible.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nimPeriod {
    pub preperiod: u64,
    pub period: u64,
}

/// A heap as the pairing strategy sees it: whatever one player takes from a group, the other can
/// take the rest of it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nimGroups {
    /// One more than the largest move.
    pub size: u64,
    /// How many groups are complete.
    pub full: u64,
    /// What the player to move should take. With 0 that player loses.
    pub rest: u64,
    /// 1 in misere play, where the last counter is set aside for the opponent, and otherwise 0.
    pub reserved: u64,
}

/// The Grundy value of one heap. In Lasker's Nim the largest heap has the value 2^64, which does
/// not fit, so the status is then nimLIMIT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimGrundy(game: *mut nimGame, heap: u64, value: *mut u64) -> nimStatus {
    // SAFETY: the caller promises that `game` and `value` are valid or NULL.
    unsafe {
        answer(value, || borrow(game)?.game.grundy(heap)?.try_into().map_err(|_| Refusal(nimLIMIT)))
    }
}

/// Backward induction: fills values with the Grundy values of the heaps from 0 to count - 1. With
/// one heap the player to move loses where the value is 0, or in misere play where it is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimTable(game: *mut nimGame, values: *mut u64, count: usize) -> nimStatus {
    if values.is_null() && count > 0 {
        return nimINVALID;
    }
    status(|| {
        // SAFETY: the caller promises a valid or NULL `game`, and room for `count` in `values`.
        unsafe { foreign::write_all(values, borrow(game)?.game.grundy_table(count)?) };
        Ok(())
    })
}

/// The period of the Grundy values, or of win and loss if outcomes is true. It is
/// nimNOT_APPLICABLE when a move takes any amount, and for Grundy's game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimFindPeriod(
    game: *mut nimGame,
    outcomes: bool,
    result: *mut nimPeriod,
) -> nimStatus {
    // SAFETY: the caller promises that `game` and `result` are valid or NULL.
    unsafe {
        answer(result, || {
            let game = &mut borrow(game)?.game;
            let found = if outcomes { game.outcome_period() } else { game.value_period() }?;
            let Period { preperiod, period } = found.ok_or(Refusal(nimNOT_APPLICABLE))?;
            Ok(nimPeriod { preperiod, period: period.try_into().map_err(|_| Refusal(nimLIMIT))? })
        })
    }
}

/// The groups of one heap. It is nimNOT_APPLICABLE unless a move takes 1 to a maximum, and for an
/// empty heap in misere play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimFindGroups(
    game: *mut nimGame,
    heap: u64,
    result: *mut nimGroups,
) -> nimStatus {
    // SAFETY: the caller promises that `game` and `result` are valid or NULL.
    unsafe {
        answer(result, || {
            let Groups { size, full, rest, reserved } =
                borrow(game)?.game.groups(heap).ok_or(Refusal(nimNOT_APPLICABLE))?;
            Ok(nimGroups { size, full, rest, reserved })
        })
    }
}

//! Searches on a heuristic that is written in C, or on ours when the program has none.

use std::cell::Cell;
use std::ffi::c_int;

use cf_core::{Column, Lookahead, Position};

use crate::course::types::{CF, PlayerCode};
use crate::failure::Failure;
use crate::state::State;

unsafe extern "C" {
    fn cf_linked_state(game: CF, player: PlayerCode) -> c_int;
}

thread_local! {
    static BUILT_IN_RAN: Cell<bool> = const { Cell::new(false) };
}

/// Called by our `cfState`, which is how we learn that the linker chose it.
pub(crate) fn mark_built_in() {
    BUILT_IN_RAN.set(true);
}

/// A C function like `cfState`.
#[derive(Clone, Copy)]
pub(crate) struct Rating(pub unsafe extern "C" fn(CF, PlayerCode) -> c_int);

impl Rating {
    /// The program's `cfState` if it has one, else ours.
    pub const LINKED: Self = Self(cf_linked_state);

    /// The program's own `cfState`, found by a trial call. Comparing addresses would not do: in a
    /// shared library the address of ours can be a stub in the program.
    pub fn of_program(state: &State) -> Option<Self> {
        BUILT_IN_RAN.set(false);
        Self::LINKED.rate(*state);
        (!BUILT_IN_RAN.get()).then_some(Self::LINKED)
    }

    /// The value for the player to move.
    pub fn rate(self, state: State) -> c_int {
        // SAFETY: the function has the signature of cfState, and gets a complete state.
        state.lend(|game| unsafe { (self.0)(game, game.currentPlayer) })
    }

    fn heuristic(self, root: &State) -> impl Fn(&Position, Option<Column>) -> i32 {
        move |leaf, last| {
            self.rate(if last.is_some() { State::of_position(leaf, last) } else { *root })
        }
    }
}

fn lookahead(depth: c_int) -> Lookahead {
    Lookahead::new(u32::try_from(depth).unwrap_or(u32::MAX))
}

/// `choose` picks the heuristic, and is asked only about a valid game that goes on.
pub(crate) fn best_move(
    state: &State,
    depth: c_int,
    choose: impl FnOnce(&State) -> Option<Rating>,
) -> Result<CF, Failure> {
    let position = state.position()?;
    if position.is_over() {
        return state.allocate();
    }
    state.allocate_after(match choose(state) {
        Some(rating) => lookahead(depth).best_move_with(&position, &rating.heuristic(state)),
        None => lookahead(depth).best_move(&position),
    })
}

pub(crate) fn value(
    state: &State,
    depth: c_int,
    alpha: c_int,
    beta: c_int,
) -> Result<c_int, Failure> {
    let position = state.position()?;
    // A student's heuristic need not cope with a board that has a winner.
    let rating = if position.board().has_winner() { None } else { Rating::of_program(state) };
    Ok(match rating {
        Some(rating) => {
            lookahead(depth).value_with(&position, alpha, beta, &rating.heuristic(state))
        }
        None => lookahead(depth).value(&position, alpha, beta),
    })
}

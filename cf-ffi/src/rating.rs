//! Searches on a heuristic that is written in C, or on ours when the program has none.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cf_core::{Board, Column, Lookahead, Player};

use crate::course::types::{CF, PlayerCode};
use crate::errno;
use crate::failure::Failure;
use crate::loan::Loan;
use crate::state::State;

unsafe extern "C" {
    /// Calls the program's `cfState` if it has one, else ours.
    fn cf_linked_state(game: CF, player: PlayerCode) -> c_int;
}

// Which `cfState` did the linker choose? Comparing addresses cannot tell: in a shared library the
// address of ours can be a stub in the program. So we call it with `errno` set to `ASKING`, which
// no error has, and ours answers by setting the flag. A thread-local of our own would not do in
// place of `errno`: after `dlopen` its first use allocates, and aborts if that fails.
const ASKING: c_int = -0xcf;
static OURS_IS_LINKED: AtomicBool = AtomicBool::new(false);

/// Called by our `cfState`.
pub(crate) fn answer_if_asked() {
    if errno::get() == ASKING {
        OURS_IS_LINKED.store(true, Relaxed);
    }
}

/// A C function like `cfState`, with the board that it is lent.
pub(crate) struct Rating {
    function: unsafe extern "C" fn(CF, PlayerCode) -> c_int,
    loan: Loan,
}

impl Rating {
    pub fn new(function: unsafe extern "C" fn(CF, PlayerCode) -> c_int) -> Self {
        Self { function, loan: Loan::new() }
    }

    /// The program's own `cfState`, if it has one.
    pub fn of_program(state: &State) -> Option<Self> {
        Self::try_program(state).map(|(rating, _)| rating)
    }

    /// The program's own `cfState` with its value for `state`, if it has one.
    fn try_program(state: &State) -> Option<(Self, c_int)> {
        if OURS_IS_LINKED.load(Relaxed) {
            return None;
        }
        let rating = Self::new(cf_linked_state);
        errno::set(ASKING);
        let value = rating.rate(*state);
        errno::set(0);
        (!OURS_IS_LINKED.load(Relaxed)).then_some((rating, value))
    }

    /// The value for the player to move.
    fn rate(&self, state: State) -> c_int {
        // SAFETY: the function has the signature of cfState, and gets a complete state.
        self.loan.lend(state, |game| unsafe { (self.function)(game, game.currentPlayer) })
    }

    fn heuristic(self, root: &State) -> impl Fn(&Board, Player, Option<Column>) -> i32 {
        move |board, mover, last| {
            let leaf =
                |column| State::new(board, mover, board.top_row(column).map(|row| (column, row)));
            self.rate(last.map_or(*root, leaf))
        }
    }
}

/// What `cfState` says for the player to move, whoever defines it.
pub(crate) fn linked_value(state: &State) -> Result<c_int, Failure> {
    let board = state.board()?;
    Ok(match Rating::try_program(state) {
        Some((_, value)) => value,
        None => state.mover().map_or(0, |mover| board.heuristic(mover)),
    })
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
    let column = match choose(state) {
        Some(rating) => lookahead(depth).best_move_with(&position, &rating.heuristic(state)),
        None => lookahead(depth).best_move(&position),
    };
    state.allocate_after(column)
}

pub(crate) fn value(
    state: &State,
    depth: c_int,
    alpha: c_int,
    beta: c_int,
) -> Result<c_int, Failure> {
    let position = state.position()?;
    // A student's heuristic need not cope with a board that has a winner.
    let rating = if position.winner().is_some() { None } else { Rating::of_program(state) };
    Ok(match rating {
        Some(rating) => {
            lookahead(depth).value_with(&position, alpha, beta, &rating.heuristic(state))
        }
        None => lookahead(depth).value(&position, alpha, beta),
    })
}

//! Names each released type, function and constant, for `.ci/released`. The released programs and
//! tests check how most of them are used; this file makes sure that none of the rest disappears.
#![allow(unused_imports)]

use cf_core::notation::{Item, Numbering, ParseError, Reader, Setup, parse};
use cf_core::{
    Board, Book, BookBuilder, BookError, Column, FloatingDisc, Game, Lookahead, MoveError, Outcome,
    Player, Position, Query, Row, Score, SolveError, Solver, TableError,
};
use nim_core::{Amounts, Computer, Ending, Error, Groups, Level, Move, Period, Rules};

macro_rules! exist {
    ($($owner:ty { $($item:ident)* })*) => { $($(const _: () = { let _ = &<$owner>::$item; };)*)* };
}

exist! {
    Board { EMPTY get set landing_row disc_count is_full has_winner is_in_line heuristic }
    Book { MAX_PLIES built_in as_bytes plies get }
    BookBuilder { new merge layer lacks insert record replay to_book }
    Column { ALL new number index }
    Game { play undo moves position }
    Lookahead { WIN new value best_move }
    Player { opponent number symbol }
    Position { START new board mover is_over play moves }
    Query { threads cancel_on score outcome column_scores column_outcomes best_move best_moves best_line }
    Reader { new read finish }
    Row { ALL index }
    Score { get outcome moves_to_win }
    Setup { to_game position }
    Solver { DEFAULT_MEGABYTES new with_book shared solve query nodes }

    Amounts { MAX_COUNT MAX_AMOUNT up_to set smallest }
    Computer { new choose }
    Level { new }
    Rules { is_over play }
    nim_core::Game { new rules grundy grundy_table value_period outcome_period groups outcome winning_moves }
}

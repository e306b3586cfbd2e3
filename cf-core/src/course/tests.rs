use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Board, Heuristic, Lookahead, gains};
use crate::rules::{Column, FloatingDisc, Player, Position, Size};
use crate::simd::{Backend, with_isa};
use crate::solver::{SolveError, Solver};
use crate::testing::random_positions;

fn board(position: &Position) -> Board {
    Board::of(position).unwrap()
}

/// Negamax without any pruning, in which an earlier win is worth more.
fn negamax(position: &Position, last: Option<Column>, depth: u32, rate: Heuristic) -> i32 {
    if position.winner().is_some() {
        return -Lookahead::WIN - position.empty_count() as i32;
    }
    let moves = position.moves().filter(|_| depth > 0);
    let values = moves.map(|(column, next)| -negamax(&next, Some(column), depth - 1, rate));
    values.max().unwrap_or_else(|| rate(&board(position), position.mover(), last))
}

fn expected(position: &Position, depth: u32, rate: Heuristic) -> (i32, Option<Column>) {
    let value = negamax(position, None, depth, rate).clamp(-Lookahead::WIN, Lookahead::WIN);
    let best =
        position.moves().min_by_key(|(column, next)| negamax(next, Some(*column), depth, rate));
    (value, best.map(|(column, _)| column))
}

fn cases() -> impl Iterator<Item = (Position, Lookahead)> {
    (0..42).flat_map(|plies| random_positions(7, plies).zip(0..6)).flat_map(|(position, depth)| {
        let depth = if position.empty_count() < 10 { 2 * depth } else { depth };
        Backend::all().map(|backend| (position, Lookahead { backend, ..Lookahead::new(depth) }))
    })
}

#[test]
fn every_instruction_set_answers_as_plain_negamax() {
    for (position, search) in cases() {
        let found = (search.value(&position, i32::MIN, i32::MAX), search.best_move(&position));
        let rate = |leaf: &Board, mover, _| leaf.heuristic(mover);
        assert_eq!(found, expected(&position, search.depth, &rate), "{search:?} {position:?}");
    }
}

#[test]
fn a_lopsided_heuristic_that_reads_the_last_move_is_followed_exactly() {
    let rate = |leaf: &Board, mover: Player, last: Option<Column>| {
        let (own, _) = leaf.position(mover).unwrap().bits::<u64>();
        let noise = own.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 58;
        noise as i32 * i32::from(mover.number()) - last.map_or(0, |c| c.index() as i32 * 9)
    };
    for (position, search) in cases() {
        let value = search.value_with(&position, i32::MIN, i32::MAX, &rate);
        let found = (value, search.best_move_with(&position, &rate));
        assert_eq!(found, expected(&position, search.depth, &rate), "{search:?} {position:?}");
    }
}

#[test]
fn a_gain_is_what_its_move_adds_to_the_heuristic() {
    let positions = (0..42).flat_map(|plies| random_positions(3, plies).take(300));
    for position in positions.filter(|position| !position.can_win_now()) {
        let value = |leaf: &Position| board(leaf).heuristic(position.mover());
        let (own, filled) = position.bits();
        for backend in Backend::all() {
            let gains = with_isa!(backend, isa => gains::Gains::of(isa, own, filled));
            for (column, next) in position.moves() {
                let added = value(&next) - value(&position);
                assert_eq!(gains.at(column.index()), added, "{column:?} in {position:?}");
            }
        }
    }
}

#[test]
fn a_search_to_the_end_goes_to_the_callers_solver() {
    let (solver, search) = (Solver::new(4).unwrap().with_book(None), Lookahead::new(42));
    for position in random_positions(5, 16).take(10) {
        let found = search.using(solver.query()).best_move(&position);
        assert_eq!(found, Ok(search.best_move(&position)));
    }
    assert!(solver.nodes() > 0);
}

#[test]
fn a_closure_stops_a_search_of_any_depth_and_is_not_asked_again() {
    let solver = Solver::new(4).unwrap().with_book(None);
    for depth in [30, 42] {
        let asked = AtomicU32::new(0);
        let enough = || asked.fetch_add(1, Relaxed) == 50;
        let search = Lookahead::new(depth).using(solver.query().stop_when(&enough));
        assert_eq!(search.best_move(&Position::START), Err(SolveError::Cancelled));
        assert_eq!(asked.swap(0, Relaxed), 51);
        assert_eq!(search.value(&Position::START, -9, 9), Err(SolveError::Cancelled));
    }
}

#[test]
fn another_board_is_refused() {
    let (solver, start) = (Solver::new(1).unwrap(), Position::start(Size::new(7, 6, 5).unwrap()));
    let search = Lookahead::new(2).using(solver.query());
    assert_eq!(search.best_move(&start), Err(SolveError::OtherBoard));
    assert_eq!(search.value(&start, -9, 9), Err(SolveError::OtherBoard));
    assert_eq!(Board::of(&start), None);
    for column in (8..=16).filter_map(Column::new) {
        assert_eq!(Board::default().drop_disc(column, Player::One), None);
    }
}

#[test]
fn a_floating_disc_is_refused_by_its_column() {
    let (mut board, column) = (Board::EMPTY, Board::COLUMNS[2]);
    board.set(column, 1, Some(Player::Two));
    assert_eq!(board.position(Player::One), Err(FloatingDisc(column, Size::STANDARD)));
}

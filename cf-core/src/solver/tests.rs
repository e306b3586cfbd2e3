use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::rules::bitboard::mirror;
use crate::testing::random_positions;
use crate::{Board, Column, Player, Row};

/// Minimax over every move, with the score as it is defined.
fn naive(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    if position.board().has_winner() {
        return position.other().count_ones() as i32 - 22;
    }
    if let Some(&score) = known.get(position) {
        return score;
    }
    let score = position.moves().map(|(_, next)| -naive(&next, known)).max().unwrap_or(0);
    known.insert(*position, score);
    score
}

fn searcher(megabytes: usize) -> Solver {
    Solver::new(megabytes).unwrap().with_book(None)
}

fn middle_games(seed: u64) -> impl Iterator<Item = Position> {
    (11..28).flat_map(move |plies| random_positions(seed, plies).take(8))
}

#[test]
fn endgames_match_plain_minimax_on_every_instruction_set() {
    let solvers = Backend::all().map(|backend| Solver { backend, ..searcher(1) });
    let quiet = |position: &Position| node::Node::of(position).is_ok();
    for plies in 27..42 {
        let mut known = HashMap::new();
        for position in random_positions(1, plies)
            .filter(quiet)
            .take(40)
            .chain(random_positions(2, plies).take(5))
        {
            for solver in &solvers {
                assert_eq!(
                    solver.solve(&position).unwrap().get(),
                    naive(&position, &mut known),
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn a_score_is_the_best_of_its_columns_and_equals_its_mirror_images() {
    let (solver, other) = (searcher(16), searcher(16));
    for position in middle_games(3) {
        let score = solver.solve(&position).unwrap();
        let mirrored = Position::from_bits(
            position.mover().opponent(),
            mirror(position.own()),
            mirror(position.filled()),
        );
        let mut columns = other.query().column_scores(&mirrored).unwrap();
        assert_eq!(columns.into_iter().max(), Some(Some(score)), "{position:?}");
        columns.reverse();
        assert_eq!(
            solver.query().column_outcomes(&position).unwrap(),
            columns.map(|score| score.map(Score::outcome))
        );
    }
}

#[test]
fn threads_table_size_and_instruction_set_change_no_score() {
    let reference = searcher(64);
    for (backend, megabytes, threads) in [(0, 0, 1), (1, 0, 3), (0, 3, 2), (1, 64, 8)] {
        let solver = Solver { backend: Backend::all()[backend], ..searcher(megabytes) };
        let query = solver.query().threads(NonZeroUsize::new(threads).unwrap());
        for position in middle_games(4) {
            assert_eq!(query.score(&position), reference.solve(&position), "{position:?}");
        }
    }
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let solver = searcher(16);
    for position in middle_games(5) {
        let (score, line) =
            (solver.solve(&position).unwrap(), solver.query().best_line(&position).unwrap());
        let end = line.iter().fold(position, |position, &column| position.play(column).unwrap());
        assert!(end.is_over() && end.board().has_winner() == (score.get() != 0));
        assert_eq!(solver.solve(&end).unwrap(), if line.len() % 2 == 0 { score } else { -score });
        assert!(
            score
                .moves_to_win(&position)
                .is_none_or(|moves| moves as usize == line.len().div_ceil(2))
        );
    }
}

#[test]
fn a_cancelled_search_leaves_the_solver_right() {
    let (solver, fresh, flag) = (searcher(16), searcher(16), AtomicBool::new(true));
    let query = solver.query().threads(NonZeroUsize::new(2).unwrap()).cancel_on(&flag);
    let cancelled: Vec<_> = middle_games(6)
        .filter(|position| query.score(position) == Err(SolveError::Cancelled))
        .collect();
    assert!(cancelled.len() > 5);
    for position in cancelled {
        assert_eq!(solver.solve(&position), fresh.solve(&position));
    }
}

#[test]
fn impossible_counts_and_tables_are_refused() {
    let mut board = Board::EMPTY;
    board.set(Column::ALL[0], Row::ALL[0], Some(Player::One));
    let position = Position::new(board, Player::One).unwrap();
    assert_eq!(searcher(1).solve(&position), Err(SolveError::Impossible));
    assert!(Solver::new(usize::MAX).is_err());
}

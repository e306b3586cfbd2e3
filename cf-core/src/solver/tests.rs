use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;

use super::follow_up::FollowUp;
use super::node::Root;
use super::{Batch, SolveError, Solver};
use crate::book::Book;
use crate::rules::{Geometry, Player, Position, Score, Size, Standard};
use crate::simd::Backend;
use crate::testing::{after, random_positions};

/// Minimax over every move, with the score as it is defined.
fn naive(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    if position.winner().is_some() {
        return position.disc_count().div_ceil(2) as i32 - 22;
    }
    if let Some(&score) = known.get(position) {
        return score;
    }
    let score = position.moves().map(|(_, next)| -naive(&next, known)).max().unwrap_or(0);
    known.insert(*position, score);
    score
}

fn is_open(position: &Position) -> bool {
    matches!(Root::new(Standard, position), Root::Open(_))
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
    for plies in 27..42 {
        let mut known = HashMap::new();
        for position in random_positions(1, plies)
            .filter(is_open)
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
        let [own, filled] =
            <[u64; 2]>::from(position.bits()).map(|cells| Standard.mirror(cells).into());
        let mirrored =
            Position::from_bits(Size::STANDARD, position.mover().opponent(), own, filled);
        let mut columns = other.query().column_scores(&mirrored).unwrap();
        assert_eq!(columns.iter().copied().max(), Some(Some(score)), "{position:?}");
        columns.reverse();
        let signs = columns.iter().map(|score| score.map(|score| Score::new(score.get().signum())));
        assert_eq!(solver.query().weak().column_scores(&position), Ok(signs.collect()));
        assert_eq!(solver.query().weak().best_line(&position), other.query().best_line(&position));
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
        assert!(end.is_over() && end.winner().is_some() == (score.get() != 0));
        assert_eq!(solver.solve(&end).unwrap(), if line.len() % 2 == 0 { score } else { -score });
        assert!(
            position
                .moves_to_win(score)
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
    let position = Position::from_bits(Size::STANDARD, Player::One, 1, 1);
    assert_eq!(searcher(1).solve(&position), Err(SolveError::Impossible));
    assert!(Solver::new(usize::MAX).is_err());
}

#[test]
fn answering_in_the_same_column_secures_what_its_bound_claims() {
    let mut kinds = HashSet::new();
    for plies in 27..41 {
        let mut known = HashMap::new();
        let claims =
            random_positions(9, plies).take(20_000).filter(is_open).filter_map(|position| {
                let (attacker, filled) = position.bits::<u64>();
                let defender = attacker ^ filled;
                let plan = FollowUp::new(
                    Standard,
                    defender,
                    filled,
                    Standard.threats(defender, filled),
                    plies % 2 == 1,
                );
                (plan.unrefuted == 0).then(|| (position, plan.score(Standard)))
            });
        for (position, claimed) in claims.take(150) {
            assert!(claimed <= -naive(&position, &mut known), "{claimed} in {position:?}");
            kinds.insert((plies % 2, claimed.min(2)));
        }
    }
    // Draws, late wins and early wins were all met, for both players.
    assert_eq!(kinds.len(), 6);
}

#[test]
fn stopping_while_threads_run_ends_them_all_and_leaves_the_solver_right() {
    let (solver, fresh, askers) = (searcher(16), searcher(16), Mutex::new(HashSet::new()));
    let all_are_running = || {
        let mut askers = askers.lock().unwrap();
        askers.insert(thread::current().id()) && askers.len() == 4
    };
    let query = solver.query().threads(NonZeroUsize::new(4).unwrap());
    let root = after("4444");
    assert_eq!(query.stop_when(&all_are_running).score(&root), Err(SolveError::Cancelled));

    let later = after("4444443352");
    assert_eq!(query.column_scores(&later), fresh.query().column_scores(&later));
}

/// A change that is meant to alter the search has to change these numbers too.
#[test]
fn a_fixed_set_takes_the_same_nodes_on_every_instruction_set() {
    let with_book = Book::built_in().map(|book| (Some(book), 24_880));
    for (book, nodes) in [(None, 1_266_615)].into_iter().chain(with_book) {
        // Only x86 has two.
        for backend in
            Backend::all().into_iter().take(if cfg!(target_arch = "x86_64") { 2 } else { 1 })
        {
            let solver = Solver { backend, book: book.clone(), ..searcher(16) };
            for position in (9..30).flat_map(|plies| random_positions(8, plies).take(4)) {
                solver.solve(&position).unwrap();
            }
            assert_eq!(solver.nodes(), nodes);
        }
    }
}

#[test]
fn a_batch_delivers_every_answer_in_order_while_jobs_are_still_pushed() {
    let (solver, reference) = (searcher(16), searcher(16));
    let late = random_positions(3, 30).take(20_000);
    let positions: Vec<_> = middle_games(7).chain(late).chain(middle_games(8)).collect();
    let expected: Vec<_> = positions.iter().map(|one| (*one, reference.solve(one))).collect();
    for threads in [1, 2, 5] {
        let (batch, mut found) = (Batch::default(), Vec::new());
        thread::scope(|scope| {
            scope.spawn(|| {
                assert!(positions.iter().all(|&position| batch.push([position])));
                batch.close();
            });
            batch.run(
                solver.query().threads(NonZeroUsize::new(threads).unwrap()),
                |position, query| query.score(position),
                |answers| {
                    found.extend(answers.map(|(&position, &score)| (position, score)));
                    ControlFlow::<()>::Continue(())
                },
            )
        });
        assert!(found == expected, "{threads} threads");
        assert_eq!(batch.progress(), (positions.len() as u64, positions.len() as u64));
    }
}

#[test]
fn a_batch_that_its_consumer_ends_cancels_its_searches_and_takes_no_more_jobs() {
    let (solver, batch) = (searcher(16), Batch::default());
    // The second position would take years.
    for position in [after("121212"), Position::start(Size::new(12, 9, 4).unwrap())] {
        assert!(batch.push([position]));
    }
    let first = batch.run(
        solver.query().threads(NonZeroUsize::new(3).unwrap()),
        |position, query| query.score(position),
        |answers| ControlFlow::Break(answers.next().map(|(_, &score)| score)),
    );
    assert_eq!(first, Some(Some(Ok(Score::new(18)))));
    assert!(!batch.push([Position::START]));
}

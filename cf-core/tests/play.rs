//! Puzzles, threats and estimates, held against the solver and the rules.

use cf_core::notation::{Numbering, parse_on};
use cf_core::play::{Advice, Difficulty, Level, Opening, Puzzle, Review, Verdict, random_game};
use cf_core::{Chances, Outcome, Player, Position, Size, Solver};

#[test]
fn a_puzzle_has_its_difficulty_and_one_winning_move() {
    let solver = Solver::new(16).unwrap();
    let lengths = [2..=2, 3..=4, 5..=7, 8..=21];
    for (&difficulty, length) in Difficulty::ALL.iter().zip(lengths) {
        for seed in 0..3 {
            let puzzle = Puzzle::new(difficulty, seed, solver.query()).unwrap();
            let (position, query) = (puzzle.game.position(), solver.query());
            let wins =
                position.moves().filter(|(_, next)| query.outcome(next) == Ok(Outcome::Loss));
            assert_eq!(wins.map(|(column, _)| column).collect::<Vec<_>>(), [puzzle.solution]);
            let moves = position.moves_to_win(query.score(position).unwrap()).unwrap();
            assert!(moves == puzzle.moves_to_win && length.contains(&moves));
        }
    }
}

#[test]
fn a_threat_is_an_empty_cell_that_would_complete_a_line() {
    let size = Size::new(10, 8, 4).unwrap();
    let position = *parse_on("bbccdd", size, Numbering::FromOne).unwrap().position();
    let cells = |player| {
        position.threats(player).map(|(column, row)| (column.number(), row)).collect::<Vec<_>>()
    };
    assert_eq!(cells(Player::One), [(1, 0), (5, 0)]);
    assert_eq!(cells(Player::Two), [(1, 1), (5, 1)]);
}

#[test]
fn an_impatient_query_estimates_what_it_cannot_solve_at_once() {
    let solver = Solver::new(16).unwrap().with_book(None);
    let (query, start) = (solver.query().allow_estimates(), Position::START);
    let advice = Advice::on(&start, query).unwrap();
    assert!(advice.best.unwrap().is_estimate);
    assert!(Size::STANDARD.columns().all(|column| advice.guess(column).is_some()));
    assert!(Level::Perfect.choose(&start, query, 0).unwrap().unwrap().is_estimate);
    let game = random_game(Size::STANDARD, 1..=1, 0).unwrap();
    assert!(Review::of(&game, query, || ()).unwrap().verdicts[0].is_estimate);

    let late = random_game(Size::STANDARD, 26..=26, 0).unwrap();
    assert_eq!(Advice::on(late.position(), query), Advice::on(late.position(), solver.query()));
}

#[test]
fn estimates_keep_the_result_in_openings_whose_scores_the_book_knows() {
    let (exact, blind) = (Solver::new(16).unwrap(), Solver::new(16).unwrap().with_book(None));
    let (mut kept, mut all) = (0, 0);
    for game in (0..40).filter_map(|seed| random_game(Size::STANDARD, 4..=8, seed)) {
        let (position, query) = (game.position(), blind.query().allow_estimates());
        let outcomes = exact.query().weak().column_scores(position).unwrap();
        let best = outcomes.iter().flatten().max().copied();
        if outcomes.iter().flatten().filter(|&&score| Some(score) == best).count() <= 3 {
            let chosen = Level::Perfect.choose(position, query, 0).unwrap().unwrap();
            (kept, all) = (kept + u32::from(outcomes[chosen.column.index()] == best), all + 1);
        }
    }
    assert!(all >= 10 && 10 * kept >= 8 * all, "{kept} of {all}");
}

#[test]
fn what_an_estimate_proves_is_true_and_its_chances_and_move_respect_that() {
    let (mut narrowed, mut open) = (0, 0);
    for (size, seed) in
        ["6x5", "9x4"].into_iter().flat_map(|size| (0..12).map(move |seed| (size, seed)))
    {
        let (size, solver): (Size, _) = (size.parse().unwrap(), Solver::new(16).unwrap());
        let game = random_game(size, size.cells() - 24..=size.cells() - 20, seed).unwrap();
        let (position, query) = (game.position(), solver.query());
        let known = query.node_limit(1).column_bounds(position).unwrap();
        let advice = Advice::given(position, known.clone(), query).unwrap();
        let scores = query.column_scores(position).unwrap();
        let best = advice.columns[advice.best.unwrap().column.index()].unwrap();
        for (column, _) in position.moves() {
            let (bounds, index) = (advice.columns[column.index()].unwrap(), column.index());
            assert!((bounds.lower()..=bounds.upper()).contains(&scores[index].unwrap()), "{game}");
            let is_better = bounds.lower() >= best.upper() && bounds != best;
            assert!(!is_better, "{game}");
            narrowed += u32::from(Some(bounds) != known[index]);
            if let Some([win, _, loss]) = advice.chances(column).map(Chances::percentages) {
                assert!(win == 0 || bounds.upper().get() > 0, "{game}");
                assert!(loss == 0 || bounds.lower().get() < 0, "{game}");
                open += 1;
            }
        }
    }
    assert!(narrowed > 5 && open > 5, "{narrowed} and {open}");
}

#[test]
fn estimates_see_the_draw_on_very_narrow_boards() {
    let solver = Solver::new(16).unwrap();
    for size in ["2x63", "3x40"] {
        let start = Position::start(size.parse().unwrap());
        let known = solver.query().node_limit(1).column_bounds(&start).unwrap();
        let advice = Advice::given(&start, known, solver.query()).unwrap();
        let best = advice.best.unwrap().column;
        let outcome = advice.guess(best).or(advice.columns[best.index()].unwrap().outcome());
        assert_eq!(outcome, Some(Outcome::Draw), "{size}");
    }
}

#[test]
fn a_review_on_a_large_board_finds_a_blunder_that_it_cannot_prove() {
    let (size, solver) = (Size::new(9, 6, 4).unwrap(), Solver::new(16).unwrap());
    let game = parse_on("55468", size, Numbering::FromOne).unwrap().to_game().unwrap();
    let verdict = Verdict::on_last_move(&game, solver.query()).unwrap().unwrap();
    assert!(verdict.is_estimate && (2..=7).contains(&verdict.better.unwrap().number()));
}

#[test]
fn openings_are_different_draws_until_the_board_has_no_more() {
    let (solver, size) = (Solver::new(16).unwrap(), Size::new(3, 4, 4).unwrap());
    for (size, count, repeats) in [(Size::STANDARD, 300, false), (size, 1000, true)] {
        let openings = Opening::list(size, count, solver.query(), 1).unwrap();
        let positions: Vec<_> = openings.iter().map(|opening| *opening.game.position()).collect();
        assert!(positions.iter().all(|one| solver.query().outcome(one) == Ok(Outcome::Draw)));
        let is_new = |&at: &usize| {
            positions[..at].iter().all(|&one| ![one, one.mirrored()].contains(&positions[at]))
        };
        let different = (0..count).take_while(is_new).count();
        assert!(different > 50 && (different < count) == repeats, "{different}");
        assert_eq!(positions[different..], positions[..count - different]);
    }
}

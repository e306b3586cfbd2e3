use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::Solver;
use super::network::Network;
use crate::rules::{Game, Position, Score, Size};
use crate::simd::Backend;
use crate::testing::quiet_game;

/// The rules cell by cell, and plain alpha-beta to the end. It shares nothing with the solver.
struct Naive {
    size: Size,
    columns: Vec<Vec<u8>>,
    /// A bit for each disc of each player, only to tell boards apart.
    key: [u128; 2],
    known: HashMap<[u128; 2], (i32, i32)>,
}

impl Naive {
    fn is_won_by_top_of(&self, x: usize) -> bool {
        let y = self.columns[x].len() - 1;
        let run = |dx: isize, dy: isize| {
            let disc = |i| {
                self.columns.get(x.checked_add_signed(i * dx)?)?.get(y.checked_add_signed(i * dy)?)
            };
            (1..8).take_while(|&i| disc(i) == disc(0)).count()
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .iter()
            .any(|&(dx, dy)| 1 + run(dx, dy) + run(-dx, -dy) >= self.size.connect())
    }

    /// Drops a disc, and gives the number of discs.
    fn push(&mut self, x: usize) -> usize {
        let discs: usize = self.columns.iter().map(Vec::len).sum();
        self.key[discs % 2] |= 1 << (x * self.size.height() + self.columns[x].len());
        self.columns[x].push(discs as u8 % 2);
        discs + 1
    }

    /// The mover's score after a column that has room, clamped to the window.
    fn after(&mut self, x: usize, alpha: i32, beta: i32) -> i32 {
        let (key, discs) = (self.key, self.push(x));
        let score = if self.is_won_by_top_of(x) {
            1 + (self.size.cells() - discs) as i32 / 2
        } else if discs == self.size.cells() {
            0
        } else {
            -self.score(-beta, -alpha)
        };
        self.columns[x].pop();
        self.key = key;
        score.clamp(alpha, beta)
    }

    fn score(&mut self, alpha: i32, beta: i32) -> i32 {
        let (lower, upper) = self.known.get(&self.key).copied().unwrap_or((-99, 99));
        let (alpha, beta) = (lower.clamp(alpha, beta), upper.clamp(alpha, beta));
        if alpha == beta {
            return alpha;
        }
        let mut best = alpha;
        for column in self.size.centre_first() {
            if best < beta && self.columns[column.index()].len() < self.size.height() {
                best = self.after(column.index(), best, beta);
            }
        }
        let known =
            (if best > alpha { best } else { lower }, if best < beta { best } else { upper });
        self.known.insert(self.key, known);
        best
    }

    fn column_scores(&mut self, game: &Game) -> Vec<Option<i32>> {
        (self.columns, self.key) = (vec![Vec::new(); self.size.width()], [0; 2]);
        for column in game.moves() {
            self.push(column.index());
        }
        (0..self.size.width())
            .map(|x| (self.columns[x].len() < self.size.height()).then(|| self.after(x, -99, 99)))
            .collect()
    }
}

/// Compares all columns of games that leave so many cells empty, and gives how many games it found.
fn agree(size: Size, empty_cells: impl Iterator<Item = usize>, solvers: &[Solver]) -> usize {
    let mut naive = Naive { size, columns: Vec::new(), key: [0; 2], known: HashMap::new() };
    let plies = empty_cells.map(|empty| size.cells() - empty);
    let games = plies.zip(0..).map(|(plies, seed)| (plies, quiet_game(size, plies, seed)));
    let games: Vec<_> = games.filter(|(plies, game)| game.moves().len() == *plies).collect();
    for (_, game) in &games {
        let expected = naive.column_scores(game);
        for query in solvers.iter().map(Solver::query) {
            assert_eq!(
                query.score(game.position()).ok().map(Score::get),
                *expected.iter().max().unwrap(),
                "{game:?}"
            );
            let found = query.column_bounds(game.position()).unwrap();
            assert_eq!(
                found.iter().map(|bounds| Some((*bounds)?.exact()?.get())).collect::<Vec<_>>(),
                expected,
                "{game:?}"
            );
        }
    }
    games.len()
}

fn solvers() -> [Solver; 2] {
    Backend::all().map(|backend| Solver { backend, ..Solver::new(1).unwrap() })
}

#[test]
fn every_board_of_up_to_20_cells_agrees_with_a_complete_search() {
    let solvers = solvers();
    for (width, height) in
        (1..=16).flat_map(|width| (1..=20 / width).map(move |height| (width, height)))
    {
        // Of the lines that are too long to be made, one is enough.
        for line in 3..=(width.max(height) + 1).clamp(3, 8) {
            let size = Size::new(width, height, line).unwrap();
            // From the start of the widest boards, the naive search would take minutes.
            let most = size.cells().min(if width > 6 { 12 } else { 20 });
            assert!(
                agree(size, (1..=most).rev().flat_map(|empty| [empty; 3]), &solvers) >= 3,
                "{size}"
            );
        }
    }
}

#[test]
fn endgames_of_the_largest_boards_agree_with_a_complete_search() {
    let solvers = solvers();
    for (width, height, line) in [
        (8, 7, 4),
        (9, 6, 4),
        (10, 6, 4),
        (8, 8, 4),
        (16, 7, 5),
        (16, 3, 4),
        (12, 9, 6),
        (4, 31, 4),
        (2, 63, 3),
        (1, 127, 3),
        (11, 10, 8),
        (7, 6, 5),
    ] {
        let size = Size::new(width, height, line).unwrap();
        assert!(agree(size, (0..60).map(|turn| 4 + turn % 10), &solvers) >= 5, "{size}");
    }
}

#[test]
fn threads_table_size_and_changing_boards_change_no_score() {
    let small = Solver::new(0).unwrap();
    let sizes = [(6, 7, 4), (7, 6, 5), (8, 7, 4), (10, 6, 4)]
        .map(|(width, height, line)| Size::new(width, height, line).unwrap());
    let games: Vec<_> = sizes
        .repeat(8)
        .into_iter()
        .zip(0..)
        .map(|(size, seed)| quiet_game(size, size.cells() - 26, seed))
        .collect();
    std::thread::scope(|scope| {
        for some in games.chunks(11) {
            let small = &small;
            scope.spawn(move || {
                for game in some {
                    let query = small.query().threads(NonZeroUsize::new(3).unwrap());
                    let alone = Solver::new(16).unwrap();
                    assert_eq!(
                        query.score(game.position()),
                        alone.solve(game.position()),
                        "{game:?}"
                    );
                }
            });
        }
    });
}

#[test]
fn a_search_that_ends_early_gives_the_last_bounds_that_it_reported() {
    let (start, mut widths) = (Position::start(Size::new(6, 5, 4).unwrap()), Vec::new());
    for nodes in [0, 10_000, u64::MAX] {
        let (solver, last) = (Solver::new(16).unwrap(), Mutex::new(None));
        let watcher = |_: &Position, bounds| *last.lock().unwrap() = Some(bounds);
        let bounds = solver.query().node_limit(nodes).watch(&watcher).bounds(&start).unwrap();
        assert!(bounds.lower <= 0 && 0 <= bounds.upper && *last.lock().unwrap() == Some(bounds));
        widths.push(bounds.upper - bounds.lower);
    }
    assert!(widths[0] > widths[1] && widths[1] > 0 && widths[2] == 0, "{widths:?}");
}

#[test]
fn no_weights_can_change_a_score() {
    let mut bytes = vec![0; size_of::<Network>()];
    Pcg64::seed_from_u64(3).fill_bytes(&mut bytes);
    let network = Box::leak(Box::new(bytemuck::pod_read_unaligned(&bytes)));
    let (trained, wild) =
        (Solver::new(16).unwrap(), Solver { network, ..Solver::new(16).unwrap() });
    for (width, height, line) in [(7, 6, 4), (9, 4, 4), (8, 7, 4), (10, 6, 5)] {
        let size = Size::new(width, height, line).unwrap();
        for game in (0..6).map(|seed| quiet_game(size, size.cells() - 26, seed)) {
            assert_eq!(wild.solve(game.position()), trained.solve(game.position()), "{game:?}");
        }
    }
    assert_ne!(wild.nodes(), trained.nodes());
}

#[test]
fn a_long_tree_search_finds_the_outcome_of_every_move_on_a_small_board() {
    let size = Size::new(5, 4, 4).unwrap();
    for game in (0..12).map(|seed| quiet_game(size, 4 + seed as usize % 3, seed)) {
        let (position, solver) = (game.position(), Solver::new(1).unwrap());
        let estimates = solver.query().chances(position, &[None; 5], 1_000_000).unwrap();
        let scores = solver.query().column_scores(position).unwrap();
        assert_eq!(estimates.len(), position.moves().count());
        for (column, chances) in estimates {
            assert!(chances.of(scores[column.index()].unwrap().outcome()) > 0.999, "{game:?}");
        }
    }
}

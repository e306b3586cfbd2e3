//! Games that are found by playing.

use cf_core::{Board, Column, Game, Lookahead, Player, Position, Size};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use crate::board::{Line, cells};

fn after(game: &Game, column: Column) -> Option<Game> {
    let mut next = game.clone();
    next.play(column).ok().map(|()| next)
}

/// Some special games and some careless ones.
pub fn ordinary(rng: &mut Pcg64) -> Vec<Game> {
    let full_columns = (1..=7).map(|column| column.to_string().repeat(6));
    // A row that would wrap round the edge, a draw, and a game that the very last disc wins.
    let special = [
        "5162731",
        "121212212121343434434343565656656565777777",
        "211131416572345677654327654322345677654321",
    ];
    let special = full_columns.chain(special.map(str::to_owned));
    let read = |text: String| cf_core::notation::parse_moves(&text, Size::STANDARD);
    let mut games: Vec<Game> = special.filter_map(read).collect();
    for _ in 0..6 {
        games.push(random_game(rng, |_| true));
        games.push(random_game(rng, |next| next.winner().is_none()));
    }
    games
}

/// 1 if the player to move wins within so many plies, -1 for a loss, and otherwise 0.
fn result_within(plies: u32, position: &Position) -> i32 {
    Lookahead::new(plies).value(position, i32::MIN, i32::MAX) / Lookahead::WIN
}

/// Games without a quick win, where the heuristic decides a search. Each ends in another column.
pub fn calm(rng: &mut Pcg64) -> Vec<Game> {
    let ending_in = |last| {
        let fills = |game: &Game| game.moves().get(41).is_some_and(|column| column.index() == last);
        (0..500).map(|_| random_game(rng, |next| result_within(3, next) == 0)).find(fills)
    };
    (0..7).filter_map(ending_in).collect()
}

/// A game with three open columns, where even a deep search is quick. A search of `horizon` plies
/// finds that one move is better than the others by a win or a loss. A shallower one sees neither.
pub fn narrow(horizon: u32, rng: &mut Pcg64) -> Game {
    loop {
        let open: Vec<_> = Board::COLUMNS.sample(rng, 3).copied().collect();
        let is_liked = |next: &Position| {
            let outside: usize = open.iter().map(|&column| next.discs_in(column)).sum();
            outside <= 6 && result_within(1, next) == 0 && next.winner().is_none()
        };
        let game = random_game(rng, is_liked);
        let game = game.until(game.moves().len().min(30));
        let results = |plies: u32| -> Vec<_> {
            game.position().moves().map(|(_, next)| -result_within(plies - 1, &next)).collect()
        };
        let mut deep = results(horizon);
        deep.sort_unstable();
        if results(horizon - 1) == [0; 3] && deep[2] > deep[1] {
            return game;
        }
    }
}

/// Random moves, to a position that is `liked` where there is one.
fn random_game(rng: &mut Pcg64, liked: impl Fn(&Position) -> bool) -> Game {
    let mut game = Game::default();
    loop {
        let moves = || game.position().moves();
        let chosen =
            moves().filter(|(_, next)| liked(next)).choose(rng).or_else(|| moves().choose(rng));
        match chosen.and_then(|(column, _)| after(&game, column)) {
            Some(next) => game = next,
            None => return game,
        }
    }
}

/// Short games that end in this line and no other: by either player, and with each cell last.
pub fn completions(line: Line, rng: &mut Pcg64) -> Vec<Game> {
    let lasts = if line[0].0 == line[3].0 { &line[3..] } else { &line[..] };
    let goals = lasts.iter().flat_map(|&last| [(last, Player::One), (last, Player::Two)]);
    let shortest = |(last, winner)| {
        (0..200)
            .filter_map(|_| steer(line, last, winner, rng))
            .take(3)
            .min_by_key(|game| game.moves().len())
    };
    goals.filter_map(shortest).collect()
}

/// One random attempt at a game in which `winner` completes `line` with the cell `last`.
fn steer(line: Line, last: (Column, usize), winner: Player, rng: &mut Pcg64) -> Option<Game> {
    let mut game = Game::default();
    while !game.position().is_over() {
        let (board, mover) = (Board::of(game.position())?, game.position().mover());
        let rest_is_set =
            line.iter().all(|&cell| cell == last || board.get(cell.0, cell.1).is_some());
        let cells = Board::COLUMNS
            .into_iter()
            .filter_map(|column| Some((column, board.landing_row(column)?)));
        let allowed: Vec<_> = cells
            .filter(|cell| {
                !line.contains(cell) || (mover == winner && (*cell != last || rest_is_set))
            })
            .collect();
        let useful = allowed
            .iter()
            .filter(|(column, row)| line.iter().any(|cell| cell.0 == *column && cell.1 >= *row))
            .choose(rng);
        game.play(useful.filter(|_| rng.random_ratio(9, 10)).or_else(|| allowed.choose(rng))?.0)
            .ok()?;
    }
    let is_right =
        |cell: (Column, usize)| game.position().is_in_line(cell.0, cell.1) == line.contains(&cell);
    cells().all(is_right).then_some(game)
}

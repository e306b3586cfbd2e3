//! The games that the cases are drawn from.

use std::sync::LazyLock;

use cf_core::{Board, Column, Game, Lookahead, Player, Position, Size};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// Three discs in the bottom row with both ends free, of the player who just moved, against
/// scattered ones. Any way of counting favours that player.
pub const OPEN_THREES: [&str; 2] = ["31475", "137415"];

pub fn replay(columns: impl IntoIterator<Item = Column>) -> Option<Game> {
    Game::from_moves(Size::STANDARD, columns).ok()
}

pub fn after(game: &Game, column: Column) -> Option<Game> {
    let mut next = game.clone();
    next.play(column).ok().map(|()| next)
}

pub struct Games {
    /// Every stage of some special and some careless games.
    pub ordinary: Vec<Game>,
    /// Every stage of games without a quick win, where the heuristic decides a search.
    pub calm: Vec<Game>,
    /// Games that end in each of the 69 lines.
    pub lines: Vec<Game>,
    /// The same without their last move.
    pub almost_lines: Vec<Game>,
}

pub static GAMES: LazyLock<Games> = LazyLock::new(|| {
    let rng = &mut Pcg64::seed_from_u64(0);
    let full_columns = (1..=7).map(|column| column.to_string().repeat(6));
    // A row that would wrap round the edge, a draw, and a game that the very last disc wins.
    let special = [
        "5162731",
        "121212212121343434434343565656656565777777",
        "211131416572345677654327654322345677654321",
    ];
    let special = full_columns.chain(special.into_iter().chain(OPEN_THREES).map(str::to_owned));
    let digits =
        |text: String| replay(text.chars().filter_map(|digit| Column::new(digit.to_digit(10)?)));
    let mut whole: Vec<Game> = special.filter_map(digits).collect();
    for _ in 0..6 {
        whole
            .extend([random_game(rng, |_| true), random_game(rng, |next| next.winner().is_none())]);
    }
    let is_calm =
        |next: &Position| Lookahead::new(3).value(next, i32::MIN, i32::MAX).abs() < Lookahead::WIN;
    // Full boards that end in different columns.
    let calm = (0..7).filter_map(|last| {
        let fills = |game: &Game| game.moves().get(41).is_some_and(|column| column.index() == last);
        (0..500).map(|_| random_game(rng, is_calm)).find(fills)
    });
    let calm = stages(&calm.collect::<Vec<_>>());
    let lines: Vec<_> =
        (0..4).flat_map(all_lines).flat_map(|line| completions(line, rng)).collect();
    let before_last = |game: &Game| game.until(game.moves().len() - 1);
    let almost_lines = lines.iter().map(before_last).collect();
    Games { ordinary: [vec![Game::default()], stages(&whole)].concat(), calm, lines, almost_lines }
});

fn stages(games: &[Game]) -> Vec<Game> {
    games
        .iter()
        .flat_map(|game| (1..=game.moves().len()).map(|length| game.until(length)))
        .collect()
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

/// Every cell as column and row, column by column from the bottom.
pub fn cells() -> impl Iterator<Item = (Column, usize)> {
    Board::COLUMNS.into_iter().flat_map(|column| (0..Board::HEIGHT).map(move |row| (column, row)))
}

pub type Line = [(Column, usize); 4];

/// The lines of four that go up, across, up to the right, or down to the right.
pub fn all_lines(direction: usize) -> impl Iterator<Item = Line> {
    let (dx, dy): (usize, isize) = [(0, 1), (1, 0), (1, 1), (1, -1)][direction];
    cells().filter_map(move |(column, y)| {
        let cell = |i: usize| {
            let row = y.checked_add_signed(i as isize * dy).filter(|&row| row < Board::HEIGHT)?;
            Some((*Board::COLUMNS.get(column.index() + i * dx)?, row))
        };
        Some([cell(0)?, cell(1)?, cell(2)?, cell(3)?])
    })
}

/// Short games that end in this line and no other: by either player, and with each cell last.
fn completions(line: Line, rng: &mut Pcg64) -> Vec<Game> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn has_winner_is_tried_on_all_69_lines() {
        let cases = crate::cases::of(crate::Function::HasWinner);
        let is_tried = |line: &Line| {
            cases.iter().any(|case| {
                line.iter().all(|&(column, row)| case.game.position().is_in_line(column, row))
            })
        };
        assert_eq!((0..4).flat_map(all_lines).filter(is_tried).count(), 69);
    }
}

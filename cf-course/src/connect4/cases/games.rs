//! The games that the cases are drawn from. The example `games` finds them and writes `games.txt`.

use std::sync::LazyLock;

use cf_core::{Column, Game, Player, Size};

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

/// What a square measures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// A two, less its two single discs.
    Two,
    /// A two that is open, less one that is blocked.
    Blocked,
    /// A three, less a two.
    Three,
}

/// Four games that show what a heuristic gives for one line. `examples/games/squares.rs` says how.
pub struct Square {
    pub measure: Measure,
    pub owner: Player,
    /// The column and row of the line's left or lower end, and of its other end.
    pub line: [usize; 4],
    /// The owner has the run; a disc is moved; a disc is given away; and both.
    pub games: [Game; 4],
}

#[derive(Default)]
pub struct Games {
    /// Every stage of some special and some careless games.
    pub ordinary: Vec<Game>,
    /// Every stage of games without a quick win, where the heuristic decides a search.
    pub calm: Vec<Game>,
    /// Games that end in each of the 69 lines.
    pub lines: Vec<Game>,
    /// Games with three open columns, each with the number of plies that it takes to find the best move.
    pub narrow: Vec<(u32, Game)>,
    /// Those of one line are together.
    pub squares: Vec<Square>,
}

pub static GAMES: LazyLock<Games> = LazyLock::new(|| {
    let mut all = Games::default();
    all.ordinary.push(Game::default());
    all.ordinary.extend(OPEN_THREES.into_iter().flat_map(|moves| stages(read(moves))));
    for (label, games) in include_str!("games.txt").lines().filter_map(|line| line.split_once(": "))
    {
        let (games, words) = (games.split(' ').map(read), label.split(' ').collect::<Vec<_>>());
        let numbers: Vec<usize> = words.iter().flat_map(|word| word.parse()).collect();
        match (words[0], &numbers[..]) {
            ("ordinary", []) => all.ordinary.extend(games.flat_map(stages)),
            ("calm", []) => all.calm.extend(games.flat_map(stages)),
            ("line", []) => all.lines.extend(games),
            ("narrow", &[plies]) => all.narrow.extend(games.map(|game| (plies as u32, game))),
            ("square", &[owner, a, b, c, d]) => all.squares.push(Square {
                measure: match words[1] {
                    "Two" => Measure::Two,
                    "Blocked" => Measure::Blocked,
                    _ => Measure::Three,
                },
                owner: if owner == 1 { Player::One } else { Player::Two },
                line: [a, b, c, d],
                games: games.collect::<Vec<_>>().try_into().expect("a square has four games"),
            }),
            _ => unreachable!("games.txt has no other label"),
        }
    }
    all
});

fn read(moves: &str) -> Game {
    let columns = moves.bytes().filter_map(|digit| Column::new((digit - b'0').into()));
    replay(columns).expect("the games are legal")
}

fn stages(game: Game) -> impl Iterator<Item = Game> {
    (1..=game.moves().len()).map(move |length| game.until(length))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn games_end_in_all_69_lines_and_squares_measure_all_up_to_mirror_images() {
        let line = |game: &Game| {
            let cells =
                Size::STANDARD.columns().flat_map(|column| (0..6).map(move |row| (column, row)));
            cells.map(|(column, row)| game.position().is_in_line(column, row)).collect::<Vec<_>>()
        };
        assert_eq!(GAMES.lines.iter().map(line).collect::<HashSet<_>>().len(), 69);
        let measured: HashSet<_> =
            GAMES.squares.iter().map(|one| (one.line, one.measure as u8)).collect();
        assert_eq!(measured.len(), 3 * 36);
    }
}

//! Positions that show whether a heuristic sees lines in a direction, whatever its weights.
//!
//! Take three discs in a line with room for a fourth, and let the opponent have one or both of two
//! of them instead, in exchange for discs elsewhere. That makes four positions. The two exchanges
//! share no row, column or diagonal but the one line. So to a heuristic that is blind to it, each
//! exchange is worth the same with or without the other, whatever else it counts. To one that sees
//! the line, the two discs are worth more together.

use std::sync::LazyLock;

use cf_core::notation::Setup;
use cf_core::{Board, Column, Game, Player};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use super::games::{Line, all_lines, cells};

/// In the order of [`all_lines`].
pub const DIRECTIONS: [&str; 4] = ["a column", "a row", "a rising diagonal", "a falling diagonal"];
const FOR_EACH_DIRECTION: usize = 12;

pub struct Square {
    pub direction: usize,
    pub owner: Player,
    /// The owner has both discs, the first, the second, and neither.
    pub games: [Game; 4],
}

type Cell = (Column, usize);

pub fn squares() -> &'static [Square] {
    static SQUARES: LazyLock<Vec<Square>> = LazyLock::new(|| {
        let rng = &mut Pcg64::seed_from_u64(0);
        let mut squares = Vec::new();
        for direction in 0..DIRECTIONS.len() {
            // Lines near the bottom need few discs under them.
            let is_low = |line: &Line| line.iter().any(|(_, row)| *row <= 1);
            let lines: Vec<_> = all_lines(direction).filter(is_low).collect();
            for owner in [Player::One, Player::Two].into_iter().cycle().take(FOR_EACH_DIRECTION) {
                let games = std::iter::repeat_with(|| attempt(*lines.choose(rng)?, owner, rng))
                    .flatten()
                    .next();
                squares.extend(games.map(|games| Square { direction, owner, games }));
            }
        }
        squares
    });
    &SQUARES
}

fn are_in_line(a: Cell, b: Cell) -> bool {
    let (across, up) = (a.0.index().abs_diff(b.0.index()), a.1.abs_diff(b.1));
    across == 0 || up == 0 || across == up
}

fn attempt(mut line: Line, owner: Player, rng: &mut Pcg64) -> Option<[Game; 4]> {
    if line[0].1 > line[3].1 || (line[0].1 == line[3].1 && owner == Player::Two) {
        line.reverse();
    }
    // The three are filled, and the fourth cell can be played at once.
    let height = |column| {
        let in_column = line.iter().zip([1, 1, 1, 0]).filter(|(cell, _)| cell.0 == column);
        in_column.map(|(cell, filled)| cell.1 + filled).max()
    };
    let mut board = Board::EMPTY;
    for column in Board::COLUMNS {
        for _ in 0..height(column).or_else(|| (0..5).choose(rng))? {
            board.drop_disc(column, *[Player::One, Player::Two].choose(rng)?);
        }
    }
    line[..3].iter().for_each(|&(column, row)| board.set(column, row, Some(owner)));
    let theirs =
        || cells().filter(|&(column, row)| board.get(column, row) == Some(owner.opponent()));
    let (x, y) = (line[1], line[2]);
    let for_x = theirs().filter(|&cell| !are_in_line(cell, y)).choose(rng)?;
    let for_y =
        theirs().filter(|&cell| !are_in_line(cell, x) && !are_in_line(cell, for_x)).choose(rng)?;

    let game = |exchanges: &[(Cell, Cell)]| {
        let mut board = board;
        for &(given, taken) in exchanges {
            board.set(given.0, given.1, Some(owner.opponent()));
            board.set(taken.0, taken.1, Some(owner));
        }
        let firsts =
            cells().filter(|&(column, row)| board.get(column, row) == Some(Player::One)).count();
        let mover = match (2 * firsts as u32).checked_sub(board.disc_count())? {
            0 => Player::One,
            1 => Player::Two,
            _ => return None,
        };
        Setup::Board(board.position(mover).ok().filter(|position| !position.is_over())?).to_game()
    };
    let both = [(x, for_x), (y, for_y)];
    Some([game(&[])?, game(&both[1..])?, game(&both[..1])?, game(&both)?])
}

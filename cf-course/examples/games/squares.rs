//! Positions that show what a heuristic gives for one line of four cells, whatever else it counts.
//!
//! A square is four positions: one with a two or a three at the start of the line, and the same
//! after one, the other and both of two changes. One change gives a disc of the run to the opponent,
//! in exchange for a disc elsewhere. The other moves a disc between a cell of the line and the top
//! of another column. The changes have no row, column or diagonal in common but that line. So to a
//! heuristic that is blind to the line, each is worth the same with or without the other.
//!
//! The cell before the line is the opponent's or off the board, so no other four cells hold the run.
//! The line's empty cells can be played at once, and there is no other three on the board.

use cf_core::notation::Setup;
use cf_core::{Board, Column, Game, Player};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use crate::board::{Cell, Line, all_lines, cells};

const PLAYERS: [Player; 2] = [Player::One, Player::Two];

/// What the square measures, for a heuristic that gives points by the number of discs in a line.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// A two, less its two single discs.
    Two,
    /// A two that is open, less one that the opponent has blocked.
    Blocked,
    /// A three, less a two.
    Three,
}

/// Two cells whose contents change places.
type Change = [Cell; 2];

/// Each square with its label. The mirror image of a line is left out, since the checker tries the
/// mirror image of every position.
pub fn all(rng: &mut Pcg64) -> Vec<(String, [Game; 4])> {
    let is_left = |line: &Line| line[0].0.index() + line[3].0.index() <= 6;
    let lines = (0..2).flat_map(all_lines).filter(is_left).chain(all_lines(2));
    let mut squares = Vec::new();
    for line in lines {
        let ends = [line[0], line[3]].map(|(column, row)| format!("{} {row}", column.index()));
        for kind in [Kind::Two, Kind::Blocked, Kind::Three] {
            for owner in PLAYERS {
                let mut line = line;
                if owner == Player::Two && line[0].0 != line[3].0 {
                    line.reverse();
                }
                let games = (0..5000).find_map(|_| attempt(line, kind, owner, rng));
                let label = format!("square {kind:?} {} {}", owner.number(), ends.join(" "));
                squares.push((label, games.expect("every line has such a square")));
            }
        }
    }
    squares
}

fn are_in_line(a: Cell, b: Cell) -> bool {
    let (across, up) = (a.0.index().abs_diff(b.0.index()), a.1.abs_diff(b.1));
    across == 0 || up == 0 || across == up
}

fn cell_before([first, second, ..]: Line) -> Option<Cell> {
    let column = Board::COLUMNS.get((2 * first.0.index()).checked_sub(second.0.index())?)?;
    Some((*column, (2 * first.1).checked_sub(second.1).filter(|&row| row < Board::HEIGHT)?))
}

fn changed(mut board: Board, changes: &[Change]) -> Board {
    for &[a, b] in changes {
        let [first, second] = [a, b].map(|(column, row)| board.get(column, row));
        board.set(a.0, a.1, second);
        board.set(b.0, b.1, first);
    }
    board
}

/// How many more discs One has.
fn lead(board: &Board) -> i32 {
    let firsts = cells().filter(|&(column, row)| board.get(column, row) == Some(Player::One));
    2 * firsts.count() as i32 - board.disc_count() as i32
}

/// How many lines hold three or four discs of one player, and no other.
fn threes(board: &Board, lines: &[Line]) -> usize {
    let counts = board.map(|disc| disc.map_or(0, |player| 1 + 4 * player as u8));
    let sums =
        lines.iter().map(|line| line.iter().map(|cell| counts[cell.0.index()][cell.1]).sum());
    sums.filter(|sum| matches!(sum, 3_u8 | 4 | 15 | 20)).count()
}

fn attempt(line: Line, kind: Kind, owner: Player, rng: &mut Pcg64) -> Option<[Game; 4]> {
    let (run, is_upright) = (if kind == Kind::Three { 3 } else { 2 }, line[0].0 == line[3].0);
    let (given, moved) = match kind {
        Kind::Three if is_upright => (line[1], line[2]),
        Kind::Blocked => (line[0], line[2]),
        _ => (line[0], line[1]),
    };
    let (blocker, highest) = (cell_before(line), line.iter().map(|cell| cell.1).max()?);
    let mut board = Board::EMPTY;
    for column in Board::COLUMNS {
        let in_line = (0..4).rev().filter(|&at| line[at].0 == column);
        let height = in_line.map(|at| line[at].1 + usize::from(at < run)).next_back();
        let height = if is_upright && line[0].0 == column { Some(line[run].1) } else { height };
        let least = blocker.filter(|cell| cell.0 == column).map_or(0, |cell| cell.1 + 1);
        for _ in 0..height.unwrap_or_else(|| rng.random_range(0..=highest.max(3) + 1).max(least)) {
            board.drop_disc(column, *PLAYERS.choose(rng)?);
        }
    }
    let is_apart = |column: &Column| line.iter().all(|cell| cell.0 != *column);
    let column = Board::COLUMNS.into_iter().filter(is_apart).choose(rng)?;
    let row = if kind == Kind::Blocked { board.top_row(column) } else { board.landing_row(column) };
    let top = Some((column, row?)).filter(|&top| !are_in_line(top, given))?;
    let is_filled = |&(column, row): &Cell| board.get(column, row).is_some();
    let is_far = |&cell: &Cell| !are_in_line(cell, moved) && !are_in_line(cell, top);
    let taken = cells().filter(is_filled).filter(is_far).choose(rng)?;

    let theirs = [blocker, Some(taken), (kind == Kind::Blocked).then_some(top)];
    let fixed = theirs.into_iter().flatten().map(|cell| (cell, owner.opponent()));
    let fixed: Vec<_> = fixed.chain(line[..run].iter().map(|&cell| (cell, owner))).collect();
    let mut free: Vec<_> = cells().filter(is_filled).collect();
    free.retain(|cell| fixed.iter().all(|(other, _)| other != cell));
    for ((column, row), player) in fixed {
        board.set(column, row, Some(player));
    }

    // Change the colours of the other discs until nothing is in the way.
    let both = [[moved, top], [given, taken]];
    let corners =
        |board| [&both[..0], &both[..1], &both[1..], &both].map(|some| changed(board, some));
    let lines: Vec<_> = (0..4).flat_map(all_lines).collect();
    let flaws = |board: Board| {
        let threes: usize = corners(board).iter().map(|board| threes(board, &lines)).sum();
        threes - (run - 2) + (2 * lead(&board) - 1).unsigned_abs() as usize / 2
    };
    for _ in 0..300 {
        let before = flaws(board);
        if before == 0 {
            let mover = PLAYERS[lead(&board) as usize];
            let [a, b, c, d] =
                corners(board).map(|board| Setup::Board(board.position(mover).ok()?).to_game());
            return Some([a?, b?, c?, d?]);
        }
        let mut next = board;
        for &(column, row) in free.sample(rng, 2) {
            next.set(column, row, PLAYERS.choose(rng).copied());
        }
        board = if flaws(next) <= before { next } else { board };
    }
    None
}

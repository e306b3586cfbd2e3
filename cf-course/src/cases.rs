//! The states and arguments that each function is tried on. All come from legal play.

use cf_core::{Column, Game, Player, Row};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::function::Function;

#[derive(Clone, Debug)]
pub struct Case {
    pub game: Game,
    /// A player, a column or a depth, if the function takes one.
    pub argument: u32,
}

/// Three discs in the bottom row with both ends free, of the player who just moved, against
/// scattered ones. Any way of counting favours that player.
pub const OPEN_THREES: [&str; 2] = ["31475", "137415"];

/// The cells and fields of the `CF` after a game, as the harness writes and reads them.
pub fn encode(game: &Game) -> String {
    let (board, mover) = (game.position().board(), game.position().mover());
    let cells =
        Column::ALL.into_iter().flat_map(|column| Row::ALL.map(|row| board.get(column, row)));
    let cells: String =
        cells.map(|disc| char::from(b'0' + disc.map_or(0, Player::number))).collect();
    let (column, row) = game
        .last_cell()
        .map_or((-1, -1), |(column, row)| (column.index() as i32, row.index() as i32));
    format!("{cells} {} {} {row} {column}", mover.number(), game.moves().len())
}

pub fn replay(columns: impl IntoIterator<Item = Column>) -> Option<Game> {
    let mut game = Game::default();
    columns.into_iter().try_for_each(|column| game.play(column)).ok().map(|()| game)
}

pub fn after(game: &Game, column: Column) -> Option<Game> {
    let mut next = game.clone();
    next.play(column).ok().map(|()| next)
}

impl Case {
    pub fn encode(&self) -> String {
        format!("{} {}\n", encode(&self.game), self.argument)
    }

    /// Whether the assignment's header says what the function does here.
    pub fn is_fair_to(&self, function: Function) -> bool {
        let (position, board) = (self.game.position(), self.game.position().board());
        match function {
            Function::NextPlayer | Function::NewCF => self.game.moves().is_empty(),
            Function::MakeMove => {
                Column::new(self.argument).is_some_and(|column| position.play(column).is_ok())
            }
            Function::IsMove
            | Function::MkNextGeneration
            | Function::NextGeneration
            | Function::DeleteGeneration
            | Function::State => !board.has_winner(),
            Function::BestMove | Function::AlphaBeta => !position.is_over(),
            // The header calls a full board a draw, so it leaves open one whose last disc won.
            Function::Finished | Function::EvalState => !(board.is_full() && board.has_winner()),
            Function::DeleteCF | Function::ShowCF | Function::ShowCFIn | Function::HasWinner => {
                true
            }
        }
    }
}

/// The games that the cases are drawn from.
pub struct Games {
    ordinary: Vec<Game>,
    lines: Vec<Game>,
}

impl Games {
    pub fn new() -> Self {
        let rng = &mut Pcg64::seed_from_u64(0);
        let full_columns = (1..=7).map(|column| column.to_string().repeat(6));
        // Besides: a row that would wrap round the edge, and a drawn game.
        let special = ["5162731", "121212212121343434434343565656656565777777"]
            .into_iter()
            .chain(OPEN_THREES)
            .map(str::to_owned);
        let digits = |text: String| {
            replay(text.chars().filter_map(|digit| Column::new(digit.to_digit(10)?)))
        };
        let mut whole: Vec<Game> = full_columns.chain(special).filter_map(digits).collect();
        whole.extend((0..12).map(|number| random_game(rng, number % 2 == 0)));
        let prefixes = whole.iter().flat_map(|game| {
            (1..=game.moves().len())
                .filter_map(|length| replay(game.moves()[..length].iter().copied()))
        });
        Self {
            ordinary: [Game::default()].into_iter().chain(prefixes).collect(),
            lines: all_lines().flat_map(|line| completions(line, rng)).collect(),
        }
    }

    /// The cases for a function, the shortest games first.
    pub fn cases(&self, function: Function) -> Vec<Case> {
        let (arguments, every_line) = match function {
            Function::NextPlayer => (0..=2, false),
            Function::IsMove => (0..=8, false),
            Function::MakeMove => (1..=7, false),
            Function::HasWinner | Function::EvalState => (0..=0, true),
            Function::BestMove => (0..=1, false),
            Function::AlphaBeta => (1..=2, false),
            _ => (0..=0, false),
        };
        let games = self.ordinary.iter().chain(self.lines.iter().filter(|_| every_line));
        let cases = games.flat_map(|game| {
            arguments.clone().map(|argument| Case { game: game.clone(), argument })
        });
        // Searches are slow under a sanitizer, so the deeper one gets only some of the games.
        let is_deep = |case: &Case| {
            matches!(function, Function::BestMove | Function::AlphaBeta)
                && case.argument == *arguments.end()
        };
        let mut cases: Vec<_> = cases
            .filter(|case| {
                case.is_fair_to(function) && (!is_deep(case) || case.game.moves().len() % 6 == 0)
            })
            .collect();
        cases.sort_by_key(|case| case.game.moves().len());
        cases
    }
}

/// A `patient` game avoids winning while it can, and so fills the board.
fn random_game(rng: &mut Pcg64, patient: bool) -> Game {
    let mut game = Game::default();
    loop {
        let quiet = game
            .position()
            .moves()
            .filter(|(_, next)| patient && !next.board().has_winner())
            .choose(rng);
        match quiet
            .or_else(|| game.position().moves().choose(rng))
            .and_then(|(column, _)| after(&game, column))
        {
            Some(next) => game = next,
            None => return game,
        }
    }
}

type Line = [(Column, Row); 4];

fn all_lines() -> impl Iterator<Item = Line> {
    let starts = Column::ALL
        .into_iter()
        .flat_map(|column| Row::ALL.map(|row| (column.index(), row.index())));
    starts.flat_map(|(x, y)| {
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter_map(move |(dx, dy): (usize, isize)| {
            let cell = |i: usize| {
                Some((
                    *Column::ALL.get(x + i * dx)?,
                    *Row::ALL.get(y.checked_add_signed(i as isize * dy)?)?,
                ))
            };
            Some([cell(0)?, cell(1)?, cell(2)?, cell(3)?])
        })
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
fn steer(line: Line, last: (Column, Row), winner: Player, rng: &mut Pcg64) -> Option<Game> {
    let mut game = Game::default();
    while !game.position().is_over() {
        let (board, mover) = (*game.position().board(), game.position().mover());
        let rest_is_set =
            line.iter().all(|&cell| cell == last || board.get(cell.0, cell.1).is_some());
        let cells =
            Column::ALL.into_iter().filter_map(|column| Some((column, board.landing_row(column)?)));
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
    let in_line = |column, row| game.position().board().is_in_line(column, row);
    let only_this = Column::ALL.into_iter().all(|column| {
        Row::ALL.into_iter().all(|row| in_line(column, row) == line.contains(&(column, row)))
    });
    only_this.then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn has_winner_is_tried_on_all_69_lines() {
        let cases = Games::new().cases(Function::HasWinner);
        let is_tried = |line: &Line| {
            cases.iter().any(|case| {
                line.iter()
                    .all(|&(column, row)| case.game.position().board().is_in_line(column, row))
            })
        };
        assert_eq!(all_lines().filter(is_tried).count(), 69);
    }
}

//! The states and arguments that each function is tried on. All come from legal play.

mod games;

use cf_core::{Board, Column, Game, Player};

use super::function::{Function, Functions};
use games::GAMES;
pub use games::{Measure, OPEN_THREES, Square, after, replay};

/// Which build of the student's code runs a case. `harness.h` explains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Sanitized,
    UnsetIs0,
    UnsetIs1,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub function: Function,
    pub game: Game,
    /// A player, a column, a depth, or one of the constants below. For `cfState` it is 0, or else
    /// numbers the games of the squares from 1.
    pub argument: u32,
    /// Alpha and beta, as distances from the true value.
    pub window: (i32, i32),
    pub variant: Variant,
    /// Whether the student's own functions make and free the states.
    pub is_played: bool,
}

/// For `cfNextGeneration`: the array holds allocated `CF`s instead of NULLs.
pub const CFS_TO_FILL: u32 = 1;
/// The same: it holds states that the caller still uses.
const OTHER_STATES: u32 = 2;
/// For the two functions that draw: the buffer and each new block start with a 0.
pub const STARTS_EMPTY: u32 = 1;

pub const WIDE: (i32, i32) = (0, 0);
/// Around the value, with the value on either edge, and wholly to either side of it.
const WINDOWS: [(i32, i32); 7] = [WIDE, (-1, 1), (-40, 7), (0, 30), (-30, 0), (5, 300), (-300, -5)];
/// The depth at which `cfAlphaBeta` must be seen to prune.
pub const PRUNING_DEPTH: u32 = 4;
/// In a `char`, a `short` or an `int`, or read as a digit, one of these looks like a legal column.
const FAR_COLUMNS: [u32; 7] = [49, 257, 263, 65_537, (1 << 31) + 1, u32::MAX - 3, u32::MAX];

/// The cells and fields of the `CF` after a game, as the harness writes and reads them.
pub fn encode(game: &Game) -> String {
    let board = Board::of(game.position()).expect("the course has one size");
    let cells = board.map(|disc| char::from(b'0' + disc.map_or(0, Player::number)));
    let cells: String = cells.as_flattened().iter().collect();
    let (column, row) =
        game.last_cell().map_or((-1, -1), |(column, row)| (column.index() as i32, row as i32));
    format!("{cells} {} {} {row} {column}", game.position().mover().number(), game.moves().len())
}

pub fn squares() -> &'static [Square] {
    &GAMES.squares
}

impl Case {
    pub fn start(function: Function) -> Self {
        Self::new(function, &Game::default(), 0)
    }

    fn new(function: Function, game: &Game, argument: u32) -> Self {
        let (game, variant) = (game.clone(), Variant::Sanitized);
        Self { function, game, argument, window: WIDE, variant, is_played: false }
    }

    pub fn encode(&self) -> String {
        let Self { function, game, argument, window: (alpha, beta), variant, is_played } = self;
        let moves = game.moves().iter().filter(|_| *is_played).map(Column::to_string);
        let (state, moves) = (encode(game), moves.collect::<String>());
        let [variant, function, is_played] = [*variant as u8, *function as u8, (*is_played).into()];
        format!("{state} {argument} {alpha} {beta} {variant} {function} {is_played} {moves}\n")
    }

    /// Whether the assignment's header says what the function does here.
    pub fn is_fair(&self) -> bool {
        let (position, is_won) = (self.game.position(), self.game.position().winner().is_some());
        match self.function {
            Function::NextPlayer | Function::NewCF => self.game.moves().is_empty(),
            Function::MakeMove => {
                Column::new(self.argument).is_some_and(|column| position.play(column).is_ok())
            }
            Function::MkNextGeneration
            | Function::NextGeneration
            | Function::DeleteGeneration
            | Function::State => !is_won,
            Function::BestMove | Function::AlphaBeta => !position.is_over(),
            // The header calls a full board a draw, so it leaves open one whose last disc won.
            Function::Finished => !(position.empty_count() == 0 && is_won),
            Function::DeleteCF
            | Function::ShowCF
            | Function::ShowCFIn
            | Function::IsMove
            | Function::HasWinner
            | Function::EvalState => true,
        }
    }

    /// Deep searches are too slow under the sanitizer, which sees them only near the end of a game.
    fn is_deep(&self) -> bool {
        let plies = self.argument.saturating_add((self.function == Function::BestMove).into());
        Functions::SEARCHES.contains(self.function) && plies > 2 && self.game.moves().len() < 38
    }
}

fn each<'a>(
    function: Function,
    games: impl IntoIterator<Item = &'a Game>,
    arguments: impl IntoIterator<Item = u32>,
) -> Vec<Case> {
    let arguments = &arguments.into_iter().collect::<Vec<_>>();
    let cases = |game| arguments.iter().map(move |&one| Case::new(function, game, one));
    games.into_iter().flat_map(cases).filter(Case::is_fair).collect()
}

/// Fewer games at each greater depth, since a student's search is slow. Near the end of a game it
/// is quick again, and goes beyond the last move.
fn searches(function: Function) -> Vec<Case> {
    let shallower = u32::from(function == Function::BestMove);
    let mut cases = Vec::new();
    for (plies, step) in [(0, 40), (1, 5), (2, 10), (3, 36), (4, 400)] {
        let games = GAMES.calm.iter().skip(plies as usize).step_by(step / 2);
        let games = games.chain(GAMES.ordinary.iter().skip(3).step_by(step));
        cases.extend(each(function, games, u32::checked_sub(plies, shallower)));
    }
    let late = GAMES.calm.iter().chain(&GAMES.ordinary).filter(|game| game.moves().len() >= 38);
    cases.extend(each(function, late, [1, 2, 5]));
    if function == Function::BestMove {
        // Taking a pruned move's bound for its value only shows where the two happen to tie. That
        // needs many searches, which are cheap once few columns are open.
        let narrow = GAMES.calm.iter().filter(|game| (32..38).contains(&game.moves().len()));
        cases.extend(each(function, narrow, 2..=3));
    } else {
        cases
            .iter_mut()
            .zip(WINDOWS.iter().cycle())
            .for_each(|(case, &window)| case.window = window);
        cases.extend(each(
            function,
            GAMES.calm.iter().skip(13).step_by(42).take(2),
            [PRUNING_DEPTH],
        ));
    }
    for (plies, game) in &GAMES.narrow {
        // The depth of cfBestMove may count the move itself or not.
        cases.extend(each(function, [game], plies - shallower..=6.min(*plies)));
    }
    // A win that a shallow search misses is the easiest failure to understand.
    let can_win =
        |case: &Case| case.game.position().moves().any(|(_, next)| next.winner().is_some());
    cases.sort_by_cached_key(|case| (case.argument, !can_win(case), case.game.moves().len()));
    cases
}

/// The game that reaches the same cells with the last mover's last two discs the other way round.
fn transposed(game: &Game) -> Option<Game> {
    let mut moves = game.moves().to_vec();
    let last = moves.len().checked_sub(3)? + 2;
    moves.swap(last - 2, last);
    replay(moves).filter(|other| other != game && other.position() == game.position())
}

/// Those under the sanitizer, the shortest games first.
fn basic(function: Function) -> Vec<Case> {
    let (ordinary, none) = (GAMES.ordinary.iter(), [0]);
    let before_last = |game: &Game| game.until(game.moves().len() - 1);
    let almost_lines = || GAMES.lines.iter().map(before_last).collect::<Vec<_>>();
    let mut cases = match function {
        Function::BestMove | Function::AlphaBeta => return searches(function),
        Function::NextPlayer => each(function, ordinary, 0..=2),
        Function::IsMove => {
            let won = GAMES.lines.iter().step_by(100);
            let far = each(function, ordinary.clone().step_by(100), FAR_COLUMNS);
            [each(function, ordinary.step_by(2).chain(won), 0..=8), far].concat()
        }
        Function::MakeMove => each(function, ordinary.step_by(2), 1..=7),
        Function::NextGeneration => {
            let reused = each(function, ordinary.clone().skip(1).step_by(40), [OTHER_STATES]);
            [each(function, ordinary, none), reused].concat()
        }
        Function::HasWinner => each(
            function,
            ordinary.chain(&GAMES.lines).chain(&almost_lines()).chain(&GAMES.calm),
            none,
        ),
        Function::EvalState => each(function, ordinary.chain(&GAMES.lines), none),
        Function::State => {
            let others: Vec<_> = ordinary.clone().step_by(3).filter_map(transposed).collect();
            each(function, ordinary.chain(&almost_lines()).chain(&others), none)
        }
        Function::Finished => each(function, ordinary.chain(&GAMES.calm), none),
        _ => each(function, ordinary, none),
    };
    cases.sort_by_key(|case| case.game.moves().len());
    cases
}

/// All cases for a function.
pub fn of(function: Function) -> Vec<Case> {
    use Function::{Finished, HasWinner, IsMove, NextPlayer};
    let cases = basic(function);
    let step = if matches!(function, NextPlayer | IsMove | HasWinner | Finished) { 1 } else { 5 };
    let again = |variant| move |case: &Case| Case { variant, ..case.clone() };
    let sanitized = cases.iter().filter(|case| !case.is_deep()).cloned();
    let zeros = cases.iter().step_by(step).filter(|case| !case.is_deep());
    let ones = cases.iter().enumerate().filter(|(at, case)| case.is_deep() || at % step == 0);
    let ones = ones.map(|(_, case)| case);
    let corners = GAMES.squares.iter().filter(|_| function == Function::State);
    let corners = corners.flat_map(|square| &square.games).zip(1..).map(|(game, number)| Case {
        variant: Variant::UnsetIs0,
        ..Case::new(function, game, number)
    });
    let repeated = zeros.map(again(Variant::UnsetIs0)).chain(ones.map(again(Variant::UnsetIs1)));
    sanitized.chain(repeated).chain(corners).collect()
}

/// Cases in which these functions go through games together. Those that make the states for the
/// others come first, so that a fault of theirs is seen as theirs.
pub fn played(functions: Functions, fills_cfs: bool) -> Vec<Case> {
    use Function::{BestMove, DeleteCF, DeleteGeneration, MakeMove, NewCF, NextGeneration};
    let games = || GAMES.ordinary.iter().step_by(41);
    let argument = |function| match function {
        NextGeneration if fills_cfs => CFS_TO_FILL,
        NextGeneration
        | NewCF
        | BestMove
        | Function::ShowCF
        | Function::ShowCFIn
        | Function::State
        | Function::MkNextGeneration => 0,
        _ => 1,
    };
    let mut cases = each(NewCF, games(), [0]);
    let stages = games().flat_map(|game| {
        let but_last = game.until(game.moves().len().saturating_sub(1));
        each(MakeMove, [&but_last], game.moves().last().map(|column| column.number().into()))
    });
    cases.extend(stages);
    // The two that delete are at work in every case.
    let rest = functions - NewCF - MakeMove - DeleteCF - DeleteGeneration;
    for game in games() {
        cases.extend(rest.iter().flat_map(|function| each(function, [game], [argument(function)])));
    }
    cases.retain(|case| functions.contains(case.function));
    cases.into_iter().map(|case| Case { is_played: true, ..case }).collect()
}

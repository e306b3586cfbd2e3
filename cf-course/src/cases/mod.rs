//! The states and arguments that each function is tried on. All come from legal play.

mod directions;
mod games;

use cf_core::{Column, Game, Player};

use crate::function::Function;
pub use directions::{DIRECTIONS, Square, squares};
use games::GAMES;
pub use games::{OPEN_THREES, after, replay};

/// Which build of the student's code runs a case. `harness.h` explains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Sanitized,
    UnsetIs0,
    UnsetIs1,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub game: Game,
    /// A player, a column or a depth. For `cfNextGeneration`, 1 gives it allocated `CF`s to fill.
    pub argument: u32,
    /// Alpha and beta, as distances from the true value.
    pub window: (i32, i32),
    pub variant: Variant,
}

const WIDE: (i32, i32) = (0, 0);
/// Around the value, with the value on either edge, and wholly to either side of it.
const WINDOWS: [(i32, i32); 7] = [WIDE, (-1, 1), (-40, 7), (0, 30), (-30, 0), (5, 300), (-300, -5)];

/// The cells and fields of the `CF` after a game, as the harness writes and reads them.
pub fn encode(game: &Game) -> String {
    let (position, mover) = (game.position(), game.position().mover());
    let cells = games::cells().map(|(column, row)| position.get(column, row));
    let cells: String =
        cells.map(|disc| char::from(b'0' + disc.map_or(0, Player::number))).collect();
    let (column, row) =
        game.last_cell().map_or((-1, -1), |(column, row)| (column.index() as i32, row as i32));
    format!("{cells} {} {} {row} {column}", mover.number(), game.moves().len())
}

impl Case {
    pub fn start() -> Self {
        Self::new(&Game::default(), 0)
    }

    pub fn new(game: &Game, argument: u32) -> Self {
        Self { game: game.clone(), argument, window: WIDE, variant: Variant::Sanitized }
    }

    pub fn encode(&self) -> String {
        let Self { game, argument, window: (alpha, beta), variant } = self;
        format!("{} {argument} {alpha} {beta} {}\n", encode(game), *variant as u8)
    }

    /// Whether the assignment's header says what the function does here.
    pub fn is_fair_to(&self, function: Function) -> bool {
        let (position, is_won) = (self.game.position(), self.game.position().winner().is_some());
        match function {
            Function::NextPlayer | Function::NewCF => self.game.moves().is_empty(),
            Function::MakeMove => {
                Column::new(self.argument).is_some_and(|column| position.play(column).is_ok())
            }
            Function::IsMove
            | Function::MkNextGeneration
            | Function::NextGeneration
            | Function::DeleteGeneration
            | Function::State => !is_won,
            Function::BestMove | Function::AlphaBeta => !position.is_over(),
            // The header calls a full board a draw, so it leaves open one whose last disc won.
            Function::Finished | Function::EvalState => !(position.empty_count() == 0 && is_won),
            Function::DeleteCF | Function::ShowCF | Function::ShowCFIn | Function::HasWinner => {
                true
            }
        }
    }
}

fn each<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    arguments: impl Iterator<Item = u32> + Clone,
) -> Vec<Case> {
    let cases = move |game| arguments.clone().map(move |argument| Case::new(game, argument));
    games.into_iter().flat_map(cases).collect()
}

/// Fewer games at each greater depth, since a student's search is slow. Near the end of a game it
/// is quick again, and goes beyond the last move.
fn searches(function: Function) -> Vec<Case> {
    let shallower = u32::from(function == Function::BestMove);
    let mut cases = Vec::new();
    for (plies, step) in [(0, 40), (1, 5), (2, 10), (3, 36), (4, 200)] {
        if let Some(depth) = u32::checked_sub(plies, shallower) {
            let games = GAMES.calm.iter().skip(plies as usize).step_by(step / 2);
            cases.extend(each(
                games.chain(GAMES.ordinary.iter().skip(3).step_by(step)),
                depth..=depth,
            ));
        }
    }
    let late = GAMES.calm.iter().chain(&GAMES.ordinary).filter(|game| game.moves().len() >= 38);
    cases.extend(each(late, [1, 2, 5].into_iter()));
    if function == Function::BestMove {
        // Taking a pruned move's bound for its value only shows where the two happen to tie. That
        // needs many searches, which are cheap once few columns are open.
        let narrow = GAMES.calm.iter().filter(|game| (32..38).contains(&game.moves().len()));
        cases.extend(each(narrow, 2..=3));
    } else {
        cases
            .iter_mut()
            .zip(WINDOWS.iter().cycle())
            .for_each(|(case, &window)| case.window = window);
    }
    cases
}

/// The cases for a function: those under the sanitizer first, and among them the shortest games.
pub fn of(function: Function) -> Vec<Case> {
    let (ordinary, none) = (GAMES.ordinary.iter(), 0..=0);
    let mut cases = match function {
        Function::NextPlayer => each(ordinary, 0..=2),
        Function::IsMove => each(ordinary.step_by(2), 0..=8),
        Function::MakeMove => each(ordinary.step_by(2), 1..=7),
        Function::HasWinner => {
            each(ordinary.chain(&GAMES.lines).chain(&GAMES.almost_lines).chain(&GAMES.calm), none)
        }
        Function::EvalState => each(ordinary.chain(&GAMES.lines), none),
        Function::State => each(
            ordinary
                .chain(&GAMES.almost_lines)
                .chain(squares().iter().flat_map(|square| &square.games)),
            none,
        ),
        Function::BestMove | Function::AlphaBeta => searches(function),
        Function::Finished => each(ordinary.chain(&GAMES.calm), none),
        _ => each(ordinary, none),
    };
    cases.retain(|case| case.is_fair_to(function));
    cases.sort_by_key(|case| case.game.moves().len());
    if matches!(function, Function::BestMove | Function::AlphaBeta) {
        // A win that a shallow search misses is the easiest failure to understand.
        let can_win =
            |case: &Case| case.game.position().moves().any(|(_, next)| next.winner().is_some());
        cases.sort_by_key(|case| (case.argument, !can_win(case)));
    }

    // Deep searches are too slow under the sanitizer, which sees them only near the end of a game.
    let is_deep = |case: &Case| {
        let plies = case.argument + u32::from(function == Function::BestMove);
        matches!(function, Function::BestMove | Function::AlphaBeta)
            && plies > 2
            && case.game.moves().len() < 38
    };
    let again = |variant, step| {
        cases.iter().step_by(step).map(move |case| Case { variant, ..case.clone() })
    };
    let is_cheap = matches!(
        function,
        Function::NextPlayer | Function::IsMove | Function::HasWinner | Function::Finished
    );
    let zeros =
        again(Variant::UnsetIs0, if is_cheap { 1 } else { 5 }).filter(|case| !is_deep(case));
    let ones = again(Variant::UnsetIs1, 1)
        .enumerate()
        .filter(|(i, case)| is_cheap || is_deep(case) || i % 5 == 0);
    let sanitized = cases.iter().filter(|case| !is_deep(case)).cloned();
    sanitized.chain(zeros).chain(ones.map(|(_, case)| case)).collect()
}

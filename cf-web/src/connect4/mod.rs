//! The page's questions about Connect Four.

mod shapes;

use cf_core::notation::{Layout, Numbering, Setup};
use cf_core::play::{Advice, Difficulty, Level, Match, Puzzle, Review, Verdict};
use cf_core::{Book, Game, Player, Query, Size, Solver, TableError};
use cf_formats::Remedy;
use cf_formats::connect4::{ConnectFour, Settings, Symbol};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Answer;

/// Small enough for a phone. With the book, a larger table gains little.
const TABLE_MEGABYTES: usize = 16;

#[derive(Deserialize)]
pub struct Question {
    /// Such as `8x7`. Without it, a drawn board may show its own.
    size: Option<String>,
    connect: String,
    /// Any position that `solve` reads.
    moves: String,
    #[serde(default)]
    reading: Reading,
    ask: Ask,
}

/// The fields under a pasted position. They are the flags of `solve`, and empty where not set.
#[derive(Default, Deserialize)]
struct Reading {
    numbering: String,
    layout: String,
    empty: String,
    first: String,
}

fn field_for(remedy: Remedy) -> Option<String> {
    match remedy {
        Remedy::ZeroBased => Some("“Columns count: from 0”".to_owned()),
        Remedy::OneBased => Some("“Columns count: from 1”".to_owned()),
        Remedy::Layout(name) => Some(format!("“Order of cells: {name}”")),
        Remedy::Empty(symbol) => Some(format!("“Empty cell: {symbol}”")),
        Remedy::First(symbol) => Some(format!("“Moved first: {symbol}”")),
        Remedy::Size | Remedy::Columns => None,
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Ask {
    View {},
    Undo { computer: u8 },
    Choose { level: String, seed: u32 },
    Hint {},
    Advice {},
    Line {},
    Review {},
    Judge {},
    NewPuzzle { difficulty: String, seed: u32 },
    Puzzle {},
}

#[derive(Default)]
pub struct Engine {
    /// The page's own thread asks only about the rules, and so never makes one.
    solver: Option<Solver>,
    has_book: bool,
}

impl Question {
    /// The game, and a note if its moves were made up.
    fn game(&self) -> Result<(Game, Option<&'static str>), Box<dyn std::error::Error>> {
        let size = self.size.as_deref().map_or(Ok(Size::STANDARD), str::parse)?;
        let Reading { numbering, layout, empty, first } = &self.reading;
        let symbol = |text: &str| (!text.trim().is_empty()).then(|| Symbol::of(text));
        let settings = Settings {
            size: size.with_connect(self.connect.parse().unwrap_or(0))?,
            is_size_stated: self.size.is_some(),
            numbering: [("0", Numbering::FromZero), ("1", Numbering::FromOne)]
                .into_iter()
                .find(|(first, _)| first == numbering)
                .map(|(_, numbering)| numbering),
            layout: Layout::named(layout),
            empty: symbol(empty),
            first: symbol(first),
            ..Settings::default()
        };
        let setup = ConnectFour { settings, lists: None }
            .one(&self.moves)
            .map_err(|fault| fault.advised(field_for))?;
        let game = setup.to_game().ok_or("no order of moves was found that reaches this board")?;
        let note = matches!(setup, Setup::Board(_))
            .then_some("a board does not show the order of its moves, so one was chosen");
        Ok((game, note))
    }
}

impl Engine {
    fn take_solver(&mut self) -> Result<Solver, TableError> {
        self.solver.take().map_or_else(|| Solver::new(TABLE_MEGABYTES), Ok)
    }

    fn query(&mut self) -> Result<Query<'_>, TableError> {
        let solver = self.take_solver()?;
        let query = self.solver.insert(solver).query();
        Ok(if self.has_book { query } else { query.allow_estimates() })
    }

    pub fn open_book(&mut self, file: Vec<u8>) -> Answer {
        let book = Book::try_from(file)?;
        (self.solver, self.has_book) = (Some(self.take_solver()?.with_book(Some(book))), true);
        Ok(Value::Null)
    }

    pub fn answer(&mut self, question: Question) -> Answer {
        let (game, note) = question.game()?;
        let (position, size) = (game.position(), game.position().size());
        Ok(match question.ask {
            Ask::View {} => shapes::view(&game, note),
            Ask::Undo { computer } => {
                let computer =
                    [Player::One, Player::Two].into_iter().find(|side| side.number() == computer);
                let mut played = Match::new(Game::new(size), computer, Level::One, 0);
                game.moves().iter().try_for_each(|&column| played.play(column))?;
                json!(played.undo().then(|| shapes::names(played.game().moves(), size)))
            }
            Ask::Choose { level, seed } => {
                json!(
                    level
                        .parse::<Level>()?
                        .choose(position, self.query()?, seed.into())?
                        .map(|chosen| shapes::chosen(chosen, size))
                )
            }
            Ask::Hint {} => json!(
                Advice::hint(position, self.query()?)?.map(|chosen| shapes::chosen(chosen, size))
            ),
            Ask::Advice {} => shapes::advice(&Advice::on(position, self.query()?)?, position),
            Ask::Line {} => {
                json!(
                    Advice::best_line(position, self.query()?)
                        .map(|line| shapes::names(&line, size))
                )
            }
            Ask::Review {} => shapes::review(&Review::of(&game, self.query()?, || ())?),
            Ask::Judge {} => {
                let verdict = Verdict::on_last_move(&game, self.query()?)?;
                json!(verdict.as_ref().map(shapes::verdict))
            }
            Ask::NewPuzzle { difficulty, seed } => {
                let found = Difficulty::ALL.iter().find(|known| known.name() == difficulty);
                let &difficulty = found.ok_or("a difficulty is easy, medium, hard or expert")?;
                shapes::puzzle(&Puzzle::new(difficulty, seed.into(), self.query()?)?)
            }
            Ask::Puzzle {} => {
                let found = Puzzle::after(&game, self.query()?)?;
                shapes::puzzle(
                    &found
                        .ok_or("this position is no puzzle, which has exactly one winning move")?,
                )
            }
        })
    }
}

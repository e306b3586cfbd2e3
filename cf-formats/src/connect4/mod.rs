//! Connect Four positions.

mod cells;
mod columns;
mod drawing;
mod one_line;
mod plain;
mod shapes;

use cf_core::notation::{self, Item, Numbering, ParseError, Reader, Setup};
use cf_core::{Game, Position};
use serde_json::Value;

use crate::record::{Event, Out, Planned, Reading, Record};
use crate::{Advice, Dialect, Error, Options, Problem};
use plain::Plain;

pub struct ConnectFour<'a> {
    numbering: Numbering,
    /// The symbol of the player who moved first.
    first: Option<String>,
    score: &'a dyn Fn(&Position) -> Option<i32>,
    plain: Plain,
}

fn problem(error: &ParseError, text: &str) -> Problem {
    // A board with a slip has zeros too, and must not be taken for a game.
    // A lone 0 is what pandas writes above a column without a name.
    let may_help = error.suggests_zero_based()
        && text.trim() != "0"
        && notation::parse_moves(text, Numbering::FromZero).is_some();
    Problem { cause: error.to_string(), advice: may_help.then_some(Advice::ZeroBased) }
}

fn wrong_size(width: usize, height: usize) -> Problem {
    Problem::new(format!("a board has 7 columns and 6 rows, but this has {width} and {height}"))
        .with(Advice::Size)
}

impl<'a> ConnectFour<'a> {
    /// `score` tells the score after one move, if it can. That decides a first line such as `7 2`.
    pub fn new(
        numbering: Numbering,
        first: Option<&str>,
        score: &'a dyn Fn(&Position) -> Option<i32>,
    ) -> Self {
        Self {
            numbering,
            first: first.map(cells::symbol),
            score,
            plain: Plain::new(Some(Reader::new(numbering))),
        }
    }

    /// The one position in an argument or a cell. There `7 2` is two moves, and no text at all is
    /// the empty board.
    pub fn one(&self, text: &str) -> Reading<Setup> {
        if text.len() < 6 || text.bytes().all(|byte| (b'3'..=b'7').contains(&byte)) {
            return self.moves(text);
        }
        let mut events = Vec::new();
        let mut sink = |record: Record<Setup>| {
            events.push(record.event);
            Ok(())
        };
        let mut this = Self { first: self.first.clone(), plain: Plain::new(None), ..*self };
        let (options, out) = (&Options::default(), &mut Out::new(&mut sink));
        let read = (1..)
            .zip(text.lines())
            .try_for_each(|(number, line)| this.take_line(number, line, options, out));
        read.and_then(|()| this.end(options, out))
            .map_err(|error| Problem::new(error.to_string()))?;
        let (mut found, mut note) = (None, None);
        for event in events {
            match event {
                Event::Bad(problem) => return Err(problem),
                Event::Position(_) if found.is_some() => {
                    return Err(Problem::new("there is more than one position"));
                }
                Event::Position(setup) => found = Some(setup),
                Event::Note(problem) => note = Some(problem),
                Event::Header(_) => {}
            }
        }
        match found {
            None if text.contains(|c: char| !c.is_whitespace()) => {
                Err(Problem::new("the position is missing"))
            }
            found => Ok((found.unwrap_or(Setup::Moves(Game::default())), note)),
        }
    }
}

impl Dialect for ConnectFour<'_> {
    type Position = Setup;
    type Plan = columns::Plan;

    fn is_title(&self, line: &str) -> bool {
        !self.is_board(line)
            && Reader::new(self.numbering).read(0, line).any(|(_, item)| item == Item::Title)
            || line.starts_with(',')
                && line.contains(char::is_alphabetic)
                && notation::parse_moves(line, self.numbering).is_none()
                && !self.is_board(line)
    }

    fn is_header(&self, names: &[String]) -> bool {
        // A whole game in squares names every cell too.
        !names.is_empty()
            && columns::is_header(names)
            && notation::parse_moves(&names.join(" "), self.numbering).is_none()
    }

    fn plan(
        &self,
        names: &[String],
        row: &[String],
        chosen: &[usize],
        must: bool,
    ) -> Planned<Self::Plan> {
        self.choose(names, row, chosen, must)
    }

    fn row(&self, plan: &Self::Plan, cells: &[String], width: usize) -> Reading<Setup> {
        self.in_row(plan, cells, width)
    }

    fn value(&self, value: &Value) -> Option<Reading<Setup>> {
        self.shaped(value)
    }

    fn title(&mut self, line: u64, text: &str, out: &mut Out<Setup>) -> Result<(), Error> {
        // A header such as `moves score` tells the reader that each line ends in a score.
        self.plain.reader = Some(Reader::new(self.numbering));
        let is_known = self
            .plain
            .reader
            .iter_mut()
            .flat_map(|reader| reader.read(line, text))
            .all(|(_, item)| item == Item::Title);
        if !is_known {
            self.plain.reader = Some(Reader::new(self.numbering));
        }
        out.title(line, "skipped as a title")
    }

    fn plain(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        out: &mut Out<Setup>,
    ) -> Result<(), Error> {
        self.take_line(line, text, options, out)
    }

    fn finish(&mut self, options: &Options, out: &mut Out<Setup>) -> Result<(), Error> {
        self.end(options, out)
    }
}

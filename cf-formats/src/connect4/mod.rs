//! Connect Four positions.

mod cells;
mod columns;
mod drawing;
mod kaggle;
mod one_line;
mod plain;
mod shapes;
mod stated;

use cf_core::notation::{Item, Numbering, ParseError, Reader, Setup, parse_moves};
use cf_core::{Game, Position, Size};
use serde_json::Value;

use crate::record::{Event, Out, Planned, Reading, Record, quoted};
use crate::{Advice, Dialect, Error, Options, Problem, json, table};
use cells::Cells;
use plain::Plain;
use stated::SizeColumns;

pub struct ConnectFour<'a> {
    size: Size,
    /// Whether a board that shows another size is an error.
    is_size_chosen: bool,
    numbering: Numbering,
    /// The symbol of the player who moved first.
    first: Option<String>,
    score: &'a dyn Fn(&Position) -> Option<i32>,
    plain: Plain,
}

impl<'a> ConnectFour<'a> {
    /// `score` tells the score after one move, if it can. That decides a first line such as `7 2`.
    pub fn new(
        numbering: Numbering,
        first: Option<&str>,
        score: &'a dyn Fn(&Position) -> Option<i32>,
    ) -> Self {
        Self {
            size: Size::STANDARD,
            is_size_chosen: false,
            numbering,
            first: first.map(cells::symbol),
            score,
            plain: Plain::new(Some(Reader::new(Size::STANDARD, numbering))),
        }
    }

    /// The same for another board. Unless its columns and rows are `chosen`, a drawn or nested
    /// board may show others.
    #[must_use]
    pub fn on(self, size: Size, chosen: bool) -> Self {
        Self {
            size,
            is_size_chosen: chosen,
            plain: Plain::new(Some(Reader::new(size, self.numbering))),
            ..self
        }
    }

    /// A reader for one position, which knows nothing of the lines so far.
    fn apart(&self) -> Self {
        Self { first: self.first.clone(), plain: Plain::new(None), ..*self }
    }

    /// A reader for a record that states its size, which wins over the one that was chosen.
    fn for_stated(&self, size: Size) -> Self {
        Self { size, is_size_chosen: self.is_size_chosen || size != self.size, ..self.apart() }
    }

    fn game(&self, text: &str, numbering: Numbering) -> Option<Game> {
        parse_moves(text, self.size, numbering)
    }

    fn problem(&self, error: &ParseError, text: &str) -> Problem {
        // A board with a slip has zeros too, and must not be taken for a game. A lone 0 is what
        // pandas writes above a column without a name.
        let may_help = error.suggests_zero_based()
            && text.trim() != "0"
            && self.game(text, Numbering::FromZero).is_some();
        if error.suggests_zero_based() && !may_help {
            let symbols: Vec<_> = one_line::words(text).map(cells::symbol).collect();
            let are_cells = symbols.iter().all(|symbol| cells::is_usual(symbol))
                && (self.size.width() + 2..self.size.cells()).contains(&symbols.len());
            if are_cells {
                return cells::wrong_count(symbols.len(), self.size);
            }
        }
        Problem { cause: error.to_string(), advice: may_help.then_some(Advice::ZeroBased) }
    }

    /// The size of a board that shows so many columns and rows.
    fn shown_size(&self, width: usize, height: usize) -> Result<Size, Problem> {
        match Size::new(width, height, self.size.connect()) {
            Ok(size) if size == self.size || !self.is_size_chosen => Ok(size),
            Err(limits) if !self.is_size_chosen => {
                Err(Problem::new(format!("this board is {width}x{height}, but {limits}")))
            }
            _ => Err(Problem::new(format!(
                "a board has {} columns and {} rows, but this has {width} and {height}",
                self.size.width(),
                self.size.height()
            ))),
        }
    }

    /// Adds a note to a position that is on another board than expected.
    fn with_size_noted(&self, (setup, note): (Setup, Option<Problem>)) -> (Setup, Option<Problem>) {
        let size = setup.position().size();
        let own = (size != self.size).then(|| format!("this board is {size}"));
        let note = match (own, note) {
            (Some(own), Some(note)) => {
                Some(Problem { cause: format!("{own}, and {note}"), ..note })
            }
            (own, note) => own.map(Problem::new).or(note),
        };
        (setup, note)
    }

    fn board(&self, cells: Result<Cells, Problem>) -> Reading<Setup> {
        cells?.position(self.first.as_deref()).map(|read| self.with_size_noted(read))
    }

    /// The one position in an argument or a cell. There `7 2` is two moves, and no text at all is
    /// the empty board.
    pub fn one(&self, text: &str) -> Reading<Setup> {
        if text.len() < 6 || text.bytes().all(|byte| (b'3'..=b'7').contains(&byte)) {
            return self.moves(text);
        }
        let (mut this, options) = (self.apart(), &Options::default());
        let found = Self::at_most_one(|out| {
            (1..)
                .zip(text.lines())
                .try_for_each(|(number, line)| this.take_line(number, line, options, out))?;
            this.end(options, out)
        })?;
        match found {
            None if text.contains(|c: char| !c.is_whitespace()) => Err(missing()),
            found => Ok(found.unwrap_or((Setup::Moves(Game::new(self.size)), None))),
        }
    }

    /// The one position in a program's own data: a list of moves, a board or a record.
    pub fn one_value(&self, value: &Value) -> Reading<Setup> {
        if value.is_object() {
            let found =
                Self::at_most_one(|out| json::put(1, value, self, &Options::default(), out));
            return found?.ok_or_else(missing);
        }
        let text = || quoted(&value.to_string());
        self.shaped(value).unwrap_or_else(|| {
            Err(Problem::new(format!("{} is neither a list of columns nor a board", text())))
        })
    }

    fn at_most_one(
        read: impl FnOnce(&mut Out<Setup>) -> Result<(), Error>,
    ) -> Result<Option<(Setup, Option<Problem>)>, Problem> {
        let mut events = Vec::new();
        let mut sink = |record: Record<Setup>| {
            events.push(record.event);
            Ok(())
        };
        read(&mut Out::new(&mut sink)).map_err(|error| Problem::new(error.to_string()))?;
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
        Ok(found.map(|setup| (setup, note)))
    }
}

fn missing() -> Problem {
    Problem::new("the position is missing")
}

impl Dialect for ConnectFour<'_> {
    type Position = Setup;
    type Plan = (columns::Plan, SizeColumns);

    fn is_title(&self, line: &str) -> bool {
        !self.is_board(line)
            && Reader::new(self.size, self.numbering)
                .read(0, line)
                .any(|(_, item)| item == Item::Title)
            || line.starts_with(',')
                && line.contains(char::is_alphabetic)
                && self.game(line, self.numbering).is_none()
                && !self.is_board(line)
    }

    fn is_header(&self, names: &[String]) -> bool {
        // A whole game in squares names every cell too.
        !names.is_empty()
            && columns::is_header(names, self.size)
            && self.game(&names.join(" "), self.numbering).is_none()
    }

    fn plan(
        &self,
        names: &[String],
        row: &[String],
        chosen: &[usize],
        must: bool,
    ) -> Planned<Self::Plan> {
        let sizes = SizeColumns::among(names);
        // A size beyond the limits is that row's error, and no reason to refuse the others.
        let own = self.for_stated(sizes.in_row(row, self.size).unwrap_or(self.size));
        Ok(own.choose(names, row, chosen, must)?.map(|(plan, note)| ((plan, sizes), note)))
    }

    fn row(&self, (plan, sizes): &Self::Plan, cells: &[String], width: usize) -> Reading<Setup> {
        match sizes.in_row(cells, self.size)? {
            size if size == self.size => self.in_row(plan, cells, width),
            // The cells that state the size may have slipped.
            _ if cells.len() != width => Err(table::wrong_width(cells.len(), width)),
            size => {
                let read = self.for_stated(size).in_row(plan, cells, width);
                read.map(|read| self.with_size_noted(read))
            }
        }
    }

    fn value(&self, value: &Value) -> Option<Reading<Setup>> {
        self.shaped(value)
    }

    fn title(&mut self, line: u64, text: &str, out: &mut Out<Setup>) -> Result<(), Error> {
        // A header such as `moves score` tells the reader that each line ends in a score.
        self.plain.reader = Some(Reader::new(self.size, self.numbering));
        let is_known = self
            .plain
            .reader
            .iter_mut()
            .flat_map(|reader| reader.read(line, text))
            .all(|(_, item)| item == Item::Title);
        if !is_known {
            self.plain.reader = Some(Reader::new(self.size, self.numbering));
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

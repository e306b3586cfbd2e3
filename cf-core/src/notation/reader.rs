//! A file of positions, line by line.

use super::boards::{self, DrawnLine};
use super::columns::{Columns, Numbering};
use super::error::{Cause, ParseError};
use super::header::Header;
use super::line::{self, Scores};
use super::setup::Setup;
use super::tokens;
use crate::rules::Size;

/// What a line, or the lines of a drawn board, turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A position.
    Position(Setup),
    /// A title or header above the first position.
    Title,
    /// Something that should have been a position.
    Bad(ParseError),
}

/// Reads the positions of one file in constant memory.
#[derive(Debug)]
pub struct Reader {
    columns: Columns,
    scores: Scores,
    header: Header,
    titles_allowed: bool,
    /// The first line number and the lines so far of a drawn board.
    drawing: Option<(u64, Vec<Result<DrawnLine, Cause>>)>,
    after_drawing: bool,
}

fn item(setup: Result<Setup, Cause>) -> Item {
    setup.map_or_else(|cause| Item::Bad(cause.into()), Item::Position)
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// The line from its first bar on, if it belongs to a drawn board.
pub(super) fn as_drawn(line: &str) -> Option<&str> {
    Some(line.trim_start_matches([' ', '\t', '"', '\u{feff}'])).filter(|rest| rest.starts_with('|'))
}

/// Whether a line is blank or numbers the columns of a drawn board. Those numbers are told from
/// moves by the indent that lines them up with the board.
pub(super) fn is_filler(line: &str, size: Size) -> bool {
    tokens::is_blank(line)
        || line.strip_prefix(' ').is_some_and(|line| is_legend(line.trim_end(), size))
}

fn is_legend(line: &str, size: Size) -> bool {
    line.bytes().eq(size.columns().flat_map(|column| [b' ', size.label(column) as u8]).skip(1))
}

impl Reader {
    /// A reader at the start of a file.
    pub fn new(size: Size, numbering: Numbering) -> Self {
        Self {
            columns: Columns { size, numbering },
            scores: Scores::Unknown,
            header: Header::default(),
            titles_allowed: true,
            drawing: None,
            after_drawing: false,
        }
    }

    pub(super) fn for_argument(size: Size, numbering: Numbering) -> Self {
        Self { scores: Scores::Absent, titles_allowed: false, ..Self::new(size, numbering) }
    }

    /// Takes the next line, and gives what it completes, each with the line where it began.
    pub fn read(&mut self, number: u64, line: &str) -> impl Iterator<Item = (u64, Item)> + use<> {
        let line = without_comment(line);
        let items = if let Some(drawn) = as_drawn(line) {
            [self.read_drawn(number, drawn), None]
        } else {
            [self.finish(), self.read_single(line).map(|item| (number, item))]
        };
        items.into_iter().flatten()
    }

    /// Ends the file, and reports a drawn board that was cut short.
    pub fn finish(&mut self) -> Option<(u64, Item)> {
        let (start, lines) = self.drawing.take()?;
        let lines = lines.into_iter().collect::<Result<Vec<_>, _>>();
        let position = lines.and_then(|lines| boards::drawn(&lines, self.columns.size));
        Some((start, item(position.map(Setup::Board))))
    }

    fn read_drawn(&mut self, number: u64, line: &str) -> Option<(u64, Item)> {
        (self.titles_allowed, self.after_drawing) = (false, true);
        let (_, lines) = self.drawing.get_or_insert((number, Vec::new()));
        lines.push(boards::drawn_line(line, self.columns.size));
        if lines.len() == self.columns.size.height() { self.finish() } else { None }
    }

    fn read_single(&mut self, line: &str) -> Option<Item> {
        // The games print the columns' numbers under the board.
        let follows_drawing = std::mem::take(&mut self.after_drawing);
        let size = self.columns.size;
        if is_filler(line, size) || (follows_drawing && is_legend(line.trim(), size)) {
            return None;
        }
        if self.titles_allowed
            && let Some(header) = Header::read(line, size)
        {
            self.header = header;
            self.scores = if header.has_score { Scores::Declared } else { Scores::Unknown };
            return Some(Item::Title);
        }
        self.titles_allowed = false;
        if self.header.lacks_position(line) {
            return Some(item(Err(Cause::Missing)));
        }
        let parsed = line::parse(self.header.skip_leading(line), self.columns, self.scores);
        Some(item(parsed.map(|(setup, has_answer)| {
            if self.scores != Scores::Declared {
                self.scores = if has_answer { Scores::Present } else { Scores::Absent };
            }
            setup
        })))
    }
}

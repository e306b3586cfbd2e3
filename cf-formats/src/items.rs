//! The rest of a file, cut into the rows, lines, drawn boards and values that hold positions.

use crate::dialect::{Dialect, Drawn, Options, Within};
use crate::fault::{Error, Fault, Note, quoted};
use crate::form::{self, Table};
use crate::prose::{is_filler, is_rule};
use crate::rows::Row;
use crate::text::{MAX_LINE, Need, Text};
use crate::values;

/// Its first line, what it holds, and the row if that is kept.
pub type Item<T> = (u64, Content<T>, Option<Box<Row>>);

pub enum Content<T> {
    One(Result<T, Fault>),
    /// A record or a list, which may hold any number of positions.
    Value(String),
    Skipped(Note),
}

type Taken<D> = Result<Option<Content<<D as Dialect>::Draft>>, Error>;

pub struct Items<'a, D: Dialect> {
    pub text: Text<'a>,
    pub table: Option<Table<D::Plan>>,
    pub dialect: &'a D,
    pub options: &'a Options,
    pub within: Within,
}

impl<D: Dialect> Items<'_, D> {
    /// The next item, or `None` at the end, and also if it is not needed enough to wait for it.
    pub fn next(&mut self, need: Need) -> Result<Option<Item<D::Draft>>, Error> {
        if let Some(Table { header, rows, plan }) = &mut self.table {
            let Some(mut row) = rows.next(&mut self.text, need)? else { return Ok(None) };
            row.unpad(header.cells.len());
            let draft =
                row.excess.clone().map_or_else(|| self.dialect.row(plan, &row.texts()), Err);
            let excuse = draft.is_err().then(|| row.excuse(header)).flatten();
            let content = excuse.map_or(Content::One(draft), Content::Skipped);
            return Ok(Some((row.line, content, self.options.keep_cells.then(|| row.into()))));
        }
        while self.text.may_read(need) {
            let (next, line) = (self.text.peek()?, self.text.place.line);
            let content = match next {
                _ if self.text.place.is_in_long_list => self.in_long_list(next, line)?,
                None => break,
                Some(_) => match values::ahead(&mut self.text)? {
                    Some(start) => self.value(start)?,
                    None => self.line()?,
                },
            };
            if let Some(content) = content {
                return Ok(Some((line, content, None)));
            }
        }
        Ok(None)
    }

    /// Takes one value of a list that is too long to hold, or else one byte around them.
    fn in_long_list(&mut self, next: Option<u8>, line: u64) -> Taken<D> {
        match next.ok_or(Fault::OpenBracket(line).at(line))? {
            b'[' | b'{' | b'(' | b'"' | b'\'' => {
                let found = values::take(&mut self.text, false)?.transpose();
                let range = found.map_err(|fault| fault.at(line))?;
                return Ok(range.map(|range| Content::Value(self.text.str(range).into_owned())));
            }
            byte @ (b']' | b',' | b' ' | b'\t' | b'\r' | b'\n') => self.text.skip(byte),
            byte => {
                return Err(Fault::OutOfPlace(quoted(&byte.escape_ascii().to_string())).at(line));
            }
        }
        self.text.place.is_in_long_list = next != Some(b']');
        Ok(None)
    }

    /// Takes a value in brackets with the rest of its last line.
    fn value(&mut self, offset: usize) -> Taken<D> {
        let start = self.text.place;
        (self.text.place.offset, self.text.place.drawn_width) = (offset, None);
        let found = values::take(&mut self.text, true)?;
        self.text.place.is_in_long_list = found.is_none();
        let value = match found {
            Some(Ok(range)) => self.text.str(range).into_owned(),
            found => return Ok(found.and_then(Result::err).map(|fault| Content::One(Err(fault)))),
        };
        // A list without another inside may be a row of a drawn board, or have an answer after it.
        let is_flat = value.starts_with('[') && !value[1..].contains(['[', '{']);
        if is_flat && self.text.place.line == start.line && value.len() <= MAX_LINE {
            self.text.place = start;
            return self.line();
        }
        let rest = self.text.line()?.transpose().and_then(|rest| match rest.unwrap_or_default() {
            rest if !rest.contains(['[', ']', '{', '}']) || is_filler(&rest) => Ok(()),
            rest => Err(Fault::OutOfPlace(quoted(rest.trim()))),
        });
        Ok(Some(rest.map_or_else(|fault| Content::One(Err(fault)), |()| Content::Value(value))))
    }

    fn line(&mut self) -> Taken<D> {
        let line = match self.text.line()? {
            Some(Ok(line)) if !is_filler(&line) && self.options.columns.is_empty() => line,
            Some(Ok(line)) if !is_filler(&line) => {
                return Ok(Some(Content::One(Err(Fault::NoTable))));
            }
            other => {
                self.text.place.drawn_width = None;
                return Ok(other.and_then(Result::err).map(|fault| Content::One(Err(fault))));
            }
        };
        let draft = match self.dialect.drawn(&line, &mut self.text)? {
            Drawn::Board(draft) => return Ok(Some(Content::One(draft))),
            Drawn::Frame => return Ok(None),
            Drawn::Nothing => self.dialect.text(&line, self.within),
        };
        // Read as plain lines, the rows of a table would have their ids solved.
        let is_header = || form::is_header(&line, self.dialect);
        Ok(match draft {
            Some(Err(_)) if is_rule(&line) => None,
            Some(Err(_)) if is_header() => Some(Content::One(Err(Fault::SecondForm))),
            Some(draft) => Some(Content::One(draft)),
            None => Some(Content::Value(line)),
        })
    }
}

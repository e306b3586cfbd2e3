//! Deciding a file's form: JSON, a table with a header, or plain text.

use std::io::{self, Read};

use serde_json::Value;

use crate::record::{Out, Planned, Reading};
use crate::table::{self, Heading};
use crate::{Advice, Error, Line, Lines, Problem, Record, json};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The columns or keys that hold the position. Without any, their names decide.
    pub columns: Vec<String>,
    /// Whether each row of a table comes with its cells. Any other form is then refused.
    pub keep_cells: bool,
}

/// What is particular to one game.
pub trait Dialect {
    type Position: PartialEq;
    /// How a row's cells make a position.
    type Plan;

    /// Whether a line above the first position is words, and so cannot be a mistyped position.
    fn is_title(&self, line: &str) -> bool;
    /// Whether these fields name the columns of a table, though the line is no title.
    fn is_header(&self, names: &[String]) -> bool;
    /// How a table is read, from its names and its first row. `None` leaves it to plain text.
    fn plan(
        &self,
        names: &[String],
        row: &[String],
        chosen: &[usize],
        must: bool,
    ) -> Planned<Self::Plan>;
    /// The position in a row. `width` is the header's, from which a row may differ.
    fn row(&self, plan: &Self::Plan, cells: &[String], width: usize) -> Reading<Self::Position>;
    /// The position in a JSON value, or `None` if it is not one by its shape alone.
    fn value(&self, value: &Value) -> Option<Reading<Self::Position>>;
    /// Takes a title, which may still say something about the lines below it.
    fn title(&mut self, line: u64, text: &str, out: &mut Out<Self::Position>) -> Result<(), Error>;
    /// Takes the next line of plain text.
    fn plain(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        out: &mut Out<Self::Position>,
    ) -> Result<(), Error>;
    /// Ends whatever spans several lines.
    fn finish(&mut self, options: &Options, out: &mut Out<Self::Position>) -> Result<(), Error>;
}

/// Hands each record of a file to `sink`, as soon as it is complete. It never waits for input
/// beyond that, so another program can converse line by line.
pub fn read<D: Dialect>(
    input: impl Read,
    mut dialect: D,
    options: &Options,
    mut sink: impl FnMut(Record<D::Position>) -> io::Result<()>,
) -> Result<(), Error> {
    let (mut lines, out) = (Lines::new(input), &mut Out::new(&mut sink));
    let opening = lines.opening()?;
    refuse_binary(&opening)?;
    let not_a_table = || {
        Error::Refused(Problem::new("this is no table with a header, so no column can be added"))
    };
    if json::is_document(&opening) {
        return if options.keep_cells {
            Err(not_a_table())
        } else {
            json::read(lines, &dialect, options, out)
        };
    }
    let mut above = None;
    loop {
        match top(above.take(), &mut lines, &mut dialect, options, out)? {
            Top::Table(table) => return table.read(lines, &dialect, options, out),
            Top::Plain(_) if options.keep_cells => return Err(not_a_table()),
            Top::Plain(first) => above = plain(first, &mut lines, &mut dialect, options, out)?,
        }
        if above.is_none() {
            break;
        }
    }
    if out.has_title && out.positions + out.bad_lines == 0 {
        return Err(Error::Refused(Problem::new("no position was found")));
    }
    Ok(())
}

/// Reads plain text to its end, or up to a header that has only bad lines above it.
fn plain<D: Dialect>(
    first: Option<Line>,
    lines: &mut Lines,
    dialect: &mut D,
    options: &Options,
    out: &mut Out<D::Position>,
) -> Result<Option<Heading>, Error> {
    let is_json = |line: &Line| {
        line.text.as_ref().is_ok_and(|text| text.trim_start().starts_with(['{', '[']))
    };
    if !options.columns.is_empty() && first.as_ref().is_some_and(|line| !is_json(line)) {
        return Err(Error::Refused(Problem::new(
            "columns were chosen, but this file has no header with those names",
        )));
    }
    for line in first.map(Ok).into_iter().chain(lines) {
        let Line { number, text } = line?;
        let text = match text {
            Ok(text) => text,
            Err(error) => {
                dialect.finish(options, out)?;
                out.put(number, Err(Problem::new(error.to_string())))?;
                continue;
            }
        };
        let bad_lines = out.bad_lines;
        if out.positions == 0
            && bad_lines > 0
            && let Some(header) = Heading::of_table(number, &text, dialect)
        {
            return dialect.finish(options, out).map(|()| Some(header));
        }
        dialect.plain(number, &text, options, out)?;
        // Read as plain lines, its rows would have their ids solved.
        if out.bad_lines > bad_lines && Heading::of_table(number, &text, dialect).is_some() {
            return Err(Error::at(
                number,
                "a table starts here, but a file has one form; give it a file of its own",
            ));
        }
    }
    dialect.finish(options, out).map(|()| None)
}

pub fn refuse_binary(opening: &[u8]) -> Result<(), Error> {
    let odd = opening.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if opening.contains(&0) || opening.starts_with(b"%PDF") || odd > 2 + opening.len() / 50 {
        let cause = "this is a binary file, such as an archive or a workbook; unpack it, or save it as CSV in UTF-8";
        return Err(Error::Refused(Problem::new(cause)));
    }
    Ok(())
}

enum Top<P> {
    Table(table::Table<P>),
    /// With its first line.
    Plain(Option<Line>),
}

/// Reads down to the first position. Only the line after a line of words shows whether that was a
/// title or a table's header.
fn top<D: Dialect>(
    mut heading: Option<Heading>,
    lines: &mut Lines,
    dialect: &mut D,
    options: &Options,
    out: &mut Out<D::Position>,
) -> Result<Top<D::Plan>, Error> {
    loop {
        let line = lines.next().transpose()?;
        let Some(Line { number, text: Ok(text) }) = &line else {
            heading.map_or(Ok(()), |heading| heading.skip_as_title(dialect, out))?;
            return Ok(Top::Plain(line));
        };
        if text.trim_start().to_ascii_lowercase().starts_with("@relation")
            || (text.starts_with('%') && heading.is_none())
        {
            heading = text.starts_with('@').then(|| Heading::of_arff(lines)).transpose()?;
            continue;
        }
        if table::is_filler(text)
            && !heading.as_ref().is_some_and(|above| above.header.is_row_with_hash(text))
        {
            // numpy writes its header as a comment.
            heading = heading.or_else(|| Heading::in_comment(*number, text, dialect));
            continue;
        }
        let this = Heading::of(*number, text, dialect, options);
        if let Some(above) = heading.take() {
            if !this.as_ref().is_some_and(|this| this.replaces(&above, dialect))
                && let Some(table) =
                    above.table(*number, text, dialect, options, out).map_err(advise)?
            {
                return Ok(Top::Table(table));
            }
            above.skip_as_title(dialect, out)?;
        }
        if this.is_none() {
            return Ok(Top::Plain(line));
        }
        heading = this;
    }
}

fn advise(error: Error) -> Error {
    match error {
        Error::Refused(problem) if problem.advice.is_none() => {
            Error::Refused(problem.with(Advice::Columns))
        }
        error => error,
    }
}

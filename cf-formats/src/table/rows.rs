//! The rows under a header, read by the `csv` crate.

use std::io::{self, Read};

use super::{Header, is_filler};
use crate::record::{Event, Out};
use crate::{Dialect, Error, Line, Lines, MAX_LINE, Options, Problem};

pub struct Table<P> {
    pub(super) header: Header,
    pub(super) plan: P,
    /// The first row, which was read to decide the form.
    pub(super) first: (u64, String),
    pub(super) is_arff: bool,
}

fn reader<R: Read>(input: R, delimiter: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(input)
}

fn cells(record: &csv::StringRecord, delimiter: u8) -> Vec<String> {
    // Columns that are lined up have any number of spaces between them.
    record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()).map(str::to_owned).collect()
}

/// The cells of one line.
pub fn split(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line.as_bytes(), delimiter).into_records().next();
    record.and_then(Result::ok).map(|record| cells(&record, delimiter)).unwrap_or_default()
}

/// Gives `csv` one line at a time, so that it never waits for more than its row, and leaves out
/// the lines that are no rows.
struct Feed<'a> {
    lines: Lines<'a>,
    first: Option<Line>,
    rest: io::Cursor<Vec<u8>>,
    header: Header,
    is_arff: bool,
    /// The first line and the size of the row that is being read.
    row: Option<(u64, usize)>,
}

impl Feed<'_> {
    fn is_no_row(&self, text: &str) -> bool {
        let is_rule = self.header.delimiter == b'|' && text.chars().all(|c| "|-:+ ".contains(c));
        (is_filler(text) && !self.header.is_row_with_hash(text))
            || is_rule
            || (self.is_arff && text.starts_with('%'))
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.rest.position() == self.rest.get_ref().len() as u64 {
            let Some(Line { number, text }) =
                self.first.take().map(Ok).or_else(|| self.lines.next()).transpose()?
            else {
                // Every row ends with its line, unless it is inside a quote.
                let unclosed = |(start, _)| {
                    Err(io::Error::other(format!("line {start}: a quote is never closed")))
                };
                return self.row.map_or(Ok(0), unclosed);
            };
            // This cell is no position, so the row gets its message and the others are still read.
            let text = text.unwrap_or_else(|error| error.to_string());
            if self.row.is_some() || !self.is_no_row(&text) {
                let (start, size) = self.row.get_or_insert((number, 0));
                *size += text.len();
                if *size > MAX_LINE {
                    return Err(io::Error::other(format!(
                        "line {start}: a quote is not closed within {MAX_LINE} bytes"
                    )));
                }
                self.rest = io::Cursor::new((text + "\n").into_bytes());
            }
        }
        self.rest.read(buffer)
    }
}

fn why_no_data(cells: &[String], header: &Header) -> Option<&'static str> {
    let trimmed = || cells.iter().map(|cell| cell.trim());
    let is_sum = |cell: &str| {
        ["total", "sum", "summe", "gesamt"].iter().any(|word| cell.eq_ignore_ascii_case(word))
    };
    if trimmed().eq(&header.names) {
        // Files that were joined have that.
        Some("skipped, since it repeats the header")
    } else if cells.len() > 1
        && trimmed().all(|cell| !cell.is_empty() && cell.chars().all(|c| c == '-'))
    {
        Some("skipped, since it has only dashes")
    } else {
        trimmed().next().filter(|cell| is_sum(cell)).map(|_| "skipped as a row of totals")
    }
}

impl<P> Table<P> {
    pub fn read<D: Dialect<Plan = P>>(
        self,
        lines: Lines,
        dialect: &D,
        options: &Options,
        out: &mut Out<D::Position>,
    ) -> Result<(), Error> {
        let Self { header, plan, first: (number, text), is_arff } = self;
        out.send(
            number,
            Event::Header(Header { has_mark: lines.has_mark, ..header.clone() }),
            Vec::new(),
        )?;
        let (delimiter, width, first) =
            (header.delimiter, header.names.len(), Some(Line { number, text: Ok(text) }));
        let feed = Feed { lines, first, rest: io::Cursor::default(), header, is_arff, row: None };
        let (mut rows, mut record) = (reader(feed, delimiter), csv::StringRecord::new());
        while rows.read_record(&mut record).map_err(io::Error::other)? {
            let (line, _) = rows.get_mut().row.take().unwrap_or_default();
            let mut cells = cells(&record, delimiter);
            // A spreadsheet pads its rows to the widest.
            while cells.len() > width && cells.last().is_some_and(|cell| cell.trim().is_empty()) {
                cells.pop();
            }
            if let Some(reason) = why_no_data(&cells, &rows.get_ref().header) {
                out.title(line, reason)?;
                continue;
            }
            if options.keep_cells && cells.iter().any(|cell| cell.contains('\u{fffd}')) {
                out.note_once(
                    line,
                    Problem::new(
                        "this file is not UTF-8, so some letters are written back as \u{fffd}; save it as CSV in UTF-8",
                    ),
                )?;
            }
            let read = dialect.row(&plan, &cells, width);
            out.row(line, read, if options.keep_cells { cells } else { Vec::new() })?;
        }
        Ok(())
    }
}

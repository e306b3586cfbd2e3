//! The rows of a table, split into cells by the `csv_core` crate.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use crate::fault::{Error, Fault, Note};
use crate::literal::MAX_FIELDS;
use crate::names::{Name, is_in};
use crate::prose::{is_filler, is_rule};
use crate::text::{MAX_LINE, MAX_VALUE, Need, Text};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub(crate) line: u64,
    pub(crate) cells: Vec<String>,
    /// The same cells as they stand in the file, with their quotes.
    pub(crate) raw: Vec<Vec<u8>>,
    /// The limit that it is beyond, if any.
    pub(crate) excess: Option<Fault>,
}

impl Row {
    pub(crate) fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).collect()
    }

    /// A spreadsheet pads its rows to the widest.
    pub(crate) fn unpad(&mut self, width: usize) {
        let filled = self.cells.iter().rposition(|cell| !cell.trim().is_empty());
        self.cells.truncate(width.max(filled.map_or(0, |last| last + 1)));
        self.raw.truncate(self.cells.len());
    }

    pub(crate) fn names(&self) -> Vec<Name> {
        self.cells.iter().map(|cell| Name::of(cell)).collect()
    }

    /// Why a row that holds no position is still no error.
    pub(crate) fn excuse(&self, header: &Self) -> Option<Note> {
        let is_dashes =
            |cell: &String| cell.contains('-') && cell.trim_matches([' ', '-']).is_empty();
        let is_sum = is_in(&self.cells.first()?.trim().to_lowercase(), "total sum summe gesamt");
        let totals = (is_sum || self.cells.iter().all(is_dashes)).then_some(Note::Totals);
        // Files that were joined repeat their header.
        if self.cells == header.cells { Some(Note::RepeatedHeader) } else { totals }
    }
}

pub struct Rows {
    parser: csv_core::Reader,
    /// A space stands for any number of them.
    pub delimiter: u8,
    /// There `%` starts a comment.
    is_arff: bool,
    /// The number of columns, if the first is one of ids or names. Then `#12,4453` is a row.
    pub width_with_ids: Option<usize>,
    pub keeps_raw: bool,
}

impl Rows {
    pub fn new(delimiter: u8) -> Self {
        let mut parser = ReaderBuilder::new();
        let parser = parser.delimiter(delimiter).terminator(Terminator::Any(b'\n')).build();
        Self { parser, delimiter, is_arff: false, width_with_ids: None, keeps_raw: true }
    }

    pub fn of_arff() -> Self {
        Self { is_arff: true, ..Self::new(b',') }
    }

    /// The rows that are split at whichever of the usual marks gives most cells in this line.
    /// Spaces count only where nothing else separates, since names may have them too.
    pub fn like(line: &str) -> Self {
        let bare = line.split('"').step_by(2).collect::<Vec<_>>().join("x");
        let filled = |mark: &char| bare.split(*mark).filter(|cell| !cell.trim().is_empty()).count();
        let marks = ['|', ',', ';', '\t'].into_iter().filter(|&mark| bare.contains(mark));
        Self::new(marks.max_by_key(filled).unwrap_or(' ') as u8)
    }

    fn is_row(&self, line: &str) -> bool {
        let is_as_long = || self.width_with_ids == Some(line.split(self.delimiter as char).count());
        let has_hash_id = line.starts_with('#') && !line.starts_with("# ") && is_as_long();
        let is_comment = self.is_arff && line.starts_with('%');
        has_hash_id || !(is_filler(line) || is_rule(line) || is_comment)
    }

    pub fn next(&mut self, text: &mut Text, need: Need) -> Result<Option<Row>, Error> {
        while text.may_read(need) {
            let number = text.place.line;
            let Some(line) = text.line_within(MAX_VALUE)? else { break };
            if self.is_row(&text.str(line.clone())) {
                return self.split(text, number, line).map(Some);
            }
        }
        Ok(None)
    }

    /// The row that starts with a line which has just been taken. A quoted cell may take more lines.
    pub fn split(
        &mut self,
        text: &mut Text,
        at: u64,
        mut line: Range<usize>,
    ) -> Result<Row, Error> {
        let (mut row, mut cell) = (Row { line: at, ..Row::default() }, Vec::new());
        let (start, mut cell_start, mut piece) = (line.start, line.start, [0; 256]);
        self.parser.reset();
        loop {
            let (bytes, mut used) = ([text.bytes(line.clone()), b"\n"].concat(), 0);
            while used < bytes.len() {
                let (result, read, written) = self.parser.read_field(&bytes[used..], &mut piece);
                used += read;
                cell.extend_from_slice(&piece[..written]);
                let ReadFieldResult::Field { record_end } = result else { continue };
                let end = line.start + used - 1;
                self.add(&mut row, &cell, text.bytes(cell_start..end));
                if record_end {
                    let excess =
                        (end - start > MAX_LINE).then_some(Fault::TooLong("row", MAX_LINE));
                    return Ok(Row { excess: excess.or(row.excess.take()), ..row });
                }
                cell.clear();
                cell_start = end + 1;
            }
            let next = text.line_within(MAX_VALUE)?.filter(|next| next.end - start <= MAX_VALUE);
            line = next.ok_or(Fault::OpenQuote.at(at))?;
        }
    }

    fn add(&self, row: &mut Row, cell: &[u8], raw: &[u8]) {
        if row.cells.len() == MAX_FIELDS {
            row.excess = Some(Fault::TooMany("columns", MAX_FIELDS));
        } else if self.delimiter != b' ' || !raw.is_empty() {
            row.cells.push(String::from_utf8_lossy(cell).into_owned());
            row.raw.extend(self.keeps_raw.then(|| raw.to_vec()));
        }
    }
}

//! Deciding from the start of a file whether it is a table, and how its rows are read.

use std::collections::HashSet;

use crate::dialect::{Dialect, Heading, Options};
use crate::fault::{Error, Fault, Note};
use crate::literal::MAX_FIELDS;
use crate::names::{self, Name};
use crate::prose::{is_filler, is_rule};
use crate::rows::{Row, Rows};
use crate::text::{LOOK_AHEAD, MAX_VALUE, Need, Text};
use crate::{arff, values};

/// How many rows a plan is made from, at most.
const SAMPLE: usize = 50;
/// Above a single column, these say that it has no typed positions. Any other word there is a title.
const TELLING: &str = "id gameid index nr elo rating ratings score year age points punkte count \
    actions action move zug column col spalte jogada coluna";

pub struct Table<P> {
    pub header: Row,
    pub rows: Rows,
    pub plan: P,
}

/// Whether the cells are words, and different ones, which the cells of a board are not.
fn are_words(names: &[Name]) -> bool {
    let filled = || names.iter().map(|name| &name.text).filter(|text| !text.is_empty());
    let is_first = |c: char| c.is_alphabetic() || "#%_".contains(c);
    filled().all(|text| text.starts_with(is_first) && !text.contains("://") && !text.ends_with(':'))
        && 2 * filled().collect::<HashSet<_>>().len() > filled().count()
}

/// pandas numbers the columns that have no names, and leaves its index unnamed.
fn are_numbered(names: &[Name]) -> bool {
    let counts = (0..).zip(names.iter().skip(1)).all(|(at, name)| name.text.parse() == Ok(at));
    names.len() > 1 && names[0].text.is_empty() && counts
}

/// Whether a line is surely the header of a table with delimiters.
pub fn is_header(line: &str, dialect: &impl Dialect) -> bool {
    let cells = line.split([',', ';', '\t', '|']).filter(|cell| !cell.trim().is_empty());
    let names: Vec<_> = cells.take(MAX_FIELDS).map(Name::of).collect();
    names.len() > 1 && are_words(&names) && dialect.is_header(&names)
}

/// Reads down to the first position, and tells what it skips. `None` means plain text or JSON.
pub fn decide<D: Dialect>(
    text: &mut Text,
    dialect: &D,
    options: &Options,
    mut tell: impl FnMut(u64, Note) -> Result<(), Error>,
) -> Result<Option<Table<D::Plan>>, Error> {
    let found = match arff::header(text)? {
        None => Top { dialect, options }.read(text, &mut tell)?,
        found => found,
    };
    let Some((header, mut rows)) = found else { return Ok(None) };
    let (names, below, mut sample) = (header.names(), text.place, Vec::new());
    rows.width_with_ids = names.first().is_some_and(Name::is_beside).then_some(names.len());
    rows.keeps_raw = options.keep_cells;
    while sample.len() < SAMPLE && text.place.offset - below.offset < LOOK_AHEAD {
        let need = if sample.is_empty() { Need::Rest } else { Need::Check };
        let Ok(Some(row)) = rows.next(text, need) else { break };
        sample.extend(row.excuse(&header).is_none().then_some(row));
    }
    text.place = below;
    let sample = &sample.iter().map(Row::texts).collect::<Vec<_>>();
    let refused = |fault: Fault| fault.at(header.line);
    header.excess.clone().map_or(Ok(()), Err).map_err(refused)?;
    let chosen = &names::chosen(&names, &options.columns).map_err(refused)?;
    let (plan, note) = dialect.plan(&Heading { names: &names, chosen, sample }).map_err(refused)?;
    note.map_or(Ok(()), |note| tell(header.line, note))?;
    Ok(Some(Table { header, rows, plan }))
}

struct Top<'a, D> {
    dialect: &'a D,
    options: &'a Options,
}

type Found = Result<Option<(Row, Rows)>, Error>;

impl<D: Dialect> Top<'_, D> {
    /// Takes the titles, and the header if there is one.
    fn read(
        &self,
        text: &mut Text,
        tell: &mut impl FnMut(u64, Note) -> Result<(), Error>,
    ) -> Found {
        // Rules above the data may be a part of it, as the top of a drawn board.
        let mut data = text.place;
        while text.place.offset - data.offset < LOOK_AHEAD && values::ahead(text)?.is_none() {
            let start = text.place;
            let Some(Ok(line)) = text.line()? else { break };
            let (end, is_empty) =
                (std::mem::replace(&mut text.place, start), is_filler(&line) || is_rule(&line));
            // numpy writes its header as a comment.
            let may_be_header = !is_empty || is_header(&line, self.dialect);
            if may_be_header && let Some(found) = self.header(text, &line)? {
                return Ok(Some(found));
            }
            text.place = end;
            if !is_empty && !self.dialect.is_title(&line) {
                break;
            } else if !is_empty {
                tell(start.line, Note::Title)?;
                text.forget();
                data = end;
            }
        }
        text.place = data;
        Ok(None)
    }

    /// Takes the line ahead as a header, if it is one. Only the row after it shows that.
    fn header(&self, text: &mut Text, line: &str) -> Found {
        let (mut rows, number, wanted) = (Rows::like(line), text.place.line, &self.options.columns);
        let Some(range) = text.line_within(MAX_VALUE)? else { return Ok(None) };
        let Ok(mut header) = rows.split(text, number, range) else { return Ok(None) };
        let (names, below) = (header.names(), text.place);
        // A position does not wait for the next line, because its answer may be awaited.
        let is_words = are_words(&names) && !self.dialect.is_data(line, "");
        let may_be = is_words || are_numbered(&names) || self.dialect.is_header(&names);
        let next = rows.next(text, if may_be { Need::Rest } else { Need::Check });
        let mut next = next.ok().flatten().unwrap_or_default();
        text.place = below;

        // pandas prints its index without a name, and indents the other names to leave room for it.
        let is_indented = rows.delimiter == b' ' && line.starts_with("  ");
        if is_indented && next.cells.len() > names.len() && next.cells[0] == "0" {
            header.cells.insert(0, String::new());
            header.raw.insert(0, Vec::new());
        }
        next.unpad(header.cells.len());
        let is_chosen = !wanted.is_empty() && names::chosen(&names, wanted).is_ok();
        let is_header = is_chosen || self.heads(&header.names(), line, &next, rows.delimiter);
        let rows = if header.cells.len() == 1 { Rows::new(b',') } else { rows };
        Ok(is_header.then_some((header, rows)))
    }

    /// Whether a line with these names is the header of the row `next`, and not a title or data.
    fn heads(&self, names: &[Name], line: &str, next: &Row, delimiter: u8) -> bool {
        let Self { dialect, options } = *self;
        let (is_as_long, next_count) = (names.len() == next.cells.len(), next.cells.len());
        let next = &next.cells.join(&char::from(delimiter).to_string());
        let (are_words, is_data) = (are_words(names), dialect.is_data(line, next));
        let is_last = !is_header(next, dialect);
        let is_named = dialect.is_header(names) && (are_words || !is_data);
        let is_unnamed = (are_words || are_numbered(names)) && !is_data && is_last;
        let is_known = |name: &Name| {
            let is_position =
                dialect.is_header(std::slice::from_ref(name)) || name.stem().is_some();
            is_position || dialect.is_statement(name) || name.has("id")
        };
        match (names.iter().rposition(|name| !name.text.is_empty()), delimiter) {
            (None, _) => false,
            (Some(0), _) => {
                let is_column = !next.trim().contains(' ') || next.starts_with(['[', '"']);
                is_unnamed && (options.keep_cells || (is_column && names[0].is(TELLING)))
            }
            (_, b' ') if names[0].text.is_empty() => (is_as_long && is_unnamed) || is_named,
            // Words with single spaces between them, the first a capital, are mostly a sentence.
            (_, b' ') => {
                let is_sentence = line.starts_with(char::is_uppercase) && !line.contains("  ");
                let are_known = names.iter().all(|name| is_known(name) || name.is_beside());
                let fits = are_known && is_known(&names[0]) && next_count >= names.len();
                is_named && are_words && (fits || (is_as_long && !is_sentence))
            }
            _ if is_filler(line) => is_as_long && is_last,
            _ if is_named => is_as_long || !names.iter().any(|name| name.text.contains(' ')),
            _ => is_unnamed && is_as_long,
        }
    }
}

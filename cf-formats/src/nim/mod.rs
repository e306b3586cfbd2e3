//! Nim positions: heap sizes as people write them.

mod columns;
mod judge;
mod plain;

use serde_json::Value;

use crate::record::{Out, Planned, Reading, quoted};
use crate::table;
use crate::{Dialect, Error, Options, Problem};
pub use judge::{Layout, read_judged};

/// One whole number. A spreadsheet's `13.0` is one, but `13.000` may mean thousands.
pub fn number(text: &str) -> Result<u64, Problem> {
    // numpy saves 18 decimals and an exponent. A spreadsheet's shorter `1.2E+15` has lost digits.
    if text.find('e') == Some("1.".len() + 18)
        && let Ok(saved) = text.parse::<f64>()
        && saved.fract() == 0.0
        && (0.0..2f64.powi(53)).contains(&saved)
    {
        return Ok(saved as u64);
    }
    let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    digits.parse().map_err(|error: std::num::ParseIntError| {
        Problem::new(match error.kind() {
            std::num::IntErrorKind::PosOverflow => format!("{text:.40} is more than {}", u64::MAX),
            _ => format!("{} is not a whole number of 0 or more", quoted(text)),
        })
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"'[](){}".contains(c))
        .filter(|word| !word.is_empty())
}

/// The numbers on a line, which has none if it is blank or a comment.
pub fn heaps(line: &str) -> Result<Vec<u64>, Problem> {
    let heap = |(index, word): (usize, &str)| {
        if index > 0 && word.len() == 3 && word.starts_with('0') && !word.contains('.') {
            return Err(Problem::new(format!(
                "{word:?} looks like part of a larger number; write it without separators"
            )));
        }
        number(word)
    };
    let line = table::without_comment(line)?;
    if line.contains(')') && !line.contains('(') {
        return Err(Problem::new(
            "a number before `)` counts the line, and is no heap; leave it out",
        ));
    }
    words(line).enumerate().map(heap).collect()
}

#[derive(Default)]
pub struct Nim {
    /// The delimiter and width of a header all of whose columns are heaps.
    columns: Option<(char, usize)>,
    /// The first line and the text of an array whose brackets are still open.
    array: Option<(u64, String)>,
}

impl Dialect for Nim {
    type Position = Vec<u64>;
    type Plan = Vec<usize>;

    /// `1 x 3` and `l3` are slips of the finger, and `NaN,2,3` is a row with a bad cell.
    fn is_title(&self, line: &str) -> bool {
        let first = line.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let has_a_heap = line
            .split([',', ';', '\t'])
            .skip(1)
            .any(|field| heaps(field).is_ok_and(|heaps| !heaps.is_empty()));
        let starts_with_a_word =
            first.is_some_and(|word| word.chars().take_while(|c| c.is_alphabetic()).count() >= 2);
        let has_only_words = line.chars().any(char::is_alphabetic)
            && !line.chars().any(char::is_numeric)
            && line.len() > 1;
        !has_a_heap
            && table::without_comment(line).is_ok()
            && (starts_with_a_word || has_only_words)
    }

    fn is_header(&self, names: &[String]) -> bool {
        columns::is_header(names)
    }

    fn plan(
        &self,
        names: &[String],
        row: &[String],
        chosen: &[usize],
        must: bool,
    ) -> Planned<Vec<usize>> {
        columns::choose(names, row, chosen, must)
    }

    fn row(&self, columns: &Vec<usize>, cells: &[String], width: usize) -> Reading<Vec<u64>> {
        if cells.len() != width {
            return Err(table::wrong_width(cells.len(), width));
        }
        let filled = columns.iter().map(|&at| cells[at].trim()).filter(|cell| !cell.is_empty());
        // With a decimal comma or thousands, one cell must not become two heaps.
        let found: Vec<_> = match columns[..] {
            [only] => heaps(&cells[only])?,
            _ => filled
                .map(|cell| {
                    table::without_comment(cell).and_then(|cell| {
                        number(cell.trim().strip_suffix(",0").unwrap_or(cell.trim()))
                    })
                })
                .collect::<Result<_, _>>()?,
        };
        let note = (columns.len() > 1 && found.len() < columns.len())
            .then(|| Problem::new("an empty cell is read as no heap, here and below"));
        if found.is_empty() { Err(Problem::new("the row has no heap")) } else { Ok((found, note)) }
    }

    fn value(&self, value: &Value) -> Option<Reading<Vec<u64>>> {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Array(list) if list.iter().all(Value::is_number) => value.to_string(),
            _ => return None,
        };
        Some(heaps(&text).map(|heaps| (heaps, None)))
    }

    fn title(&mut self, line: u64, text: &str, out: &mut Out<Vec<u64>>) -> Result<(), Error> {
        self.columns = ['\t', ';', ',']
            .into_iter()
            .find(|&c| text.contains(c))
            .map(|c| (c, text.trim_end_matches(c).split(c).count()));
        out.title(line, "skipped as a title; every number below it is read as a heap")
    }

    fn plain(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        out: &mut Out<Vec<u64>>,
    ) -> Result<(), Error> {
        self.take_line(line, text, options, out)
    }

    fn finish(&mut self, options: &Options, out: &mut Out<Vec<u64>>) -> Result<(), Error> {
        self.end_array(options, out)
    }
}

//! Nim positions: heap sizes as people write them.

mod judge;

use serde_json::Value;

use crate::record::{Out, Planned, Reading, quoted};
use crate::table::{self, names};
use crate::{Dialect, Error, Options, Problem, json, literal};
pub use judge::{Layout, read_judged};

const HEAPS: &str = "heap heaps pile piles stack stacks haufen stapel reihe pilha pilhas monte montes tas pila position pos \
    stellung sizes size stones matches";
/// In a table of heaps, these number the rows.
const COUNTERS: &str = "game games case test round spiel runde aufgabe jogo partie partida fall k";

/// One whole number. A spreadsheet's `13.0` is one, but `13.000` may mean thousands.
pub fn number(text: &str) -> Result<u64, Problem> {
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
    words(table::without_comment(line)?).enumerate().map(heap).collect()
}

#[derive(Default)]
pub struct Nim {
    /// The delimiter and width of a header all of whose columns are heaps.
    columns: Option<(char, usize)>,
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
        // pandas numbers columns that have no names, and leaves the index unnamed.
        let is_numbered = names.len() > 2
            && names[0].is_empty()
            && (0..).zip(&names[1..]).all(|(index, name)| number(name) == Ok(index));
        let all: Vec<_> = (0..names.len()).collect();
        let is_named =
            names.iter().any(|name| names::has_word(name, HEAPS) || names::has_word(name, "id"))
                || !names::longest_run(names, &all).is_empty();
        is_numbered
            || (is_named
                && names
                    .iter()
                    .all(|name| name.is_empty() || name.starts_with(char::is_alphabetic)))
    }

    fn plan(
        &self,
        names: &[String],
        row: &[String],
        chosen: &[usize],
        must: bool,
    ) -> Planned<Vec<usize>> {
        if !chosen.is_empty() {
            return Ok(Some((chosen.to_vec(), None)));
        }
        let is_run = |at: usize| {
            names::stem(&names[at]).is_some_and(|stem| ["row", "n"].contains(&stem.as_str()))
        };
        let open = (0..names.len()).filter(|&at| {
            is_run(at) || !(names::is_beside(&names[at]) || names::has_word(&names[at], COUNTERS))
        });
        let is_text = |at: usize| {
            row.get(at).is_some_and(|cell| {
                cell.contains(char::is_alphabetic) && !cell.contains('#') && cell != "NaN"
            })
        };
        let open: Vec<_> = open.collect();
        let named: Vec<_> =
            open.iter().copied().filter(|&at| names::has_word(&names[at], HEAPS)).collect();
        let run = names::longest_run(names, &open);
        let lone: Vec<_> = named
            .iter()
            .copied()
            .filter(|at| {
                !run.contains(at)
                    && names::has_word(&names[*at], "heaps piles position pos stellung")
            })
            .collect();
        let (columns, is_sure) = match (run.len(), lone.len(), named.len()) {
            // Beside `heap1` and `heap2`, a column `heaps` is their number.
            (2.., ..) => (run, true),
            (_, 2.., _) => {
                return Err(Problem::new(format!(
                    "the heaps could be in any of the columns {}",
                    names::list(names, &lone)
                )));
            }
            (_, 1, _) => (lone, true),
            (.., 1..) => (named, true),
            _ if names.iter().filter(|name| !name.is_empty()).count() == 1 => {
                (Vec::from_iter(names.iter().position(|name| !name.is_empty())), true)
            }
            _ => (open.into_iter().filter(|&at| !is_text(at)).collect(), false),
        };
        if columns.is_empty() {
            let all: Vec<_> = (0..names.len()).collect();
            return Err(Problem::new(format!(
                "none of the columns {} is named as heaps",
                names::list(names, &all)
            )));
        }
        if names.iter().any(|name| name == "misere") {
            return Ok(Some((
                columns,
                Some(Problem::new("only the heaps are read here, not the rules")),
            )));
        }
        let note = (!is_sure).then(|| {
            Problem::new(format!(
                "the heaps are read from the columns {}",
                names::list(names, &columns)
            ))
        });
        // Where all columns are heaps, a row may have any number of them, as in plain text.
        Ok((must || columns.len() < names.len()).then_some((columns, note)))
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
        let start = text.trim_start();
        if ["{\"", "{'", "[[", "[{"].iter().any(|mark| start.starts_with(mark)) {
            return match literal::parse(text) {
                Ok((value, rest)) if table::is_filler(rest) => {
                    json::put(line, &value, self, options, out)
                }
                Ok((_, rest)) => out
                    .put(line, Err(Problem::new(format!("{} follows the position", quoted(rest))))),
                Err(problem) => out.put(line, Err(problem)),
            };
        }
        match heaps(text) {
            Ok(heaps) if heaps.is_empty() => Ok(()),
            read => out.put(line, read.map(|heaps| {
                let differs = self.columns.is_some_and(|(delimiter, width)| text.contains(delimiter) && heaps.len() != width);
                (heaps, differs.then(|| Problem::new("this row, and maybe others, has another number of heaps than the header")))
            })),
        }
    }

    fn finish(&mut self, _: &Options, _: &mut Out<Vec<u64>>) -> Result<(), Error> {
        Ok(())
    }
}

//! Which columns of a table hold the heaps.

use nim_core::Rules;

use super::numbers::{heaps, number};
use super::rules::{self, Statement};
use crate::dialect::Heading;
use crate::fault::{Fault, Note, quoted};
use crate::literal;
use crate::names::{self, Name};

const HEAPS: &str = "heap heaps pile piles stack stacks haufen stapel reihe pilha pilhas monte montes tas pila position pos \
    stellung sizes size stones matches hölzer streichhölzer palitos start";
/// Such a column has all heaps, or else their number.
const ALL_HEAPS: &str = "heaps piles stacks position pos stellung";

pub struct Plan {
    names: Vec<Name>,
    heaps: Vec<usize>,
    /// Columns that would be heaps, if they had numbers in the first rows.
    texts: Vec<usize>,
    statements: Vec<(Statement, usize)>,
}

fn is_open(name: &Name) -> bool {
    let is_rule = Statement::of(name).is_some() || rules::may_be_stated_by(name);
    name.stem().is_some_and(|stem| stem == "row" || stem == "n") || !(name.is_beside() || is_rule)
}

pub fn is_header(names: &[Name]) -> bool {
    let has_run = names::runs(names).iter().any(|(stem, run)| !stem.is_empty() && run.len() > 1);
    has_run || names.iter().any(|name| name.has(HEAPS) || name.has("id") || name.is("max misere"))
}

fn in_cell(cell: &str) -> Result<Vec<u64>, Fault> {
    let is_nested = literal::items(cell.trim()).filter(|item| literal::is_list(item)).count() > 1;
    if is_nested { Err(Fault::SeveralPositions) } else { heaps(&literal::text(cell)) }
}

/// The columns that are named as heaps, if any are.
fn named(&Heading { names, sample, .. }: &Heading, open: &[usize]) -> Result<Vec<usize>, Fault> {
    let named = || open.iter().copied().filter(|&at| names[at].has(HEAPS));
    let run: Vec<_> = named().filter(|&at| names[at].stem().is_some()).collect();
    let counts_the_rest = |at: usize, row: &Vec<&str>| {
        let numbers =
            |at| row.get(at).and_then(|cell: &&str| in_cell(cell).ok()).unwrap_or_default();
        let rest = open.iter().filter(|&&other| other != at).flat_map(|&at| numbers(at)).count();
        rest > 1 && numbers(at) == [rest as u64]
    };
    let is_doubtful = |at| named().count() > 1 || sample.iter().any(|row| counts_the_rest(at, row));
    match named().find(|&at| names[at].has(ALL_HEAPS)) {
        // Beside `heap1` and `heap2`, a column `heaps` is their number.
        _ if run.len() > 1 => Ok(run),
        Some(at) if is_doubtful(at) => {
            Err(Fault::SeveralColumns(names::listed(names, open.to_vec())))
        }
        _ => Ok(named().collect()),
    }
}

impl Plan {
    pub fn new(heading: &Heading) -> Result<(Self, Option<Note>), Fault> {
        let Heading { names, chosen, sample } = *heading;
        let statements = heading.statements(Statement::of);
        let plan =
            Self { names: names.to_vec(), heaps: chosen.to_vec(), texts: vec![], statements };
        let is_unclear =
            |name: &&Name| rules::may_be_stated_by(name) && Statement::of(name).is_none();
        if !chosen.is_empty() {
            return Ok((plan, None));
        } else if let Some(name) = names.iter().find(is_unclear) {
            return Err(Fault::UnknownRule(quoted(&name.text)));
        }
        let open = names::find(names, is_open);
        let heaps = named(heading, &open)?;
        if !heaps.is_empty() {
            return Ok((Self { heaps, ..plan }, None));
        }
        let cells =
            |at: usize| sample.iter().filter_map(move |row| row.get(at)).map(|cell| cell.trim());
        let is_word = |cell: &str| {
            cell.contains(char::is_alphabetic) && !cell.contains('#') && !literal::is_null(cell)
        };
        let is_text =
            |&at: &usize| cells(at).any(is_word) && !cells(at).any(|cell| number(cell).is_ok());
        let (texts, heaps): (Vec<_>, Vec<_>) = open.into_iter().partition(is_text);
        let note = Some(Note::HeapColumns(names::listed(names, heaps.clone())));
        if heaps.is_empty() {
            Err(names::no_column(names))
        } else {
            Ok((Self { heaps, texts, ..plan }, note))
        }
    }

    /// The heaps and the rules of a row. Empty cells at the end are no heaps.
    pub fn row(&self, cells: &[&str], usual: &Rules) -> Result<(Vec<u64>, Rules), Fault> {
        let width = self.names.len();
        // Where all columns are heaps, a row may have fewer of them, and one column may have any number.
        if cells.len() != width && (self.heaps.len() < width || (cells.len() > width && width > 1))
        {
            return Err(Fault::RowLength(cells.len(), width));
        }
        if let Some(&at) = self.texts.iter().find(|&&at| number(cells[at].trim()).is_ok()) {
            return Err(Fault::NumberInText(quoted(cells[at])));
        }
        let mut own: Vec<_> = self.heaps.iter().filter_map(|&at| cells.get(at).copied()).collect();
        while own.pop_if(|last| ["", "null", "None"].contains(&last.trim())).is_some() {}
        let found = match (&own[..], self.heaps.len()) {
            _ if width == 1 => in_cell(&cells.join(","))?,
            ([only], 1) => in_cell(only)?,
            // One of several cells has one heap, since a comma in it may be a decimal point.
            _ => own
                .iter()
                .map(|cell| number(literal::text(cell).trim()))
                .collect::<Result<_, _>>()?,
        };
        let stated = self.statements.iter().map(|&(what, at)| (what, &self.names[at], cells[at]));
        if found.is_empty() {
            Err(Fault::NoHeap)
        } else {
            Ok((found, rules::stated(usual, stated)?))
        }
    }
}

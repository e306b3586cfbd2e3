//! Which reader a text goes to.

use nim_core::Rules;

use super::columns::{self, Plan};
use super::numbers::{heaps, number};
use super::rules::Statement;
use crate::dialect::{Dialect, Heading, Within};
use crate::fault::{Fault, Note, quoted};
use crate::names::Name;
use crate::{literal, prose};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub heaps: Vec<u64>,
    /// The rules that its row states, where those are not the usual ones.
    pub rules: Option<Rules>,
}

/// Has the rules that hold wherever a row states none.
#[derive(Default)]
pub struct Nim(pub Rules);

/// The heaps in a list, or `None` if it is a list of positions.
fn list(list: &str) -> Option<Result<Vec<u64>, Fault>> {
    let items = || literal::items(list);
    let first = items().next().unwrap_or_default();
    let are_numbers =
        || items().count() > 1 && items().all(|item| number(&literal::text(item)).is_ok());
    if literal::is_string(first) {
        return are_numbers().then_some(Err(Fault::OneOrMany));
    }
    // Python prints numpy's numbers with their type.
    let plain = || format!("[{}]", items().fold(String::new(), |all, item| all + item + " "));
    (!literal::is_list(first) && !literal::is_record(first)).then(|| heaps(&plain()))
}

impl Dialect for Nim {
    type Position = Position;
    type Draft = Position;
    type Evidence = ();
    type Plan = Plan;

    /// The header that pandas writes above unnamed columns has numbers too, but after a gap.
    fn is_data(&self, line: &str, _: &str) -> bool {
        let has_gap = line.starts_with([',', ';', '\t', '|']) || line.starts_with("  ");
        let is_header = |heaps: &[u64]| has_gap && heaps.iter().copied().eq(0..heaps.len() as u64);
        heaps(line).is_ok_and(|heaps| !heaps.is_empty() && !is_header(&heaps))
    }

    /// `1 x 3` and `l3` are slips of the finger, and `Ann 3 5` holds a position.
    fn is_title(&self, line: &str) -> bool {
        let numbers = line.split_whitespace().rev().take_while(|word| number(word).is_ok()).count();
        let shortest = 1 + usize::from(line.contains(char::is_numeric));
        let is_word = |letters: &str| letters.chars().count() >= shortest;
        numbers < 2 && prose::is_title(line, &is_word, &|field| heaps(field).is_ok())
    }

    fn is_header(&self, names: &[Name]) -> bool {
        columns::is_header(names)
    }

    fn is_statement(&self, name: &Name) -> bool {
        Statement::of(name).is_some() || super::rules::may_be_stated_by(name)
    }

    fn plan(&self, heading: &Heading) -> Result<(Plan, Option<Note>), Fault> {
        Plan::new(heading)
    }

    fn row(&self, plan: &Plan, cells: &[&str]) -> Result<Position, Fault> {
        let (heaps, rules) = plan.row(cells, &self.0)?;
        Ok(Position { heaps, rules: Some(rules).filter(|rules| *rules != self.0) })
    }

    fn text(&self, text: &str, within: Within) -> Option<Result<Position, Fault>> {
        let (value, rest) = literal::split_first(text).unwrap_or_default();
        let found = match (literal::unwrapped(value), within) {
            (value, _) if literal::is_record(value) => return None,
            (value, _) if literal::is_list(value) && prose::is_filler(rest) => list(value)?,
            (value, Within::List) if !literal::is_string(value) => {
                Err(Fault::OutOfPlace(quoted(text)))
            }
            _ => heaps(text),
        };
        let heaps =
            found.and_then(|heaps| Some(heaps).filter(|all| !all.is_empty()).ok_or(Fault::NoHeap));
        Some(heaps.map(|heaps| Position { heaps, rules: None }))
    }

    fn settle(&self, (): &(), position: Position) -> Result<Position, Fault> {
        Ok(position)
    }

    fn note(&self, position: &Position) -> Option<Note> {
        position.rules.as_ref().map(|rules| Note::Rules(rules.to_string()))
    }
}

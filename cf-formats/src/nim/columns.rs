//! Which columns of a table hold the heaps.

use super::{heaps, number};
use crate::Problem;
use crate::record::{Planned, quoted};
use crate::table::names;

const HEAPS: &str = "heap heaps pile piles stack stacks haufen stapel reihe pilha pilhas monte montes tas pila position pos \
    stellung sizes size stones matches";
/// In a table of heaps, these number the rows.
const COUNTERS: &str = "game games case test round spiel runde aufgabe jogo partie partida fall k";
const RULES: &str =
    "misere misère max maximum limit take moves octal rule rules regel regeln regra regras";

/// Whether a cell is one number, and the other columns have that many.
fn counts_the_rest(at: usize, columns: &[usize], row: &[String]) -> bool {
    let numbers = |at: usize| row.get(at).and_then(|cell| heaps(cell).ok()).unwrap_or_default();
    let rest: usize =
        columns.iter().filter(|&&other| other != at).map(|&other| numbers(other).len()).sum();
    rest > 1 && numbers(at) == [rest as u64]
}

pub fn is_header(names: &[String]) -> bool {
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
            && names.iter().all(|name| name.is_empty() || name.starts_with(char::is_alphabetic)))
}

pub fn choose(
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
        let is_other = [COUNTERS, RULES].iter().any(|list| names::has_word(&names[at], list));
        is_run(at) || !(names::is_beside(&names[at]) || is_other)
    });
    let is_text = |at: usize| {
        row.get(at).is_some_and(|cell| {
            let is_slip = cell.contains('#') || cell == "NaN";
            cell.contains(char::is_alphabetic) && !is_slip && number(cell).is_err()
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
            !run.contains(at) && names::has_word(&names[*at], "heaps piles position pos stellung")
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
        (_, 1, _) if counts_the_rest(lone[0], &open, row) => {
            let (name, all) = (quoted(&names[lone[0]]), names::list(names, &open));
            return Err(Problem::new(format!(
                "of the columns {all}, {name} could be the heaps or their number"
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
    let is_rule = |at: &usize| !columns.contains(at) && names::has_word(&names[*at], RULES);
    let rules = match (0..names.len()).filter(is_rule).collect::<Vec<_>>()[..] {
        [] => String::new(),
        ref rules => format!("; no rules are read from {}", names::list(names, rules)),
    };
    let note = (!is_sure || !rules.is_empty()).then(|| {
        let heaps = names::list(names, &columns);
        Problem::new(format!("the heaps are read from the columns {heaps}{rules}"))
    });
    // Where all columns are heaps, a row may have any number of them, as in plain text.
    Ok((must || columns.len() < names.len()).then_some((columns, note)))
}

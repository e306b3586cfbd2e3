//! Boards that are written on one line.

use super::cells::{self, CELLS, Cells, HEIGHT};
use crate::Problem;
use crate::record::quoted;

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;\"'[](){}".contains(c))
        .filter(|word| !word.is_empty())
}

/// The cells of a board on one line. No list of moves has so many in the columns 1 and 2.
pub fn listed_cells(text: &str) -> Option<Result<Cells, Problem>> {
    // After a closing bracket or quote there can only be an answer.
    let inside = text.trim_start().trim_start_matches('"');
    let end = if inside.starts_with('[') {
        inside.find(']')
    } else {
        inside.find('"').filter(|&at| at > CELLS)
    };
    let mut symbols: Vec<_> =
        words(&inside[..end.unwrap_or(inside.len())]).map(cells::symbol).collect();
    if let Some(joined) = words(inside).next().filter(|word| word.chars().count() > 4 * HEIGHT) {
        let symbols: Vec<_> = joined
            .replace(['/', '\u{fe0f}'], "")
            .chars()
            .map(|c| cells::symbol(&c.to_string()))
            .collect();
        return symbols
            .iter()
            .all(|symbol| cells::is_usual(symbol))
            .then(|| Cells::listed(symbols));
    }
    if symbols.iter().filter(|symbol| cells::is_usual(symbol)).count() <= 4 * HEIGHT + 1 {
        return None;
    }
    let is_letters =
        symbols.iter().take(CELLS).any(|symbol| ["b", "x", "o"].contains(&symbol.as_str()));
    let is_cell = |symbol: &&String| {
        cells::is_usual(symbol)
            && is_letters == symbol.parse::<i8>().is_err()
            && (*symbol != "-" || symbols[0] == "-")
    };
    let count = symbols.iter().take_while(is_cell).count();
    // Scores that follow the cells after a space, where those have commas, are answers too.
    let has_answers = inside.split(", ").collect::<String>().len() == inside.len()
        && inside.split_whitespace().next().is_some_and(|cells| words(cells).count() == CELLS);
    Some(match symbols.get(count) {
        Some(bad) if count < CELLS && symbols.len() >= CELLS => {
            Err(Problem::new(format!("cell {} is {}, which is no cell", count + 1, quoted(bad))))
        }
        _ if count < CELLS || (count > CELLS + usize::from(!is_letters) && !has_answers) => {
            Err(cells::wrong_count(count))
        }
        _ => {
            symbols.truncate(CELLS);
            Cells::listed(symbols)
        }
    })
}

//! Boards that are written on one line.

use cf_core::Size;

use super::cells::{self, Cells};
use crate::Problem;
use crate::record::quoted;

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;\"'[](){}".contains(c))
        .filter(|word| !word.is_empty())
}

/// The cells of a board on one line. No list of moves has so many in the columns 1 and 2.
pub fn listed_cells(text: &str, size: Size) -> Option<Result<Cells, Problem>> {
    // After a closing bracket or quote there can only be an answer.
    let inside = text.trim_start().trim_start_matches('"');
    let end = if inside.starts_with('[') {
        inside.find(']')
    } else {
        inside.find('"').filter(|&at| at > size.cells())
    };
    let mut symbols: Vec<_> =
        words(&inside[..end.unwrap_or(inside.len())]).map(cells::symbol).collect();
    if let Some(joined) = words(inside)
        .next()
        .filter(|word| word.chars().count() > (4 * size.height()).min(size.cells() - 1).max(2))
    {
        let symbols: Vec<_> = joined
            .replace(['/', '\u{fe0f}'], "")
            .chars()
            .map(|c| cells::symbol(&c.to_string()))
            .collect();
        let is_board = symbols.iter().all(|symbol| cells::is_usual(symbol))
            && cells::are_too_many(&symbols, 0, size);
        return is_board.then(|| Cells::listed(symbols, size));
    }
    // The scores of all columns may look like cells too.
    if !cells::are_too_many(&symbols, 4 * size.height() + 1 + size.width().saturating_sub(7), size)
    {
        return None;
    }
    let is_letters =
        symbols.iter().take(size.cells()).any(|symbol| ["b", "x", "o"].contains(&symbol.as_str()));
    let is_cell = |symbol: &&String| {
        cells::is_usual(symbol)
            && is_letters == symbol.parse::<i8>().is_err()
            && (*symbol != "-" || symbols[0] == "-")
    };
    let count = symbols.iter().take_while(is_cell).count();
    // Scores that follow the cells after a space, where those have commas, are answers too.
    let has_answers = inside.split(", ").collect::<String>().len() == inside.len()
        && inside
            .split_whitespace()
            .next()
            .is_some_and(|cells| words(cells).count() == size.cells());
    Some(match symbols.get(count) {
        Some(bad) if count < size.cells() && symbols.len() >= size.cells() => {
            Err(Problem::new(format!("cell {} is {}, which is no cell", count + 1, quoted(bad))))
        }
        _ if count < size.cells()
            || (count > size.cells() + usize::from(!is_letters) && !has_answers) =>
        {
            Err(cells::wrong_count(count, size))
        }
        _ => {
            symbols.truncate(size.cells());
            Cells::listed(symbols, size)
        }
    })
}

//! Boards that are drawn row by row, with or without bars, rules, brackets and labels.

use super::cells::Cells;
use super::error::ParseError;
use super::one_line::starts_like_moves;
use super::settings::Settings;
use super::symbol::Symbol;
use super::words::Words;
use crate::rules::{Position, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// More than any board has rows, and than a row has cells and a number.
const MOST: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Bars,
    Lists,
    Spaced,
    Joined,
}

struct Row {
    symbols: Vec<Symbol>,
    style: Style,
    /// Dashes or underscores alone may be a row of empty cells, or a line that is ruled across.
    may_be_a_rule: bool,
}

fn is_rule(line: &str) -> bool {
    let is_mark = |c: char| "-+=_~‾¯:".contains(c) || ('\u{2500}'..='\u{259f}').contains(&c);
    line.chars().all(|c| is_mark(c) || c.is_whitespace() || "|\",;".contains(c))
        && line.chars().filter(|&c| is_mark(c) && !BARS.contains(&c)).count() >= 3
}

fn symbols<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Symbol> {
    cells.take(MOST).map(Symbol::of).collect()
}

/// The cells of a line that has no bars between them.
fn unbarred(line: &str) -> (Vec<Symbol>, Style) {
    let quote = line.chars().find(|c| "'\"".contains(*c)).filter(|_| line.starts_with('['));
    let spaced = line.replace(BARS, " ");
    match (quote, &Words(&spaced).take(MOST).map(|word| word.text).collect::<Vec<_>>()[..]) {
        (Some(quote), _) => (symbols(line.split(quote).skip(1).step_by(2)), Style::Lists),
        _ if line.matches('[').count() > 2 => {
            (symbols(line.split(['[', ']']).skip(1).step_by(2)), Style::Spaced)
        }
        (_, words) if line.starts_with('[') => (symbols(words.iter().copied()), Style::Lists),
        (_, [word]) => (Symbol::each_of(word, MOST), Style::Joined),
        (_, words) => (symbols(words.iter().copied()), Style::Spaced),
    }
}

impl Row {
    fn of(text: &str, size: Size) -> Self {
        // A spreadsheet adds quotes and empty cells around a line.
        let line = text.trim().trim_start_matches('"').trim_end_matches([',', ';', '"']);
        let (bars, may_be_a_rule) = (line.matches(BARS).count(), is_rule(line));
        if bars <= size.width().min(2) {
            let (symbols, style) = unbarred(line);
            return Self { symbols, style, may_be_a_rule };
        }
        // Without outer bars, a row starts with its first cell, even if that is a space.
        let is_framed =
            line.ends_with(BARS) && (text.starts_with(BARS) || bars != size.width() - 1);
        let inside = line.strip_prefix(BARS).unwrap_or(line).strip_suffix(BARS);
        let symbols = symbols(inside.filter(|_| is_framed).unwrap_or(line).split(BARS));
        Self { symbols, style: Style::Bars, may_be_a_rule }
    }

    fn number(&self) -> Option<i16> {
        self.symbols.first().filter(|_| self.style != Style::Joined)?.as_str().parse().ok()
    }

    fn looks_like_cells(&self, settings: &Settings) -> bool {
        let cells = &self.symbols[usize::from(self.number() > Some(2))..];
        // A full row has no empty cell, but still only two signs.
        let other = cells.iter().find(|&cell| *cell != cells[0]);
        let is_disc =
            |cell: &Symbol| cell.may_be_disc() && (*cell == cells[0] || Some(cell) == other);
        let is_full = self.style != Style::Joined && cells.iter().all(is_disc);
        (settings.size.width().min(3)..=Size::MAX_WIDTH + 1).contains(&cells.len())
            && (is_full || Symbol::are_cells(cells, settings.empty))
    }

    fn empty(&self, settings: &Settings) -> Option<Symbol> {
        self.symbols.iter().rev().copied().find(|symbol| symbol.is_empty(settings.empty))
    }
}

/// How many columns a line labels, if it is all of them in order: from 0, from 1 or from `a`.
pub fn labels(line: &str) -> Option<usize> {
    let mut signs = line.bytes().filter(u8::is_ascii_alphanumeric);
    let first = signs.next().filter(|first| b"01aA".contains(first))?;
    // Most lists of moves end the comparison here.
    signs.next().is_none_or(|second| second == first + 1).then_some(())?;
    let label = |index: u8| match first {
        b'0' | b'1' => (first - b'0' + index).to_string(),
        _ => char::from(b'a' + index).to_string(),
    };
    let (symbols, _) = unbarred(line.trim());
    let is_in_order = (0..).zip(&symbols).all(|(index, symbol)| symbol.as_str() == label(index));
    is_in_order.then_some(symbols.len())
}

/// The lines of a board so far.
pub struct Drawing<'a> {
    rows: Vec<Row>,
    settings: &'a Settings,
}

impl<'a> Drawing<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { rows: Vec::new(), settings }
    }

    /// Adds a row or a rule, and says whether the line was one. Once a board has begun, a row with
    /// a slip in it still belongs to it.
    pub fn push(&mut self, line: &str) -> bool {
        let (settings, count) = (self.settings, self.rows.len());
        if count == MOST || (count == 0 && starts_like_moves(line, settings)) {
            return false;
        }
        let row = Row::of(line, settings.size);
        let is_row = row.looks_like_cells(settings);
        if row.may_be_a_rule && !(is_row && row.symbols.iter().all(|cell| cell.is_empty(None))) {
            return true;
        }
        let belongs = match self.rows.last() {
            Some(last) if !row.may_be_a_rule && !last.may_be_a_rule => {
                let is_as_long = last.symbols.len() == row.symbols.len() && labels(line).is_none();
                last.style == row.style && (is_row || is_as_long)
            }
            _ => is_row,
        };
        self.rows.extend(belongs.then_some(row));
        belongs
    }

    /// The rows without the rules, which are drawn in another way than the rows with discs.
    fn rows(&self) -> Vec<&Row> {
        let sure = || self.rows.iter().filter(|row| !row.may_be_a_rule);
        let style = sure().next().or(self.rows.last()).map(|row| row.style);
        let empty = sure().find_map(|row| row.empty(self.settings));
        let is_alike = |row: &Row| empty.is_none() || empty == row.empty(self.settings);
        let is_row = |row: &&Row| !row.may_be_a_rule || (Some(row.style) == style && is_alike(row));
        self.rows.iter().filter(is_row).collect()
    }

    /// Whether each row starts with its number, counted up or down.
    pub fn has_row_numbers(&self) -> bool {
        let numbers: Option<Vec<_>> = self.rows().iter().map(|row| row.number()).collect();
        let numbers = numbers.unwrap_or_default();
        // Three cells could count 0, 1, 2 by chance.
        numbers.len() > 3
            && [1, -1].iter().any(|step| numbers.windows(2).all(|n| n[0] + step == n[1]))
    }

    /// The columns and rows so far.
    pub fn shape(&self) -> (usize, usize) {
        let (rows, skipped) = (self.rows(), usize::from(self.has_row_numbers()));
        (rows.first().map_or(0, |row| row.symbols.len() - skipped), rows.len())
    }

    /// Whether it has the size that is expected. A board of another size ends where its rows do.
    pub fn is_complete(&self) -> bool {
        let is_even =
            self.rows().windows(2).all(|two| two[0].symbols.len() == two[1].symbols.len());
        is_even && self.shape() == (self.settings.size.width(), self.settings.size.height())
    }

    /// Whether it is nothing but a rule or two.
    pub fn is_only_rules(&self) -> bool {
        self.rows.iter().all(|row| row.may_be_a_rule) && self.rows.len() < 3 && !self.is_complete()
    }

    /// Whether it has what no typed moves have: bars or an empty cell.
    pub fn is_clear(&self) -> bool {
        self.rows.iter().any(|row| row.style == Style::Bars || row.empty(self.settings).is_some())
    }

    pub fn position(&self) -> Result<Position, ParseError> {
        let (rows, size, (width, height)) = (self.rows(), self.settings.size, self.shape());
        let skipped = usize::from(self.has_row_numbers());
        if let Some(at) = rows.iter().position(|row| row.symbols.len() != width + skipped) {
            return Err(ParseError::UnevenRow(at + 1, rows[at].symbols.len() - skipped, width));
        }
        // A row that is missing, or one too many, must not make a board of another size.
        if height != size.height() && (width == size.width() || height < 3) {
            return Err(ParseError::LineCount(height, size));
        }
        let symbols: Vec<_> =
            rows.iter().flat_map(|row| &row.symbols[skipped..]).copied().collect();
        let cells = match rows[0].style {
            Style::Lists => Cells::in_lists(symbols, height, size),
            style => Cells { has_bars: style == Style::Bars, ..Cells::in_rows(symbols, height) },
        };
        cells.read(self.settings)
    }
}

//! Boards that are drawn row by row, with or without bars, rules and brackets.

use cf_core::Size;

use super::cells::{self, Cells, Custom};
use crate::Problem;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// More than any board has.
const MOST_ROWS: usize = 128;

#[derive(Clone)]
pub struct DrawnRow {
    symbols: Vec<String>,
    bars: usize,
}

fn is_rule_mark(c: char) -> bool {
    "-+=_~‾¯:".contains(c) || ('\u{2500}'..='\u{259f}').contains(&c)
}

/// A line without the quotes and the empty cells that a spreadsheet adds.
fn unpadded(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '"']).trim_end_matches([' ', '\t', '"', ',', ';'])
}

pub fn from_first_word(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '|', ',', ';', '"'])
}

fn words(line: &str, size: Size) -> Vec<String> {
    let spaced = line
        .replace("' '", ".")
        .replace("\" \"", ".")
        .replace("''", ".")
        .replace(['\u{fe0f}', '\u{20e3}'], "");
    let is_gap = |c: char| c.is_whitespace() || ",;[]()'\"".contains(c) || BARS.contains(&c);
    match spaced.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [word] => word.chars().map(String::from).collect(),
        // A row of letters, and its number.
        [label, word] if label.len() == 1 && word.chars().count() == size.width() => {
            format!("{label}{word}").chars().map(String::from).collect()
        }
        ref words => words.iter().map(|&word| word.to_owned()).collect(),
    }
}

/// How many columns a line numbers or letters, if it does. Alone, `1 2 3 4 5 6 7` is also a game.
pub fn legend(line: &str, size: Size) -> Option<usize> {
    let words = words(line, size);
    let counts_from =
        |first: usize| words.iter().zip(first..).all(|(word, number)| word.parse() == Ok(number));
    let is_letters =
        words.iter().zip('a'..).all(|(word, letter)| word.to_lowercase().chars().eq([letter]));
    (words.len() >= size.width().min(3) && (counts_from(0) || counts_from(1) || is_letters))
        .then_some(words.len())
}

impl DrawnRow {
    pub fn read(line: &str, size: Size) -> Option<Self> {
        // Without outer bars, a row starts with its first cell, even if that is a space.
        let has_frame = line.starts_with(BARS);
        let mut line = unpadded(line).to_owned();
        if line.matches("][").count() > 2 || line.matches("] [").count() > 2 {
            line = line.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|");
        }
        let bars = line.matches(BARS).count();
        let mut symbols: Vec<_> = if bars > size.width().min(2) {
            let fields: Vec<_> = line.split(BARS).map(cells::symbol).collect();
            // Outside the outer bars there is nothing, or the row's number.
            let is_outside = |field: &String| {
                field.is_empty() || (bars > size.width() && field.parse::<u8>().is_ok())
            };
            let framed = (has_frame || bars != size.width() - 1)
                && is_outside(&fields[0])
                && is_outside(&fields[bars]);
            if framed { fields[1..bars].to_vec() } else { fields }
        } else {
            words(&line, size).iter().map(|word| cells::symbol(word)).collect()
        };
        let is_number = |symbol: &String| symbol.parse::<i8>().is_ok();
        if symbols.len() == size.width() + 1
            && is_number(&symbols[0])
            && !symbols[1..].iter().any(is_number)
        {
            symbols.remove(0);
        }
        let is_cell = |symbol: &String| {
            let is_one =
                symbol.chars().count() <= 1 && !symbol.starts_with(|c| ('3'..='9').contains(&c));
            is_one || symbol == "-1"
        };
        let mut discs: Vec<_> = symbols.iter().filter(|symbol| !cells::is_empty(symbol)).collect();
        discs.sort();
        discs.dedup();
        let is_row = line.starts_with(BARS)
            || (symbols.len() >= size.width().min(3)
                && symbols.iter().all(is_cell)
                && discs.len() <= 2);
        is_row.then_some(Self { symbols, bars })
    }

    /// Whether it cannot be a list of moves, and so is the top of a board.
    pub fn can_start(&self, zero_is_a_column: bool, size: Size) -> bool {
        let count = |wanted: &str| self.symbols.iter().filter(|&symbol| symbol == wanted).count();
        let is_numeric = self.symbols.iter().all(|symbol| symbol.parse::<i8>().is_ok());
        let is_letters = self.symbols.iter().all(|symbol| {
            symbol.starts_with(|c: char| {
                ('a'..'x').take(size.width().max(7)).any(|letter| letter == c)
            })
        });
        let has_room = self.symbols.iter().any(|symbol| cells::is_empty(symbol));
        match (self.bars, is_numeric) {
            (1.., _) => true,
            _ if self.symbols.len() > Size::MAX_WIDTH => false,
            // With eight values, it may be one move and its seven scores.
            (_, true) if self.symbols.len() != size.width() => {
                self.symbols[0] == "0" && !zero_is_a_column
            }
            (_, true) => {
                count("-1") > 0 || count("0") >= if zero_is_a_column { size.width() } else { 1 }
            }
            _ => !is_letters && (has_room || self.symbols.len() == size.width()),
        }
    }

    fn empty_symbol(&self) -> Option<&str> {
        self.symbols.iter().map(String::as_str).find(|symbol| cells::is_empty(symbol))
    }

    /// Whether it could as well be a line drawn across.
    fn is_a_stroke(&self) -> bool {
        self.symbols.iter().all(|symbol| !symbol.is_empty() && symbol.chars().all(is_rule_mark))
    }
}

/// The rows of the board that is being read.
#[derive(Default)]
pub struct Drawing {
    rows: Vec<DrawnRow>,
    pub start: u64,
    /// How many columns were numbered from 0 above it, as pandas does. Its rows are then too.
    pub numbered: Option<usize>,
    /// A row of the board that ended on the line before.
    pub just_ended: Option<DrawnRow>,
}

impl Drawing {
    pub fn is_open(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn without_number<'a>(&self, line: &'a str, size: Size) -> &'a str {
        let rest = from_first_word(line).strip_prefix(&self.rows.len().to_string());
        rest.filter(|_| self.numbered.is_some_and(|width| words(line, size).len() == width + 1))
            .map_or(line, str::trim_start)
    }

    /// That of the board that is being read, or has just ended.
    pub fn width(&self) -> Option<usize> {
        self.rows.first().or(self.just_ended.as_ref()).map(|row| row.symbols.len())
    }

    pub fn had_bars(&self) -> bool {
        self.just_ended.as_ref().is_some_and(|row| row.bars > 0)
    }

    /// Whether a line only frames a board. Seven dashes may also be a row of empty cells.
    pub fn is_rule(&self, line: &str, size: Size) -> bool {
        let line = unpadded(line);
        if line.chars().filter(|&c| is_rule_mark(c) && !BARS.contains(&c)).count() < 3
            || !line.chars().all(|c| is_rule_mark(c) || c == ' ' || c == '|')
        {
            return false;
        }
        let Some(row) = DrawnRow::read(line, size).filter(|row| {
            // Nobody rules a line with spaced underscores, so those are cells of any size of board.
            (row.symbols.len() == size.width()
                || self.width() == Some(row.symbols.len())
                || line.contains("_ ")
                || line.contains("_|_"))
                && row.symbols.iter().all(|symbol| cells::is_empty(symbol))
        }) else {
            return true;
        };
        let mut known = self.rows.iter().chain(&self.just_ended);
        known.any(|other| {
            other.bars != row.bars
                || other.empty_symbol().is_some_and(|empty| Some(empty) != row.empty_symbol())
        })
    }

    /// Adds a row, and says whether the board is complete.
    pub fn add(&mut self, line: u64, row: DrawnRow, size: Size) -> bool {
        // What looked like an empty top row was a rule, if this board is drawn otherwise.
        if let [only] = &self.rows[..]
            && only.is_a_stroke()
            && (only.bars != row.bars || row.empty_symbol() != only.empty_symbol())
        {
            self.rows.clear();
        }
        if self.rows.is_empty() {
            self.start = line;
        }
        self.rows.push(row);
        self.rows.len() == size.height()
            && self.rows.iter().filter(|row| row.symbols.len() == size.width()).count()
                > size.height() / 2
            || self.rows.len() == MOST_ROWS
    }

    /// Ends the board. `shown` gives the size for other columns than expected, and their rows.
    pub fn take(
        &mut self,
        size: Size,
        shown: impl Fn(usize, usize) -> Result<Size, Problem>,
    ) -> Result<Cells, Problem> {
        let rows = std::mem::take(&mut self.rows);
        self.just_ended =
            rows.iter().find(|row| row.empty_symbol().is_some()).or(rows.first()).cloned();
        let (width, bars) = rows.first().map_or((0, 0), |row| (row.symbols.len(), row.bars));
        let is_other = width != size.width()
            && rows.len() > 2
            && rows.iter().all(|row| row.symbols.len() == width);
        let size = if is_other { shown(width, rows.len())? } else { size };
        if let Some(index) =
            rows.iter().position(|row| row.symbols.len() != size.width() || row.bars != bars)
        {
            return Err(Problem::new(format!(
                "each row of a drawn board has {} cells and is drawn alike, but row {} has {}",
                in_words(size.width()),
                index + 1,
                rows[index].symbols.len()
            )));
        }
        if rows.len() != size.height() {
            return Err(Problem::new(format!(
                "a drawn board has {} lines, but this has {}",
                in_words(size.height()),
                rows.len()
            )));
        }
        // That is how the course draws a board.
        let custom = if bars > size.width().min(2) { Custom::Fixed("o") } else { Custom::Guess };
        Ok(Cells { symbols: rows.into_iter().flat_map(|row| row.symbols).collect(), custom, size })
    }
}

fn in_words(count: usize) -> String {
    ["six", "seven"].get(count.wrapping_sub(6)).map_or(count.to_string(), |&word| word.to_owned())
}

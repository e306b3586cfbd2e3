//! What stands in a cell of a board.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use arrayvec::ArrayString;

const EMPTY: &str = "._-0·⚪⚫⬜⬛◻◼◽◾▫▪🔘🔲🔳";
/// A disc that moves first by convention, followed by those that it is paired with.
const PAIRS: [&[&str]; 7] = [
    &["x", "o"],
    &["1", "2", "-1"],
    &["r", "y", "b", "g"],
    &["red", "yellow", "blue", "black"],
    &["🔴", "🟡", "🔵", "🟢", "🟠", "🟣"],
    &["🟥", "🟨", "🟦", "🟩"],
    &["❌", "⭕"],
];

/// One spelling for each symbol: `X` and `'x'` are the same, and so are `1`, `+1`, `1.0` and `true`.
/// The default is a blank, which `null` and `None` are too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol(ArrayString<16>);

impl Symbol {
    pub fn of(text: &str) -> Self {
        let text = text.strip_prefix("b'").unwrap_or(text);
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\'' | '"' | '\u{fe0f}'));
        let number = || text.replace('−', "-").replace(',', ".").parse::<f64>().ok();
        let number = (text.len() > 1 && !text.starts_with("00")).then(number).flatten();
        let (mut symbol, mut lower) =
            (ArrayString::new(), text.chars().flat_map(char::to_lowercase));
        let written = match (text, number.filter(|n| n.fract() == 0.0 && n.abs() < 100.0)) {
            ("null" | "None", _) => Ok(()),
            ("true" | "True", _) => symbol.write_char('1'),
            ("false" | "False", _) => symbol.write_char('0'),
            (_, Some(number)) => write!(symbol, "{}", number as i8),
            _ => lower.try_for_each(|c| symbol.write_char(c)),
        };
        // A word that is cut short must not pass for a shorter one.
        if written.is_err() { Self::of("...") } else { Self(symbol) }
    }

    /// A symbol for each character, without the marks that turn one into an emoji.
    pub(super) fn each_of(word: &str, most: usize) -> Vec<Self> {
        let signs = word.chars().filter(|c| !matches!(c, '\u{fe0f}' | '\u{20e3}')).take(most);
        signs.map(|c| Self::of(c.encode_utf8(&mut [0; 4]))).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it stands for an empty cell, by convention or as the one that the user has `named`.
    /// The `b` of the UCI data set is not among these, because it may also be a blue disc.
    pub(super) fn is_empty(self, named: Option<Self>) -> bool {
        Some(self) == named || (self.0.chars().count() <= 1 && EMPTY.contains(self.as_str()))
    }

    /// Whether it is one of the discs that have a convention.
    pub fn is_usual_disc(self) -> bool {
        PAIRS.iter().any(|discs| discs.contains(&self.as_str()))
    }

    /// Whether it moves before `other` by convention.
    pub(super) fn starts_against(self, other: Self) -> bool {
        PAIRS.iter().any(|discs| discs[0] == self.as_str() && discs.contains(&other.as_str()))
    }

    /// Whether it is one sign that is no digit, or a disc that has a convention.
    pub fn may_be_disc(self) -> bool {
        let is_sign = self.0.chars().count() == 1 && self.0.parse::<u8>().is_err();
        (is_sign && self.as_str() != "?") || self.is_usual_disc()
    }

    /// Whether these look like the cells of a board and not like moves. One in sixteen may be a slip.
    pub fn are_cells(symbols: &[Self], empty: Option<Self>) -> bool {
        let count =
            |test: &dyn Fn(Self) -> bool| symbols.iter().filter(|&&cell| test(cell)).count();
        let slips = count(&|cell| !cell.may_be_disc() && !cell.is_empty(empty));
        let has_room = count(&|cell| cell.is_empty(empty)) > 0;
        let (most, kinds) = (symbols.len() / 16, || symbols.iter().collect::<BTreeSet<_>>().len());
        let is_usual = has_room || count(&|cell| !cell.is_usual_disc()) == slips;
        slips <= most && is_usual && kinds() <= 4 + most
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.escape_debug().fmt(f)
    }
}

//! The words of a line, and what stands between them.

use crate::rules::Size;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// The punctuation before it without any spaces, which is empty for a plain space.
    pub separator: &'a str,
}

/// The tokens of a line. They are found as they are asked for, so a line of any length needs no
/// heap. To look ahead, use a clone.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a>(&'a str);

#[inline]
fn separates(c: char) -> bool {
    // Most of a file is digits, which need no closer look.
    !c.is_ascii_digit() && is_space_or_punctuation(c)
}

fn is_space_or_punctuation(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}')
        || matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
        || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn split(line: &str) -> Tokens<'_> {
    Tokens(line)
}

/// Whether a letter looks like a column's. On a narrow board, a to g all do.
pub(super) fn is_column(letter: char, size: Size) -> bool {
    letter
        .to_digit(36)
        .is_some_and(|value| (10..10 + size.width().max(7)).contains(&(value as usize)))
}

pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(separates)
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (separator, rest) = self.0.split_at(self.0.find(|c| !separates(c))?);
        let (text, rest) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
        self.0 = rest;
        Some(Token { text, separator: separator.trim_matches([' ', '\u{a0}']) })
    }
}

impl Token<'_> {
    /// A score, or the dash that stands for no move.
    pub fn is_score(&self, board: Size) -> bool {
        let size = self.text.trim_start_matches(['-', '+', '−']).parse::<f32>();
        self.text == "-"
            || self.text == "-1000"
            || size.is_ok_and(|size| size <= board.cells().div_ceil(2) as f32)
    }

    /// What a spreadsheet makes of a long run of digits, such as `4.45312E+17`.
    pub fn is_rounded(&self, size: Size) -> bool {
        self.text.contains(['e', 'E']) && self.text.parse::<f64>().is_ok() && !self.is_score(size)
    }

    /// A word that can stand after a position. Two letters are more likely mistyped moves.
    pub fn is_label(&self, size: Size) -> bool {
        // On the widest boards, these are mostly the letters of columns.
        let is_result = ["win", "won", "draw", "loss", "lost"]
            .iter()
            .any(|word| self.text.eq_ignore_ascii_case(word));
        is_result
            || self.is_word(size) && (self.text.len() > 2 || self.text.eq_ignore_ascii_case("ok"))
    }

    /// Letters that are not mostly the names of columns.
    pub fn is_word(&self, size: Size) -> bool {
        let letters = self.text.chars().filter(|c| c.is_alphabetic());
        let columns = letters.clone().filter(|&c| is_column(c, size)).count();
        let digits = self.text.chars().filter(char::is_ascii_digit).count();
        let count = letters.count();
        count >= 2 && count > digits && 3 * columns < 2 * count
    }
}

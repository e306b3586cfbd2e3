//! Titles and table headers above the first position.

use super::tokens;
use crate::rules::Size;

const POSITION_NAMES: [&str; 9] =
    ["pos", "move", "game", "board", "seq", "stellung", "zug", "züge", "spiel"];
const SCORE_NAMES: [&str; 9] =
    ["score", "value", "eval", "result", "label", "class", "outcome", "wert", "ergebnis"];

/// Common in titles, but made mostly of the letters of columns.
const TITLE_WORDS: [&str; 4] = ["data", "date", "aufgabe", "feedback"];

/// What a header says about the lines under it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Header {
    /// The table's delimiter and how many fields come before the position, if any do.
    leading: Option<(char, usize)>,
    /// Whether a score follows the position.
    pub has_score: bool,
}

fn names(field: &str, names: &[&str]) -> bool {
    let field = field.to_lowercase();
    names.iter().any(|name| field.contains(name))
}

/// `strat` is a slip of the finger, not a title.
fn resembles_start(word: &str) -> bool {
    let mut extra: Vec<char> = word.to_lowercase().chars().collect();
    let missing = "start"
        .chars()
        .filter(|&c| extra.iter().position(|&e| e == c).map(|i| extra.remove(i)).is_none());
    missing.count() <= 1 && extra.len() <= 1
}

impl Header {
    /// The header that a line is, if it is in words and so cannot be a mistyped position.
    pub fn read(line: &str, size: Size) -> Option<Self> {
        let tokens: Vec<_> = tokens::split(line).collect();
        let is_marked = line.contains("pos=")
            || line.contains("://")
            || line.starts_with("start unsolved")
            || (line.starts_with("Moves:") && tokens.len() > 1);
        let first = tokens.first().filter(|_| !is_marked)?;
        let names_cells = tokens.len() >= size.cells().max(2)
            && (tokens[0].text, tokens[1].text) == ("a1", "a2")
            || tokens.len() > 1
                && tokens.iter().take(2).all(|token| {
                    token.text.starts_with(|c: char| {
                        c.is_ascii_lowercase() && !tokens::is_column(c, size)
                    }) && token.text.len() > 1
                });
        let words = tokens.iter().filter(|token| token.is_word(size)).count();
        let in_words = (first.is_word(size) && !resembles_start(first.text))
            || (first.text.chars().all(char::is_alphabetic)
                && (names(first.text, &POSITION_NAMES) || names(first.text, &TITLE_WORDS)))
            || (words >= 2
                && first.text.len() < 3
                && first.text.chars().all(char::is_alphabetic)
                && tokens[1].is_word(size))
            || (first.text.chars().all(char::is_alphabetic)
                && tokens[1..].iter().any(|token| names(token.text, &POSITION_NAMES)));
        // `NaN,2` is a row with a bad cell.
        let has_answer = tokens.get(1).is_some_and(|token| {
            !token.separator.is_empty() && token.is_score(size) && tokens.len() == 2
        });
        // `Game 1: 4453` and cells without commas hold a position too.
        let is_moves = |text: &str| {
            !text.is_empty()
                && text
                    .bytes()
                    .all(|byte| (b'1'..=b'0' + size.width().min(9) as u8).contains(&byte))
        };
        let has_moves = line
            .rsplit_once(':')
            .is_some_and(|(_, rest)| is_moves(rest.trim()) || rest.trim() == "start");
        if (!in_words && !names_cells) || has_answer || has_moves || first.text.len() >= 42 {
            return None;
        }
        let table = ['\t', ';', ',']
            .into_iter()
            .filter(|&delimiter| line.contains(delimiter))
            .find_map(|delimiter| {
                let is_position = |field: &str| {
                    tokens::split(field).count() == 1
                        && names(field, &POSITION_NAMES)
                        && !names(field, &["id", "no", "nr"])
                };
                Some((delimiter, line.split(delimiter).position(is_position)?))
            });
        let mut header =
            Self { leading: table.filter(|&(_, before)| before > 0), has_score: false };
        let rest: Vec<_> = tokens::split(header.skip_leading(line)).collect();
        // A sentence that merely mentions scores names no column.
        header.has_score = (table.is_some() || rest.len() <= 2)
            && rest.iter().skip(1).any(|token| names(token.text, &SCORE_NAMES));
        Some(header)
    }

    /// Whether the position's cell is empty, so that the score must not be read in its place.
    pub fn lacks_position(self, line: &str) -> bool {
        self.has_score
            && self.skip_leading(line).trim_start_matches(['"', ' ']).starts_with([',', ';', '\t'])
    }

    /// The line from its position on.
    pub fn skip_leading(self, line: &str) -> &str {
        self.leading.map_or(line, |(delimiter, before)| {
            line.splitn(before + 1, delimiter).nth(before).unwrap_or_default()
        })
    }
}

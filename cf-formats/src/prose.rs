//! What stands around the data: comments, blank lines and titles.

use crate::fault::{Fault, quoted};
use crate::names::is_in;

/// A line without its comment. A spreadsheet's error, such as `#N/A` or `#DIV/0!`, only looks like one.
pub fn without_comment(line: &str) -> Result<&str, Fault> {
    let Some((before, comment)) = line.split_once('#') else { return Ok(line) };
    let name = comment.split([',', ';', '\t', ' ', '"', '\'', ']']).next().unwrap_or_default();
    let is_shouted = name.ends_with(['!', '?']) && name.len() > 3 && name == name.to_uppercase();
    let is_error = is_shouted || is_in(name, "N/A NV N/D N/B NA GETTING_DATA Н/Д");
    if is_error { Err(Fault::SpreadsheetError(quoted(&format!("#{name}")))) } else { Ok(before) }
}

/// Whether a line is blank, a comment, a row of empty cells, or Markdown's fence around a block.
pub fn is_filler(line: &str) -> bool {
    let is_blank = |c: char| c.is_whitespace() || ",;\"\u{1a}\u{200b}".contains(c);
    let is_fence = line.starts_with("```") && line[3..].trim().chars().all(char::is_alphabetic);
    let rest = line.trim_start_matches(is_blank);
    // That is how pandas writes a missing value in a single column.
    let is_empty = rest.is_empty() && line != "\"\"";
    is_fence || is_empty || (rest.starts_with('#') && without_comment(rest).is_ok())
}

/// Whether a line is ruled across a table, or under a title.
pub fn is_rule(line: &str) -> bool {
    let is_long = || ["--", "==", "|-", ":-"].iter().any(|marks| line.contains(marks));
    line.chars().all(|c| "|-=:+ \t".contains(c)) && is_long()
}

type Test<'a> = &'a dyn Fn(&str) -> bool;

/// Whether a line is in words, and so cannot be a mistyped position. `is_word` judges a run of
/// letters. In `Ann,44` or `Game 1: 44` a later field `is_position`, and such a line is never a title.
pub fn is_title(line: &str, is_word: Test, is_position: Test) -> bool {
    let is_word = |token: &&str| {
        let letters = token.split(char::is_numeric).next().unwrap_or_default().to_lowercase();
        is_word(&letters) && !is_in(&letters, "nan null none error")
    };
    let mut tokens = line.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty());
    let Some(first) = tokens.next().filter(|first| !first.starts_with("http")) else {
        return false;
    };
    let is_sentence = first.chars().all(char::is_alphabetic) && tokens.filter(is_word).count() > 1;
    let mut later = line.split([',', ';', '\t']).flat_map(|field| field.split(": ")).skip(1);
    let has_position = later.any(|field| !is_filler(field) && is_position(field));
    (is_word(&first) || is_sentence) && without_comment(line).is_ok() && !has_position
}

//! What may follow a position on its line: a score, a score for each column, or a label.

use super::error::{Excerpt, ParseError};
use super::words::{Word, Words};
use crate::rules::Size;

const RESULTS: [&str; 9] = ["win", "draw", "loss", "unsolved", "ok", "1-0", "0-1", "1/2-1/2", "-"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    None,
    /// A score or a label, which more fields may follow.
    One,
    ForEachColumn,
}

/// How the moves before an answer are written.
pub(super) struct Before<'a> {
    pub size: Size,
    /// Whether a word could be more moves of the same kind.
    pub is_moves: &'a dyn Fn(&str) -> bool,
    /// What stands between the moves, if each is a word of its own.
    pub separator: Option<&'a str>,
    pub count: usize,
    /// Whether they could also be the first word of a sentence, as in `Bad games`.
    pub is_word: bool,
}

fn is_score(text: &str, size: Size) -> bool {
    let magnitude = text.trim_start_matches(['-', '+', '−']).parse::<f32>();
    text == "-1000" || magnitude.is_ok_and(|value| value <= size.cells().div_ceil(2) as f32)
}

/// Whether the words are a score for each column, with a dash where there is no move.
pub(super) fn is_for_each_column(rest: &Words, size: Size, moves: usize) -> bool {
    let may_have_dashes = moves > 1 || size.height() == 1;
    rest.clone().count() == size.width()
        && rest
            .clone()
            .all(|word| is_score(word.text, size) || (word.text == "-" && may_have_dashes))
}

/// Checks that the rest of a line is an answer, and not moves that are written in another way.
pub(super) fn read(rest: &Words, before: &Before) -> Result<Answer, ParseError> {
    let mut later = rest.clone();
    let Some(first) = later.next() else { return Ok(Answer::None) };
    if is_for_each_column(rest, before.size, before.count) {
        return Ok(Answer::ForEachColumn);
    }
    let is_score = is_score(first.text, before.size);
    let is_more = |word: Word| word.text == "-" || (before.is_moves)(word.text);
    let goes_on = if later.clone().next().is_none() {
        // After a comma, `bad` is a label. After a space it is more likely the next three moves.
        !is_score && first.separator.is_empty() && (before.is_moves)(first.text)
    } else {
        // In `4,4,NaN,3`, a value in the middle of the list is lost.
        let is_value = |word: Word| is_more(word) || word.text.parse::<i8>().is_ok();
        rest.clone().all(is_more)
            || (before.separator == Some(first.separator) && later.any(is_value))
    };
    let is_result = RESULTS.iter().any(|result| result.eq_ignore_ascii_case(first.text));
    // Two letters are more likely mistyped moves than a label.
    let is_label = first.text.chars().take_while(|c| c.is_alphabetic()).count() > 2;
    let is_sentence = before.is_word && first.separator.is_empty();
    if !goes_on && (is_score || is_result || (is_label && !is_sentence)) {
        return Ok(Answer::One);
    }
    Err(ParseError::Trailing(Excerpt::of(first.text.chars())))
}

//! Lists of moves, in digits or in letters. Nothing here needs the heap.

use arrayvec::ArrayVec;

use super::error::{Excerpt, ParseError};
use super::numbers::{MOST_MOVES, Numbers, illegal};
use super::settings::Numbering;
use super::words::{Word, Words};
use crate::rules::{Column, Game, Size};

/// Whether one digit names every column.
fn has_digits(size: Size, numbering: Numbering) -> bool {
    numbering.first() + size.width() <= 10
}

/// The number in a word that is no longer than a column's. numpy prints 4 as `4.` or `4.0`.
pub(super) fn number(text: &str, size: Size, numbering: Numbering) -> Option<u8> {
    let text = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
    match *text.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        [b'1', digit @ b'0'..=b'9'] if !has_digits(size, numbering) => Some(10 + digit - b'0'),
        _ => None,
    }
}

/// One word with a digit for each move, such as `4453`.
pub(super) fn digits(text: &str, size: Size, numbering: Numbering) -> Result<Numbers, ParseError> {
    let text = text.strip_suffix(".0").unwrap_or(text);
    if let Some(index) = text.bytes().position(|byte| !byte.is_ascii_digit()) {
        let found = Excerpt::of(text[index..].chars().take(1));
        return Err(ParseError::NoColumn(index + 1, found, size, numbering));
    }
    if text.len() > 1 && !has_digits(size, numbering) {
        return Err(ParseError::Unseparated(Excerpt::of(text.chars())));
    }
    let digits = &text.as_bytes()[..text.len().min(MOST_MOVES)];
    let mut values = ArrayVec::try_from(digits).unwrap_or_default();
    values.iter_mut().for_each(|digit| *digit -= b'0');
    Ok(Numbers { values, size, is_printed: false })
}

/// Takes a number for each move: all up to the closing bracket, or else as long as the same
/// separator stands between them.
pub(super) fn listed(
    words: &mut Words,
    size: Size,
    from: Numbering,
) -> Result<Numbers, ParseError> {
    let is_printed = words.clone().next().is_some_and(Word::opens_list);
    let separator = words.clone().nth(1).map(|word| word.separator);
    let mut numbers = Numbers { values: ArrayVec::new(), size, is_printed };
    for (index, word) in words.clone().enumerate() {
        let value = number(word.text, size, from);
        let is_listed = is_printed || (Some(word.separator) == separator && value.is_some());
        if index > 0 && (word.follows_list() || !is_listed) {
            break;
        }
        let error = || ParseError::NoColumn(index + 1, Excerpt::of(word.text.chars()), size, from);
        _ = numbers.values.try_push(value.ok_or_else(error)?);
        words.next();
    }
    Ok(numbers)
}

/// Whether a word could be moves in digits.
pub(super) fn is_digits(text: &str, size: Size, numbering: Numbering) -> bool {
    let first = numbering.first();
    let is_column = |value: usize| (first..first + size.width()).contains(&value);
    match number(text, size, numbering) {
        Some(value) => is_column(value.into()),
        None => text.chars().all(|c| c.to_digit(10).is_some_and(|digit| is_column(digit as usize))),
    }
}

fn column(letter: char, size: Size) -> Option<Column> {
    size.column(letter.to_digit(36)?.checked_sub(9)? as usize)
}

/// The number and the rest of a word such as `1.d1`, or of `1.` alone.
pub(super) fn split_move_number(text: &str) -> Option<(&str, &str)> {
    let (number, rest) = text.split_once('.')?;
    let rest = rest.trim_start_matches('.');
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && !rest.starts_with(|c: char| c.is_ascii_digit())).then_some((number, rest))
}

/// Whether a word could be moves in letters, each with its row if they are `squares`.
pub(super) fn is_letters(text: &str, size: Size, squares: bool) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| column(c, size).is_some() || c.is_ascii_digit())
        && (!squares || text.len() == 1 || text.contains(|c: char| c.is_ascii_digit()))
}

/// Plays one word of letters such as `ddec`, or a word for each move such as `1. d1 d2 2. e1`, and
/// says whether it was a word for each move.
pub(super) fn letters(words: &mut Words, size: Size) -> Result<(Game, bool), ParseError> {
    let mut game = Game::new(size);
    for word in words.clone() {
        let played = game.moves().len();
        let (number, text) = split_move_number(word.text).unwrap_or(("", word.text));
        let is_one_move = text.chars().skip(1).all(|c| c.is_ascii_digit());
        let is_move = is_one_move && text.starts_with(char::is_alphabetic);
        if played > 0 && number.is_empty() && !is_move {
            break;
        }
        // People number the pairs of moves, or each move.
        if number.parse().is_ok_and(|number| ![played / 2 + 1, played + 1].contains(&number)) {
            return Err(ParseError::WrongMoveNumber(played + 1, Excerpt::of(number.chars())));
        }
        play_word(&mut game, text)?;
        words.next();
        if !is_one_move {
            return Ok((game, false));
        }
    }
    if game.moves().is_empty() { Err(ParseError::Missing) } else { Ok((game, true)) }
}

fn play_word(game: &mut Game, text: &str) -> Result<(), ParseError> {
    let (size, mut chars) = (game.position().size(), text.chars().peekable());
    // Letters without rows are played all at once, which is several times as fast.
    let columns: Option<ArrayVec<_, MOST_MOVES>> =
        text.chars().take(MOST_MOVES).map(|letter| column(letter, size)).collect();
    if let Some(columns) = columns {
        let played = game.moves().len();
        let all = game.play_all(&columns);
        return all.map_err(|error| illegal(game, columns[game.moves().len() - played], error));
    }
    while let Some(letter) = chars.next() {
        let number = game.moves().len() + 1;
        let no_letter = || ParseError::NoLetter(number, Excerpt::of([letter]), size.width());
        let column = column(letter, size).ok_or_else(no_letter)?;
        game.play(column).map_err(|error| illegal(game, column, error))?;
        let digits = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)?.to_digit(10));
        let named = digits.take(3).reduce(|row, digit| 10 * row + digit).map(|row| row as usize);
        let lands = game.position().discs_in(column);
        if let Some(named) = named.filter(|&row| row != lands) {
            return Err(ParseError::WrongRow(number, named, lands));
        }
    }
    Ok(())
}

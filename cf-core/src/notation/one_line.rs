//! Boards that are written on one line.

use super::answer::Answer;
use super::cells::Cells;
use super::error::ParseError;
use super::settings::Settings;
use super::symbol::Symbol;
use super::words::{Word, Words};
use crate::rules::{Position, Size};

/// More values than the largest board has cells, even in three planes.
pub const MOST_VALUES: usize = 400;

/// Whether the text starts with digits or letters that no board has. That is true of most lists of
/// moves, and saves them a closer look.
pub(super) fn starts_like_moves(text: &str, settings: &Settings) -> bool {
    let digits = text.bytes().take(4).take_while(u8::is_ascii_digit);
    let has_high_digit = digits.clone().count() > 1 && digits.max() > Some(b'2');
    // A word that is longer than any row could only be a whole board. Without an empty cell, that has
    // nothing but the usual discs.
    let is_long_word = || {
        let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let is_usual = |letter: char| Symbol::of(letter.encode_utf8(&mut [0; 4])).is_usual_disc();
        word.len() > Size::MAX_WIDTH
            && (rest.is_empty() || rest.starts_with(' '))
            && !word.chars().all(is_usual)
    };
    settings.empty.is_none() && (has_high_digit || is_long_word())
}

/// The cells, from a word for each, and whether anything follows them.
fn separated(words: Words, cells: usize) -> (Vec<Symbol>, bool) {
    let separator = words.clone().nth(1).map(|word| word.separator);
    let is_number = |symbol: &Symbol| symbol.as_str().parse::<f32>().is_ok();
    let mut symbols: Vec<Symbol> = Vec::new();
    for word in words.take(MOST_VALUES) {
        let symbol = Symbol::of(word.text);
        let is_alike = || symbols.contains(&symbol) || is_number(&symbol) && is_number(&symbols[0]);
        if symbols.len() == cells && (Some(word.separator) != separator || !is_alike()) {
            return (symbols, true);
        }
        symbols.push(symbol);
    }
    // Data sets have one label after the cells, which may be a number like them.
    let has_label = symbols.len() == cells + 1 && symbols.pop_if(|last| is_number(last)).is_some();
    (symbols, has_label)
}

/// The same from a character for each cell, in one word or in a word for each row.
fn joined(words: &Words, size: Size) -> (Vec<Symbol>, bool) {
    let cells = |word: Word| Symbol::each_of(&word.text.replace('/', ""), MOST_VALUES);
    let all = words.clone().map(cells);
    let rows = all.clone().take(size.height()).take_while(|row| row.len() == size.width()).count();
    (all.take(rows.max(1)).flatten().collect(), words.clone().nth(rows.max(1)).is_some())
}

type Board = Result<Position, ParseError>;

/// The board on a line and the answer after it, unless the line does not look like one.
pub(super) fn board(text: &str, settings: &Settings) -> Option<(Board, Answer)> {
    let (words, size, empty) = (Words(text), settings.size, settings.empty);
    let first = words.clone().next().filter(|_| !starts_like_moves(text, settings))?;
    let is_one = Symbol::are_cells(&[Symbol::of(first.text)], empty) || first.text.len() == 1;
    let (cells, has_answer) =
        if is_one { separated(words.clone(), size.cells()) } else { joined(&words, size) };
    // A few cells are no board, and without an empty one only the right number of them is.
    let has_room = cells.iter().any(|cell| cell.is_empty(empty) || cell.as_str() == "b");
    let is_long = cells.len() > 2 * size.height().max(size.width()) && has_room;
    let is_board = (cells.len() == size.cells() || is_long) && Symbol::are_cells(&cells, empty);
    if !is_board {
        return None;
    }
    let answer = if has_answer { Answer::One } else { Answer::None };
    // A disc after the cells may be the winner, or the player to move.
    let last = words.last().map(|word| Symbol::of(word.text));
    let turn = last
        .filter(|last| has_answer && last.as_str().parse::<i8>().is_err() && cells.contains(last));
    let cells = Cells::in_one_list(cells);
    let board = cells.read(settings);
    let other = turn.and_then(|turn| cells.read(&Settings { turn: Some(turn), ..*settings }).ok());
    match (turn, other) {
        (Some(turn), Some(other)) if board != Ok(other) => {
            Some((Err(ParseError::TurnOrLabel(turn)), answer))
        }
        _ => Some((board, answer)),
    }
}

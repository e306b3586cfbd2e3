//! A position on one line, and the answer that may follow it.

use super::answer::{self, Answer, Before};
use super::error::{Excerpt, ParseError};
use super::numbers::Numbers;
use super::settings::Numbering::{self, FromOne};
use super::settings::Settings;
use super::setup::Setup;
use super::words::{Word, Words};
use super::{link, moves, one_line};
use crate::rules::{Game, Size};

/// A position as it is written.
#[derive(Clone, Debug)]
pub enum Written {
    Setup(Setup),
    Numbers(Numbers),
}

impl Written {
    /// The position, where nothing but `stated` is known about the numbering.
    pub fn setup(self, stated: Option<Numbering>) -> Result<Setup, ParseError> {
        match self {
            Self::Setup(setup) => Ok(setup),
            Self::Numbers(numbers) => numbers.game(stated).map(Setup::Moves),
        }
    }

    /// Whether it is legal in the stated numbering, or in one that its form allows.
    pub fn is_legal(&self, stated: Option<Numbering>) -> bool {
        matches!(self.clone().setup(stated), Ok(_) | Err(ParseError::UnknownNumbering))
    }

    /// Whether it is legal in any numbering.
    pub fn can_be_legal(&self) -> bool {
        !matches!(self, Self::Numbers(numbers) if !numbers.can_be_a_game())
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub written: Written,
    pub answer: Answer,
    /// The answer's first word, if it could be moves as well.
    possible_moves: Option<Excerpt>,
    /// In a line such as `7 2`, all after the first move could be an answer of this kind instead.
    pub after_first_move: Option<Answer>,
}

impl From<Written> for Line {
    fn from(written: Written) -> Self {
        Self { written, answer: Answer::None, possible_moves: None, after_first_move: None }
    }
}

impl From<Setup> for Line {
    fn from(setup: Setup) -> Self {
        Written::Setup(setup).into()
    }
}

impl Line {
    /// Reads moves, a link, or all cells of a board.
    pub fn read(text: &str, settings: &Settings) -> Result<Self, ParseError> {
        // Large files are mostly such lines, and one thread reads for all that solve.
        if one_line::starts_like_moves(text, settings) {
            let (word, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
            let from = settings.numbering.unwrap_or(FromOne);
            return Self::read_digits(word, &Words(rest), settings.size, from)
                .or_else(|_| Self::read_moves(text, settings));
        }
        let moves = Self::read_moves(text, settings);
        let Some((board, answer)) = one_line::board(text, settings) else { return moves };
        let board = board.map(|position| Self { answer, ..Setup::Board(position).into() });
        // A game in the leftmost three columns looks like cells too, and may fill a narrow board.
        let Ok(Self { written: Written::Numbers(numbers), .. }) = &moves else {
            let has_scores = moves.as_ref().is_ok_and(|line| line.answer == Answer::ForEachColumn);
            return if has_scores && board.is_err() { moves } else { board };
        };
        let is_game = numbers.game(settings.numbering).is_ok() || numbers.is_printed;
        match board {
            Ok(_) if settings.layout.is_some() || !is_game || !numbers.can_be_a_game() => board,
            Ok(_) if numbers.is_printed && settings.numbering.is_none() => {
                Err(ParseError::BoardOrMoves)
            }
            _ if numbers.can_be_a_game() => moves,
            _ => board,
        }
    }

    /// The same without boards. It never uses the heap.
    pub(super) fn read_moves(text: &str, settings: &Settings) -> Result<Self, ParseError> {
        // The game prints its moves under this label.
        let mut words = Words(text.trim_start().strip_prefix("Moves:").unwrap_or(text));
        let (size, mut rest) = (settings.size, words.clone());
        let Some(first) = rest.next() else {
            let empty_list = text.contains('[').then(|| Setup::Moves(Game::new(size)).into());
            return empty_list.ok_or(ParseError::Missing);
        };
        let is_number = first.text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if is_number && (first.opens_list() || moves::split_move_number(first.text).is_none()) {
            return Self::read_numbers(words, size, settings.numbering.unwrap_or(FromOne));
        }
        let (is_link, is_start) =
            (link::is_link(first.text), first.text.eq_ignore_ascii_case("start"));
        let ((setup, is_listed), rest) = match (is_start, is_link) {
            (true, _) => ((Setup::Moves(Game::new(size)), false), rest),
            (_, true) => ((link::read(first.text, size)?, false), rest),
            _ => (
                moves::letters(&mut words, size)
                    .map(|(game, is_listed)| (Setup::Moves(game), is_listed))?,
                words,
            ),
        };
        let (size, count) = (setup.position().size(), setup.position().disc_count());
        let squares = is_listed && first.text.len() > 1;
        let is_moves = &|text: &str| {
            moves::is_letters(text, size, squares)
                || is_link && moves::is_digits(text, size, FromOne)
        };
        let second = Words(text).nth(1).filter(|_| is_listed && count > 1);
        let is_word = second.is_none() && first.text.chars().all(char::is_alphabetic);
        let separator = second.map(|word| word.separator);
        let before = Before { size, is_moves, separator, count, is_word };
        Self::with_answer(Written::Setup(setup), &rest, &before)
    }

    fn read_numbers(mut words: Words, size: Size, from: Numbering) -> Result<Self, ParseError> {
        let mut rest = words.clone();
        let (first, second) = (rest.next().ok_or(ParseError::Missing)?, rest.clone().next());
        // A decimal comma puts the exponent into the second word.
        if is_rounded(first, size) || second.is_some_and(|word| is_rounded(word, size)) {
            return Err(ParseError::Rounded);
        }
        if !first.opens_list() && moves::number(first.text, size, from).is_none() {
            return Self::read_digits(first.text, &rest, size, from);
        }
        // In `,2` the position's cell is empty, and the 2 is its score.
        if first.separator.contains([',', ';']) {
            return Err(ParseError::Missing);
        }
        let numbers = moves::listed(&mut words, size, from)?;
        let (count, one) = (numbers.values.len(), Written::Numbers(numbers.first_only()));
        let second = second.filter(|_| count > 1 && !numbers.is_printed);
        let other = second.and_then(|second| answer_to_one_move([first, second], &rest, size));
        let is_moves = &|text: &str| moves::is_digits(text, size, from);
        let before = |count, separator| Before { size, is_moves, separator, count, is_word: false };
        let listed = before(count, second.map(|word| word.separator));
        match Self::with_answer(Written::Numbers(numbers), &words, &listed) {
            Err(_) if other.is_some() => Self::with_answer(one, &rest, &before(1, None)),
            line => line.map(|line| Self { after_first_move: other, ..line }),
        }
    }

    /// One word with a digit for each move, and the rest of its line.
    fn read_digits(
        word: &str,
        rest: &Words,
        size: Size,
        from: Numbering,
    ) -> Result<Self, ParseError> {
        let is_moves = &|text: &str| moves::is_digits(text, size, from);
        let before = Before { size, is_moves, separator: None, count: word.len(), is_word: false };
        Self::with_answer(Written::Numbers(moves::digits(word, size, from)?), rest, &before)
    }

    fn with_answer(written: Written, rest: &Words, before: &Before) -> Result<Self, ParseError> {
        let first = rest.clone().next().filter(|word| (before.is_moves)(word.text));
        let possible_moves = first.map(|word| Excerpt::of(word.text.chars()));
        Ok(Self { answer: answer::read(rest, before)?, possible_moves, ..written.into() })
    }

    /// The position of a text that stands alone, such as an argument. There `7 2` is two moves, and
    /// nothing that could be a move is dropped as an answer.
    pub fn alone(self) -> Result<Written, ParseError> {
        self.possible_moves.map_or(Ok(self.written), |word| Err(ParseError::MoveOrAnswer(word)))
    }
}

/// What a spreadsheet makes of a long run of digits, such as `4.45312E+17`.
fn is_rounded(word: Word, size: Size) -> bool {
    word.text.bytes().any(|byte| byte | 0x20 == b'e')
        && word.text.parse::<f64>().is_ok_and(|value| value > size.cells() as f64)
}

/// The kind of answer that the words after a first move could be.
fn answer_to_one_move([first, second]: [Word; 2], rest: &Words, size: Size) -> Option<Answer> {
    if rest.clone().count() == 1 {
        // A table has quotes around `"7,2"` to keep the two in one cell.
        return (first.separator != "\"" || second.separator != ",").then_some(Answer::One);
    }
    // On the standard board, column 1 loses after every first move, so its score is never a move.
    let is_possible = size != Size::STANDARD && rest.clone().all(|word| word.separator.is_empty());
    (is_possible && answer::is_for_each_column(rest, size, 1)).then_some(Answer::ForEachColumn)
}

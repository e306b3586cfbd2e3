//! A position on one line, and the answer that may follow it.

use super::boards::{self, Alphabet};
use super::error::Cause;
use super::excerpt::Excerpt;
use super::tokens::{self, Token, Tokens};
use super::{Numbering, Setup};
use crate::rules::bitboard::WIDTH;
use crate::{Column, Game, MoveError};

/// What the surroundings say about whether a line ends in a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scores {
    Unknown,
    /// The line before had none.
    Absent,
    /// The line before had one.
    Present,
    /// A header names a score column.
    Declared,
}

/// The position on a line that is not blank, and whether an answer follows it.
pub(super) fn parse(
    line: &str,
    numbering: Numbering,
    scores: Scores,
) -> Result<(Setup, bool), Cause> {
    let mut tokens = split(line);
    let setup = match Alphabet::of(&tokens) {
        Some(alphabet) => Setup::Board(boards::row(&mut tokens, alphabet)?),
        None => Setup::Moves(take_moves(&mut tokens, numbering, scores)?),
    };
    Ok((setup, has_answer(tokens)?))
}

/// The game on a line that stands alone. A board is not read, because checking it needs the heap.
pub(super) fn parse_moves(line: &str, numbering: Numbering) -> Option<Game> {
    let mut tokens = split(line);
    if Alphabet::of(&tokens).is_some() {
        return None;
    }
    let game = take_moves(&mut tokens, numbering, Scores::Absent).ok()?;
    has_answer(tokens).is_ok().then_some(game)
}

fn split(line: &str) -> Tokens<'_> {
    // The game prints its moves under this label.
    tokens::split(line.trim_start().strip_prefix("Moves:").unwrap_or(line))
}

/// Plays the moves at the start of `tokens`, and leaves what follows them.
fn take_moves(tokens: &mut Tokens, numbering: Numbering, scores: Scores) -> Result<Game, Cause> {
    let whole_line = tokens.clone();
    let first = tokens.next().ok_or(Cause::Missing)?;
    let mut game = Game::default();
    if first.text.eq_ignore_ascii_case("start") {
        return Ok(game);
    }
    if let Some((_, query)) = first.text.split_once("pos=") {
        let moves = query.split('&').next().unwrap_or_default();
        moves.chars().try_for_each(|digit| play_digit(&mut game, digit, Numbering::FromOne))?;
    } else if first.text.contains("://") {
        return Err(Cause::LinkWithoutMoves);
    } else if !without_move_number(first.text).starts_with(|c: char| c.is_ascii_digit()) {
        *tokens = whole_line;
        play_letters(&mut game, tokens)?;
    } else if first.is_rounded() || tokens.clone().next().is_some_and(|next| next.is_rounded()) {
        // A decimal comma puts the exponent into the second token.
        return Err(Cause::Rounded);
    } else {
        let further = further_digits(first, tokens, numbering, scores)?;
        for token in std::iter::once(first).chain(tokens.take(further)) {
            let digits = token.text.strip_suffix(".0").unwrap_or(token.text);
            digits.chars().try_for_each(|digit| play_digit(&mut game, digit, numbering))?;
        }
    }
    Ok(game)
}

/// An answer is a score, a word or a game's result, or seven of them. Further columns may follow,
/// but not what looks like more moves.
fn has_answer(mut rest: Tokens) -> Result<bool, Cause> {
    let Some(first) = rest.next() else { return Ok(false) };
    let more_moves = first.as_digit().is_some()
        && (2..WIDTH).contains(&(1 + rest.clone().count()))
        && rest.all(|token| token.as_digit().is_some());
    if !more_moves
        && (first.is_score() || first.is_label() || ["1-0", "0-1", "1/2-1/2"].contains(&first.text))
    {
        Ok(true)
    } else {
        Err(Cause::Trailing(Excerpt::of(first.text)))
    }
}

/// How many of the tokens after `first`, which starts with a digit, are moves too.
fn further_digits(
    first: Token,
    rest: &Tokens,
    numbering: Numbering,
    scores: Scores,
) -> Result<usize, Cause> {
    let Some(first) = first.as_digit() else { return Ok(0) };
    let Some(second) = rest.clone().next() else { return Ok(0) };
    let in_list = |token: &Token| token.as_digit().is_some() && token.separator == second.separator;
    let (listed, all) = (rest.clone().take_while(in_list).count(), rest.clone().count());
    if all == WIDTH && 1 + listed < WIDTH && rest.clone().all(|token| token.is_score()) {
        // One move with the scores of all columns.
        return Ok(0);
    }
    match (listed == all, second.as_digit().filter(|_| listed == 1), scores) {
        (true, _, Scores::Declared) | (true, Some(_), Scores::Present) => Ok(listed - 1),
        (true, Some(digit), Scores::Unknown) if column(digit, numbering).is_none() => Ok(0),
        (true, Some(digit), Scores::Unknown) => Err(Cause::Ambiguous(first, digit)),
        _ => Ok(listed),
    }
}

fn column(digit: char, numbering: Numbering) -> Option<Column> {
    Column::new(digit.to_digit(10)? + u32::from(numbering == Numbering::FromZero))
}

fn play(game: &mut Game, column: Column) -> Result<(), Cause> {
    let number = game.moves().len() + 1;
    game.play(column).map_err(|error| match error {
        MoveError::ColumnFull(column) => Cause::ColumnFull(number, column),
        MoveError::AlreadyWon => Cause::AfterWin(number),
    })
}

fn play_digit(game: &mut Game, found: char, numbering: Numbering) -> Result<(), Cause> {
    let number = game.moves().len() + 1;
    let columns = if numbering == Numbering::FromOne { "1 to 7" } else { "0 to 6" };
    match column(found, numbering) {
        Some(column) => play(game, column),
        None if found == '0' => Err(Cause::Zero(number)),
        None => Err(Cause::NoColumn { number, found, columns }),
    }
}

/// `d1` for `1.d1`, and nothing for `1.`.
fn without_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.starts_with('.') && rest.len() < text.len() && !rest.starts_with(".0");
    if is_numbered { rest.trim_start_matches('.') } else { text }
}

/// Plays the letters and squares at the start of `tokens`, and leaves what follows them.
fn play_letters(game: &mut Game, tokens: &mut Tokens) -> Result<(), Cause> {
    for (index, token) in tokens.clone().enumerate() {
        let text = without_move_number(token.text);
        let is_answer = token.is_label() || text.starts_with(|c: char| !c.is_alphabetic());
        if is_answer && !game.moves().is_empty() {
            return Ok(());
        }
        tokens.next();
        let mut chars = text.chars().peekable();
        while let Some(found) = chars.next() {
            let number = game.moves().len() + 1;
            let column = found.to_digit(36).and_then(|value| Column::new(value.checked_sub(9)?));
            let column = column.ok_or(Cause::NoColumn {
                number,
                found,
                columns: if number == 1 && index == 0 {
                    "1 to 7, or a to g"
                } else {
                    "a to g, in a list of letters or with move numbers"
                },
            })?;
            let lands =
                game.position().board().landing_row(column).map_or(0, |row| row.index() + 1);
            play(game, column)?;
            if let Some(named) = chars
                .next_if(char::is_ascii_digit)
                .filter(|named| named.to_digit(10) != Some(lands as u32))
            {
                return Err(Cause::WrongRow { number, named, lands });
            }
        }
    }
    if game.moves().is_empty() { Err(Cause::Missing) } else { Ok(()) }
}

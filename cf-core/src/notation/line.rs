//! A position on one line, and the answer that may follow it.

use super::error::Cause;
use super::tokens::{self, Token};
use super::{Numbering, Setup, boards};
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
    // The game prints its moves under this label.
    let tokens = tokens::split(line.trim_start().strip_prefix("Moves:").unwrap_or(line));
    let first = tokens.first().ok_or(Cause::Missing)?.text;
    if let Some(row) = boards::row(&tokens) {
        let (position, rest) = row?;
        return Ok((Setup::Board(position), has_answer(rest)?));
    }
    let mut game = Game::default();
    let used = if first.eq_ignore_ascii_case("start") {
        1
    } else if let Some((_, query)) = first.split_once("pos=") {
        let moves = query.split('&').next().unwrap_or_default();
        moves.chars().try_for_each(|digit| play_digit(&mut game, digit, Numbering::FromOne))?;
        1
    } else if first.contains("://") {
        return Err(Cause::LinkWithoutMoves);
    } else if !without_move_number(first).starts_with(|c: char| c.is_ascii_digit()) {
        play_letters(&mut game, &tokens)?
    } else if tokens.iter().take(2).any(Token::is_rounded) {
        // A decimal comma puts the exponent into the second token.
        return Err(Cause::Rounded);
    } else {
        let count = digit_tokens(&tokens, numbering, scores)?;
        for digit in tokens[..count]
            .iter()
            .flat_map(|token| token.text.strip_suffix(".0").unwrap_or(token.text).chars())
        {
            play_digit(&mut game, digit, numbering)?;
        }
        count
    };
    Ok((Setup::Moves(game), has_answer(&tokens[used..])?))
}

/// An answer is a score, a word or a game's result, or seven of them. Further columns may follow,
/// but not what looks like more moves.
fn has_answer(rest: &[Token]) -> Result<bool, Cause> {
    let Some(first) = rest.first() else { return Ok(false) };
    let more_moves =
        (2..WIDTH).contains(&rest.len()) && rest.iter().all(|token| token.as_digit().is_some());
    if !more_moves
        && (first.is_score() || first.is_label() || ["1-0", "0-1", "1/2-1/2"].contains(&first.text))
    {
        Ok(true)
    } else {
        Err(Cause::Trailing(format!("{:.20}", first.text)))
    }
}

/// How many tokens of a line that starts with a digit are moves.
fn digit_tokens(tokens: &[Token], numbering: Numbering, scores: Scores) -> Result<usize, Cause> {
    let (Some(first), Some(second)) = (tokens[0].as_digit(), tokens.get(1)) else { return Ok(1) };
    let in_list =
        |token: &&Token| token.as_digit().is_some() && token.separator == second.separator;
    let count = 1 + tokens[1..].iter().take_while(in_list).count();
    if tokens.len() == 1 + WIDTH && count < WIDTH && tokens.iter().all(Token::is_score) {
        // One move with the scores of all columns.
        return Ok(1);
    }
    match (count == tokens.len(), second.as_digit().filter(|_| count == 2), scores) {
        (true, _, Scores::Declared) | (true, Some(_), Scores::Present) => Ok(count - 1),
        (true, Some(digit), Scores::Unknown) if column(digit, numbering).is_none() => Ok(1),
        (true, Some(digit), Scores::Unknown) => Err(Cause::Ambiguous(first, digit)),
        _ => Ok(count),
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

/// Plays letters and squares, and returns how many tokens they were.
fn play_letters(game: &mut Game, tokens: &[Token]) -> Result<usize, Cause> {
    for (index, token) in tokens.iter().enumerate() {
        let text = without_move_number(token.text);
        let is_answer = token.is_label() || text.starts_with(|c: char| !c.is_alphabetic());
        if is_answer && !game.moves().is_empty() {
            return Ok(index);
        }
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
    if game.moves().is_empty() { Err(Cause::Missing) } else { Ok(tokens.len()) }
}

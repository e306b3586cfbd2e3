//! A position on one line, and the answer that may follow it.

use super::boards::{self, Alphabet};
use super::columns::{Columns, Numbering};
use super::error::Cause;
use super::excerpt::Excerpt;
use super::setup::Setup;
use super::tokens::{self, Token, Tokens};
use crate::rules::{Column, Game, MoveError, Position};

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
pub(super) fn parse(line: &str, columns: Columns, scores: Scores) -> Result<(Setup, bool), Cause> {
    let mut tokens = split(line);
    let setup = match Alphabet::of(&tokens, columns.size) {
        Some(alphabet) => Setup::Board(boards::row(&mut tokens, alphabet, columns.size)?),
        None => Setup::Moves(take_moves(&mut tokens, columns, scores)?),
    };
    let has_answer = has_answer(tokens, setup.position(), columns)?;
    Ok((setup, has_answer))
}

/// The game on a line that stands alone. A board is not read, because checking it needs the heap.
pub(super) fn parse_moves(line: &str, columns: Columns) -> Option<Game> {
    let mut tokens = split(line);
    if Alphabet::of(&tokens, columns.size).is_some() {
        return None;
    }
    let game = take_moves(&mut tokens, columns, Scores::Absent).ok()?;
    has_answer(tokens, game.position(), columns).is_ok().then_some(game)
}

fn split(line: &str) -> Tokens<'_> {
    // The game prints its moves under this label.
    tokens::split(line.trim_start().strip_prefix("Moves:").unwrap_or(line))
}

/// Plays the moves at the start of `tokens`, and leaves what follows them.
fn take_moves(tokens: &mut Tokens, columns: Columns, scores: Scores) -> Result<Game, Cause> {
    let whole_line = tokens.clone();
    let first = tokens.next().ok_or(Cause::Missing)?;
    let mut game = Game::new(columns.size);
    if first.text.eq_ignore_ascii_case("start") {
        return Ok(game);
    }
    if let Some((_, query)) = first.text.split_once("pos=") {
        let moves = query.split('&').next().unwrap_or_default();
        play_digits(&mut game, moves, Columns { numbering: Numbering::FromOne, ..columns })?;
    } else if first.text.contains("://") {
        return Err(Cause::LinkWithoutMoves);
    } else if !without_move_number(first.text).starts_with(|c: char| c.is_ascii_digit()) {
        *tokens = whole_line;
        play_letters(&mut game, tokens, columns)?;
    } else if first.is_rounded(columns.size)
        || tokens.clone().next().is_some_and(|next| next.is_rounded(columns.size))
    {
        // A decimal comma puts the exponent into the second token.
        return Err(Cause::Rounded);
    } else {
        let further = further_digits(first, tokens, columns, scores)?;
        for token in std::iter::once(first).chain(tokens.take(further)) {
            let digits = token.text.strip_suffix(".0").unwrap_or(token.text);
            if columns.have_one_digit() || digits.len() == 1 {
                play_digits(&mut game, digits, columns)?;
            } else {
                let (number, found) = (game.moves().len() + 1, Excerpt::of(digits));
                let column = columns.number(digits).and_then(|number| columns.get(number));
                play(&mut game, column.ok_or(Cause::NoNumber { number, found, columns })?)?;
            }
        }
    }
    Ok(game)
}

/// An answer is a score, a word or a game's result, or one for each column. Further fields may
/// follow, but not what looks like more moves.
fn has_answer(mut rest: Tokens, position: &Position, columns: Columns) -> Result<bool, Cause> {
    let (Some(first), size) = (rest.next(), columns.size) else { return Ok(false) };
    let more_moves = if first.text == "-" {
        goes_on_after_dash(&rest, position)
    } else {
        columns.number(first.text).is_some()
            && (2..size.width()).contains(&(1 + rest.clone().count()))
            && rest.all(|token| columns.number(token.text).is_some())
    };
    if !more_moves
        && (first.is_score(size)
            || first.is_label(size)
            || ["1-0", "0-1", "1/2-1/2"].contains(&first.text))
    {
        Ok(true)
    } else {
        Err(Cause::Trailing(Excerpt::of(first.text)))
    }
}

/// Whether a dash stands between moves, as in `4 - 4 - 5`. It may also be the score of a full first
/// column, or stand before a score or a remark.
fn goes_on_after_dash(rest: &Tokens, position: &Position) -> bool {
    let size = position.size();
    let is_moves = |token: Token| {
        !token.is_label(size)
            && token.text.chars().all(|c| c.is_ascii_digit() || tokens::is_column(c, size))
    };
    let values = rest.clone().filter(|token| token.text != "-");
    let is_score = position.disc_count() > 1
        && rest.clone().count() == 1
        && rest.clone().all(|token| token.is_score(size));
    size.columns().next().is_some_and(|first| position.discs_in(first) < size.height())
        && !is_score
        && values.clone().next().is_some()
        && values.into_iter().all(is_moves)
}

/// How many of the tokens after `first`, which starts with a digit, are moves too.
fn further_digits(
    first: Token,
    rest: &Tokens,
    columns: Columns,
    scores: Scores,
) -> Result<usize, Cause> {
    let Some(first) = columns.number(first.text) else { return Ok(0) };
    let Some(second) = rest.clone().next() else { return Ok(0) };
    let in_list =
        |token: &Token| columns.number(token.text).is_some() && token.separator == second.separator;
    let (listed, all, size) =
        (rest.clone().take_while(in_list).count(), rest.clone().count(), columns.size);
    if all == size.width() && 1 + listed < all && rest.clone().all(|token| token.is_score(size)) {
        // One move with the scores of all columns.
        return Ok(0);
    }
    let comma = if columns.have_one_digit() { "" } else { "," };
    match (listed == all, columns.number(second.text).filter(|_| listed == 1), scores) {
        (true, _, Scores::Declared) | (true, Some(_), Scores::Present) => Ok(listed - 1),
        (true, Some(number), Scores::Unknown) if columns.get(number).is_none() => Ok(0),
        (true, Some(_), Scores::Unknown) if !comma.is_empty() && second.separator == comma => {
            Ok(listed)
        }
        (true, Some(number), Scores::Unknown) => Err(Cause::Ambiguous(first, number, comma)),
        _ => Ok(listed),
    }
}

#[inline(always)]
fn play(game: &mut Game, column: Column) -> Result<(), Cause> {
    game.play(column).map_err(|error| match error {
        MoveError::AlreadyWon => Cause::AfterWin(game.moves().len() + 1),
        _ => Cause::ColumnFull(game.moves().len() + 1, game.position().size().label(column)),
    })
}

fn play_digits(game: &mut Game, digits: &str, columns: Columns) -> Result<(), Cause> {
    let named =
        digits.bytes().map_while(|byte| columns.get(char::from(byte).to_digit(10)? as usize));
    let named: arrayvec::ArrayVec<_, 128> = named.take(128).collect();
    let before = game.moves().len();
    // The loop below starts at the illegal move, and says what is wrong with it.
    _ = game.play_all(&named);
    for found in digits[game.moves().len() - before..].chars() {
        match found.to_digit(10).and_then(|digit| columns.get(digit as usize)) {
            Some(column) => play(game, column)?,
            None if found == '0' => return Err(Cause::Zero(game.moves().len() + 1, columns)),
            None => return Err(Cause::NoColumn { number: game.moves().len() + 1, found, columns }),
        }
    }
    Ok(())
}

/// `d1` for `1.d1`, and nothing for `1.`.
fn without_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.starts_with('.') && rest.len() < text.len() && !rest.starts_with(".0");
    if is_numbered { rest.trim_start_matches('.') } else { text }
}

/// Plays the letters and squares at the start of `tokens`, and leaves what follows them.
fn play_letters(game: &mut Game, tokens: &mut Tokens, columns: Columns) -> Result<(), Cause> {
    for (index, token) in tokens.clone().enumerate() {
        let text = without_move_number(token.text);
        let is_answer =
            token.is_label(columns.size) || text.starts_with(|c: char| !c.is_alphabetic());
        if is_answer && !game.moves().is_empty() {
            return Ok(());
        }
        tokens.next();
        let mut chars = text.chars().peekable();
        while let Some(found) = chars.next() {
            let number = game.moves().len() + 1;
            let column = found
                .to_digit(36)
                .and_then(|value| columns.size.column(value.checked_sub(9)? as usize));
            let column = column.ok_or(match (number, index) {
                (1, 0) => Cause::NoStart(found, columns),
                _ => Cause::NoLetter(number, found, columns.last_letter()),
            })?;
            play(game, column)?;
            let digits = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)?.to_digit(10));
            let named = digits
                .take(columns.size.height().ilog10() as usize + 1)
                .reduce(|row, digit| 10 * row + digit);
            let lands = game.position().discs_in(column);
            if let Some(named) = named.map(|row| row as usize).filter(|&row| row != lands) {
                return Err(Cause::WrongRow { number, named, lands });
            }
        }
    }
    if game.moves().is_empty() { Err(Cause::Missing) } else { Ok(()) }
}

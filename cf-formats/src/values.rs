//! Finding the end of a value in brackets, which may span lines.

use std::io;
use std::ops::Range;

use crate::fault::{Error, Fault};
use crate::literal::Nesting;
use crate::text::{LOOK_AHEAD, MAX_LINE, MAX_VALUE, Text};

const MAX_DEPTH: usize = 128;

/// The first byte from `at` on that is not skipped, with its offset.
fn after(
    text: &mut Text,
    mut at: usize,
    skips: fn(&u8) -> bool,
) -> io::Result<(usize, Option<u8>)> {
    let end = at + MAX_LINE;
    while at < end && text.byte_at(at)?.as_ref().is_some_and(skips) {
        at += 1;
    }
    Ok((at, text.byte_at(at)?))
}

/// Where a value starts, if the line ahead has a bracket first, or a call such as `array([`.
pub fn ahead(text: &mut Text) -> io::Result<Option<usize>> {
    if text.peek()?.is_none_or(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let (start, first) = after(text, text.place.offset, |byte| b" \t".contains(byte))?;
    let (at, next) = after(text, start, |byte| byte.is_ascii_alphabetic() || *byte == b'.')?;
    let is_call = next == Some(b'(') && text.byte_at(at + 1)? == Some(b'[');
    Ok((is_call || matches!(first, Some(b'[' | b'{'))).then_some(start))
}

/// Whether a line that starts with `next` goes on with a value that so far ends in `last`. If it
/// does not, a broken record costs only its own line.
fn goes_on(last: u8, next: u8) -> bool {
    let is_inner = next.is_ascii_whitespace() || !next.is_ascii() || b"]}),\"'".contains(&next);
    is_inner || b"[{(,:".contains(&last) || [last, next] == *b"]["
}

/// Takes one value. It gives `None` for a list of positions that is too long to hold, if it
/// `may_be_long`, and is then just inside its bracket.
pub fn take(text: &mut Text, may_be_long: bool) -> Result<Option<Found>, Error> {
    let (mut nesting, mut last, start) = (Nesting::default(), b' ', text.place);
    while let Some(byte) = text.peek()? {
        let (was_closed, ends_line) = (nesting.is_closed(), b"\r\n".contains(&byte));
        if ends_line && nesting.quote.is_some() && start.line != text.place.line {
            // The lines after this one could pass for positions.
            return Err(Fault::OpenQuote.at(text.place.line));
        }
        text.skip(byte);
        nesting.take(byte);
        last = if byte.is_ascii_whitespace() { last } else { byte };
        let length = text.place.offset - start.offset;
        if length == LOOK_AHEAD
            && may_be_long
            && !nesting.is_closed()
            && text.byte_at(start.offset)? == Some(b'[')
        {
            let (_, first) = after(text, start.offset + 1, u8::is_ascii_whitespace)?;
            if first.is_some_and(|first| b"[{(\"'".contains(&first)) {
                text.place = start;
                text.skip(b'[');
                return Ok(None);
            }
        } else if length > MAX_VALUE {
            return Err(Fault::TooLong("value", MAX_VALUE).at(start.line));
        } else if nesting.depth > MAX_DEPTH {
            return Err(Fault::TooMany("brackets inside each other", MAX_DEPTH).at(start.line));
        } else if nesting.is_closed() && !was_closed {
            return Ok(Some(Ok(start.offset..text.place.offset)));
        } else if ends_line && nesting.quote.is_some() {
            return Ok(Some(Err(Fault::OpenQuote)));
        } else if ends_line && !text.peek()?.is_some_and(|next| goes_on(last, next)) {
            return Ok(Some(Err(Fault::OpenBracket(text.place.line - 1))));
        }
    }
    Ok(Some(Err(Fault::OpenBracket(text.place.line))))
}

pub type Found = Result<Range<usize>, Fault>;

//! The bytes of a file, with a place in them that can be set back after a look ahead.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use crate::fault::{Error, Fault};

/// The longest line or row that is read, in bytes and without its ending.
pub const MAX_LINE: usize = 65_536;
/// The longest value in brackets. Nothing is searched further for its end, not even a line.
pub const MAX_VALUE: usize = 16 << 20;
/// How far the reader looks ahead to settle a file.
pub const LOOK_AHEAD: usize = 1 << 20;

/// How the input arrives, and so whether the reader may wait for more of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    File,
    /// A program writes it, which may be waiting for the answers.
    Pipe,
    /// Each line must get its answer or its error before the next is written.
    Conversation,
}

/// Why another line is wanted. Each is waited for at the [`Pace`] of the same rank, and those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// It could only confirm a reading that holds without it.
    Check,
    /// The line at hand has two readings.
    Doubt,
    /// There is nothing to answer without it.
    Rest,
}

/// All that one item leaves for the next, so that a look ahead can come back to it.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub offset: usize,
    /// Counted from 1.
    pub line: u64,
    /// The LF of a CRLF may not have arrived yet, so it is skipped only when more is read.
    is_after_return: bool,
    /// The width of a drawn board that ended right before it.
    pub drawn_width: Option<usize>,
    pub is_in_long_list: bool,
}

/// It is UTF-8, or UTF-16 with a byte-order mark, with LF, CRLF or CR.
pub struct Text<'a> {
    input: Option<Box<dyn Read + 'a>>,
    buffer: Vec<u8>,
    /// The offset of the buffer's first byte.
    start: usize,
    pace: Pace,
    pub place: Place,
    /// The first byte, which shows a byte-order mark.
    pub first: Option<u8>,
}

impl<'a> Text<'a> {
    pub fn new(input: impl Read + 'a, pace: Pace) -> Self {
        Self { input: Some(Box::new(input)), pace, ..Self::of("") }
    }

    pub fn of(text: &str) -> Self {
        let place = Place { line: 1, ..Place::default() };
        Self { input: None, buffer: text.into(), start: 0, pace: Pace::File, place, first: None }
    }

    fn fill(&mut self, mut input: Box<dyn Read + 'a>) -> io::Result<()> {
        let mut chunk = vec![0; MAX_LINE];
        let count = input.read(&mut chunk)?;
        chunk.truncate(count);
        // The decoder waits for three bytes, which would stall a conversation that starts with a
        // short line. So it comes in only for a first byte that no UTF-8 has.
        let is_utf16 = self.first.is_none() && matches!(chunk[..], [0xfe | 0xff, ..]);
        self.first = self.first.or(chunk.first().copied());
        if is_utf16 {
            let all = io::Cursor::new(chunk).chain(input);
            return self.fill(Box::new(encoding_rs_io::DecodeReaderBytes::new(all)));
        }
        self.buffer.extend(chunk);
        self.input = (count > 0).then_some(input);
        Ok(())
    }

    pub fn refuse_binary(&mut self) -> Result<(), Error> {
        self.peek()?;
        let start = &self.buffer;
        let odd = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
        let is_binary =
            start.contains(&0) || start.starts_with(b"%PDF") || odd > 2 + start.len() / 50;
        if is_binary { Err(Fault::Binary.at(1)) } else { Ok(()) }
    }

    #[inline]
    pub fn byte_at(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while let Some(input) = self.input.take_if(|_| offset - self.start >= self.buffer.len()) {
            self.fill(input)?;
        }
        Ok(self.buffer.get(offset - self.start).copied())
    }

    fn skip_over(&mut self, bytes: &[u8]) -> io::Result<()> {
        for (offset, &byte) in (self.place.offset..).zip(bytes) {
            if self.byte_at(offset)? != Some(byte) {
                return Ok(());
            }
        }
        self.place.offset += bytes.len();
        Ok(())
    }

    /// The next byte. Joined files have a byte-order mark in the middle too, which is skipped.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        if std::mem::take(&mut self.place.is_after_return) {
            self.skip_over(b"\n")?;
        }
        self.skip_over("\u{feff}".as_bytes())?;
        self.byte_at(self.place.offset)
    }

    /// Steps over the byte that `peek` gave.
    pub fn skip(&mut self, byte: u8) {
        self.place.offset += 1;
        self.place.line += u64::from(matches!(byte, b'\n' | b'\r'));
        self.place.is_after_return = byte == b'\r';
    }

    /// Takes the rest of the line, and says where it is without its ending.
    pub fn line_within(&mut self, limit: usize) -> Result<Option<Range<usize>>, Error> {
        let Some(mut next) = self.peek()?.map(Some) else { return Ok(None) };
        let (start, mut end) = (self.place.offset, self.place.offset);
        while !matches!(next, None | Some(b'\n' | b'\r')) {
            let unread = &self.buffer[end - self.start..];
            end += memchr::memchr2(b'\n', b'\r', unread).unwrap_or(unread.len());
            if end - start > limit {
                return Err(Fault::TooLong("line", limit).at(self.place.line));
            }
            next = self.byte_at(end)?;
        }
        self.place.offset = end;
        next.inspect(|&ending| self.skip(ending));
        Ok(Some(start..end))
    }

    /// The same as text, in which bytes that are no UTF-8 have become U+FFFD.
    pub fn line(&mut self) -> Result<Option<Result<String, Fault>>, Error> {
        Ok(self.line_within(MAX_VALUE)?.map(|range| match range.len() {
            0..=MAX_LINE => Ok(self.str(range).into_owned()),
            _ => Err(Fault::TooLong("line", MAX_LINE)),
        }))
    }

    pub fn bytes(&self, range: Range<usize>) -> &[u8] {
        &self.buffer[range.start - self.start..range.end - self.start]
    }

    pub fn str(&self, range: Range<usize>) -> Cow<'_, str> {
        let bytes = self.bytes(range);
        // The strict check is several times as fast, and nearly always passes.
        str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
    }

    /// Whether the next line may be waited for, or has arrived.
    pub fn may_read(&self, need: Need) -> bool {
        let unread = &self.buffer[self.place.offset - self.start..];
        let skipped = usize::from(self.place.is_after_return && unread.first() == Some(&b'\n'));
        let has_arrived = || memchr::memchr2(b'\n', b'\r', &unread[skipped..]).is_some();
        need as u8 >= self.pace as u8 || self.input.is_none() || has_arrived()
    }

    /// Gives up going back before the present place, so that memory stays bounded.
    pub fn forget(&mut self) {
        let done = self.place.offset - self.start;
        if done >= MAX_LINE && 2 * done >= self.buffer.len() {
            self.buffer.drain(..done);
            self.start = self.place.offset;
        }
    }
}

/// The lines of a text that is no file of positions, each with its number. It never waits for input
/// beyond the line that it returns.
pub fn lines<'a>(input: impl Read + 'a) -> impl Iterator<Item = io::Result<Line>> + 'a {
    let mut text = Text::new(input, Pace::Conversation);
    (1..).map_while(move |number| {
        text.forget();
        Some(text.line().transpose()?.map(|text| Line { number, text }).map_err(io::Error::other))
    })
}

pub struct Line {
    pub number: u64,
    /// It is a fault if it is too long.
    pub text: Result<String, Fault>,
}

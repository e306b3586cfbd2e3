//! Lines of text as people save them, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 65_536;

/// A line was skipped for its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than {0} bytes")]
pub struct TooLong(usize);

/// A line without its ending.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Bytes that are no valid text have become U+FFFD.
    pub text: Result<String, TooLong>,
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, with LF, CRLF or CR. It never waits for input
/// beyond the line that it returns.
pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    limit: usize,
    number: u64,
    after_return: bool,
    has_started: bool,
    /// Whether the text had a byte-order mark, once its opening has been looked at.
    pub(crate) has_mark: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            reader: BufReader::with_capacity(MAX_LINE, Box::new(input)),
            limit: MAX_LINE,
            number: 0,
            after_return: false,
            has_started: false,
            has_mark: false,
        }
    }

    pub(crate) fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// The text that is still unread, in UTF-8.
    pub(crate) fn into_inner(self) -> impl BufRead + 'a {
        self.reader
    }

    fn rewrap<R: Read + 'a>(&mut self, wrap: impl FnOnce(BufReader<Box<dyn Read + 'a>>) -> R) {
        let old =
            std::mem::replace(&mut self.reader, BufReader::with_capacity(0, Box::new(io::empty())));
        self.reader = BufReader::with_capacity(MAX_LINE, Box::new(wrap(old)));
    }

    /// A look at the start of the text, at least to the end of its first line that is not blank or
    /// to the longest line's length. It stays unread.
    pub(crate) fn opening(&mut self) -> io::Result<Vec<u8>> {
        let (mut bytes, mut has_more) = (Vec::new(), self.start()?);
        while has_more
            && bytes.len() <= MAX_LINE
            && !bytes.trim_ascii_start().iter().any(|byte| b"\r\n".contains(byte))
        {
            let chunk = self.reader.fill_buf()?;
            bytes.extend_from_slice(chunk);
            let length = chunk.len();
            self.reader.consume(length);
            has_more = length > 0;
        }
        self.has_mark |= bytes.starts_with("\u{feff}".as_bytes());
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec();
        self.rewrap(|rest| {
            io::Cursor::new(bytes.clone()).chain(rest.take(if has_more { u64::MAX } else { 0 }))
        });
        Ok(bytes)
    }

    /// Picks the encoding, and says whether there is any input.
    ///
    /// The decoder waits for three bytes, which would stall a conversation that starts with a
    /// short line. So it comes in only for a first byte that no UTF-8 has.
    fn start(&mut self) -> io::Result<bool> {
        if std::mem::replace(&mut self.has_started, true) {
            return Ok(true);
        }
        let first = self.reader.fill_buf()?.first().copied();
        if let Some(0xfe | 0xff) = first {
            self.has_mark = true;
            self.rewrap(encoding_rs_io::DecodeReaderBytes::new);
        }
        Ok(first.is_some())
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        // A terminal reports its end only once, so it must not be asked again.
        if !self.start()? {
            return Ok(None);
        }
        let (mut bytes, mut length) = (Vec::new(), 0_usize);
        loop {
            let chunk = self.reader.fill_buf()?;
            if std::mem::take(&mut self.after_return) && chunk.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            if chunk.is_empty() && length == 0 {
                return Ok(None);
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &chunk[..end.unwrap_or(chunk.len())];
            length = length.saturating_add(part.len());
            if length <= self.limit {
                bytes.extend_from_slice(part);
            }
            self.after_return = end.is_some_and(|end| chunk[end] == b'\r');
            let (used, done) =
                (part.len() + usize::from(end.is_some()), end.is_some() || chunk.is_empty());
            self.reader.consume(used);
            if done {
                self.number += 1;
                // Files that were joined have a byte-order mark in the middle too.
                let text =
                    String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
                let text = if length <= self.limit { Ok(text) } else { Err(TooLong(self.limit)) };
                return Ok(Some(Line { number: self.number, text }));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl Into<Vec<u8>>) -> Vec<String> {
        let lines = Lines::new(io::Cursor::new(bytes.into()));
        lines.map(|line| line.unwrap().text.unwrap_or_else(|_| "too long".to_owned())).collect()
    }

    #[test]
    fn every_line_ending_and_encoding_gives_the_same_lines() {
        let utf16 = "\u{feff}1\r\n\r\n2".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in
            [b"1\n\n2\n".to_vec(), b"1\r\r2".to_vec(), "\u{feff}1\r\n\r\n2\r\n".into(), utf16]
        {
            assert_eq!(read(bytes), ["1", "", "2"]);
        }
    }

    #[test]
    fn an_overlong_line_costs_only_itself() {
        assert_eq!(read(format!("1\n{}\n2", "x".repeat(MAX_LINE + 1))), ["1", "too long", "2"]);
    }
}

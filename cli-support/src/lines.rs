//! Lines of text as people save them, in bounded memory.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 65_536;

/// A line was skipped for its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than {MAX_LINE} bytes")]
pub struct TooLong;

/// A line without its ending.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Bytes that are no valid text have become U+FFFD.
    pub text: Result<String, TooLong>,
}

/// A file, or standard input.
#[derive(Clone, Debug)]
pub struct Source(Option<PathBuf>);

impl Source {
    /// The sources that a command line names. No file, or `-`, is standard input.
    pub fn all(files: &[PathBuf]) -> Vec<Self> {
        if files.is_empty() {
            return vec![Self(None)];
        }
        files.iter().map(|path| Self((path.as_os_str() != "-").then(|| path.clone()))).collect()
    }

    /// Whether a person is typing the input.
    pub fn is_terminal(&self) -> bool {
        self.0.is_none() && io::stdin().is_terminal()
    }

    /// # Errors
    /// If the file cannot be read.
    pub fn open(&self) -> io::Result<Lines> {
        match &self.0 {
            Some(path) => File::open(path).map(Lines::new),
            None => Ok(Lines::from_stdin()),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, with LF, CRLF or CR. It never waits for input
/// beyond the line that it returns.
pub struct Lines {
    reader: BufReader<Box<dyn Read + Send>>,
    number: u64,
    after_return: bool,
}

impl Lines {
    fn new(input: impl Read + Send + 'static) -> Self {
        Self { reader: BufReader::new(Box::new(input)), number: 0, after_return: false }
    }

    /// The lines of standard input.
    pub fn from_stdin() -> Self {
        Self::new(io::stdin())
    }

    /// Picks the encoding, and says whether there is any input.
    ///
    /// The decoder waits for three bytes, which would stall a conversation that starts with a
    /// short line. So it comes in only for a first byte that no UTF-8 has.
    fn start(&mut self) -> io::Result<bool> {
        let first = self.reader.fill_buf()?.first().copied();
        if let Some(0xfe | 0xff) = first {
            let raw = std::mem::replace(self, Self::new(io::empty())).reader;
            *self = Self::new(encoding_rs_io::DecodeReaderBytes::new(raw));
        }
        Ok(first.is_some())
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        // A terminal reports its end only once, so it must not be asked again.
        if self.number == 0 && !self.start()? {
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
            if length <= MAX_LINE {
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
                let text = if length <= MAX_LINE { Ok(text) } else { Err(TooLong) };
                return Ok(Some(Line { number: self.number, text }));
            }
        }
    }
}

impl Iterator for Lines {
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

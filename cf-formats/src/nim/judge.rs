//! The layouts of programming judges, in which counts say where a position ends.

use std::io::{self, Read};

use super::dialect::Position;
use super::numbers::{heaps, number, words};
use crate::fault::{Error, Fault};
use crate::file::{Event, Record};
use crate::prose::without_comment;
use crate::text::{Pace, Text};

const MOST_HEAPS: usize = 10_000_000;
/// Judges put a hundred thousand heaps on one line.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub struct Layout {
    /// Each position is a count and that many heaps, across lines. Otherwise it is a line.
    pub counted: bool,
    /// The number of positions comes first.
    pub cases: bool,
}

struct Judged<F> {
    sink: F,
    layout: Layout,
    announced: Option<u64>,
    found: u64,
    has_ended: bool,
    /// The position being read: its line, how many heaps are still to come, and those so far.
    open: Option<(u64, u64, Result<Vec<u64>, Fault>)>,
}

/// After a bad count, nobody can tell where the next position starts.
fn count(line: u64, word: &str) -> Result<u64, Error> {
    number(word).map_err(|fault| Fault::NoCount(fault.into()).at(line))
}

impl<F: FnMut(Record<Position>) -> io::Result<()>> Judged<F> {
    fn send(&mut self, line: u64, heaps: Result<Vec<u64>, Fault>) -> Result<(), Error> {
        let event =
            heaps.map_or_else(Event::Bad, |heaps| Event::Position(Position { heaps, rules: None }));
        (self.sink)(Record { line, event, row: None }).map_err(Error::Output)
    }

    fn start(&mut self, line: u64) -> Result<(), Error> {
        self.found += 1;
        let is_over = self.has_ended || self.announced.is_some_and(|count| self.found > count);
        if is_over { Err(Fault::AfterEnd.at(line)) } else { Ok(()) }
    }

    fn word(&mut self, line: u64, word: &str) -> Result<(), Error> {
        let Some((start, left, heaps)) = self.open.take() else {
            match count(line, word)? {
                cases if self.layout.cases && self.announced.is_none() => {
                    self.announced = Some(cases)
                }
                0 if !self.has_ended => self.has_ended = true,
                count if count > MOST_HEAPS as u64 => {
                    return Err(Fault::TooMany("heaps", MOST_HEAPS).at(line));
                }
                count => {
                    self.open = self.start(line).map(|()| Some((line, count, Ok(Vec::new()))))?
                }
            }
            return Ok(());
        };
        let heaps =
            heaps.and_then(|mut heaps| number(word).map(|heap| heaps.push(heap)).map(|()| heaps));
        if left == 1 {
            return self.send(start, heaps);
        }
        self.open = Some((start, left - 1, heaps));
        Ok(())
    }

    fn line(&mut self, line: u64, text: &str) -> Result<(), Error> {
        if self.layout.counted {
            // Read as two heaps, `1,000` would shift every count after it.
            if let Some(fault @ Fault::Thousands(_)) =
                text.contains(",0").then(|| heaps(text).err()).flatten()
            {
                return Err(fault.at(line));
            }
            return words(without_comment(text).unwrap_or(text))
                .try_for_each(|word| self.word(line, word));
        }
        match heaps(text) {
            Ok(heaps) if heaps.is_empty() => Ok(()),
            Ok(heaps) if heaps.len() > MOST_HEAPS => {
                Err(Fault::TooMany("heaps", MOST_HEAPS).at(line))
            }
            read if self.announced.is_some() => {
                self.start(line).and_then(|()| self.send(line, read))
            }
            Ok(alone) if alone.len() == 1 => {
                self.announced = Some(alone[0]);
                Ok(())
            }
            _ => count(line, text.trim()).map(drop),
        }
    }
}

/// Like [`read`](crate::read), for a judge's layout.
pub fn read_judged(
    input: impl Read,
    layout: Layout,
    sink: impl FnMut(Record<Position>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut file = Judged { sink, layout, announced: None, found: 0, has_ended: false, open: None };
    let (mut text, mut line) = (Text::new(input, Pace::Pipe), 1);
    text.refuse_binary()?;
    while let Some(range) = text.line_within(MOST_BYTES)? {
        file.line(line, &text.str(range))?;
        text.forget();
        line += 1;
    }
    match (file.open.take(), file.announced) {
        (Some((line, left, _)), _) => file.send(line, Err(Fault::HeapsShort(left))),
        (None, Some(announced)) if announced != file.found => {
            Err(Fault::Announced(announced, file.found).at(line - 1))
        }
        _ => Ok(()),
    }
}

//! The layouts of programming judges, in which counts say where a position ends.

use std::io::{self, Read};

use super::{heaps, number, words};
use crate::record::Out;
use crate::{Error, Line, Lines, Problem, Record, table};

const MOST_HEAPS: u64 = 10_000_000;
/// Judges put a hundred thousand heaps on one line.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub struct Layout {
    /// Each position is a count and that many heaps, across lines. Otherwise it is a line.
    pub counted: bool,
    /// The number of positions comes first.
    pub cases: bool,
}

struct Judged<'a, 'b> {
    out: &'a mut Out<'b, Vec<u64>>,
    layout: Layout,
    announced: Option<u64>,
    found: u64,
    has_ended: bool,
    /// The position being read: its line, how many heaps are still to come, and those so far.
    open: Option<(u64, u64, Result<Vec<u64>, Problem>)>,
}

impl Judged<'_, '_> {
    fn start(&mut self, line: u64) -> Result<(), Error> {
        if self.has_ended {
            return Err(Error::at(line, "there is more after the count of 0 that ends the input"));
        }
        if self.announced == Some(self.found) {
            return Err(Error::at(
                line,
                format_args!(
                    "there is more after the {} positions that were announced",
                    self.found
                ),
            ));
        }
        self.found += 1;
        Ok(())
    }

    fn word(&mut self, line: u64, word: &str) -> Result<(), Error> {
        // After a bad count, nobody can tell where the next position starts.
        let count = || {
            number(word).map_err(|problem| {
                Error::at(line, format_args!("a count must stand here, but {problem}"))
            })
        };
        match self.open.take() {
            None if self.layout.cases && self.announced.is_none() => {
                self.announced = Some(count()?)
            }
            None if count()? == 0 && !self.has_ended => self.has_ended = true,
            None if count()? > MOST_HEAPS => {
                return Err(Error::at(
                    line,
                    format_args!("a position may have {MOST_HEAPS} heaps, not {word}"),
                ));
            }
            None => {
                self.start(line)?;
                self.open = Some((line, count()?, Ok(Vec::new())));
            }
            Some((start, left, heaps)) => {
                let heaps = heaps.and_then(|mut heaps| {
                    number(word).map(|heap| heaps.push(heap)).map(|()| heaps)
                });
                if left == 1 {
                    self.out.put(start, heaps.map(|heaps| (heaps, None)))?
                } else {
                    self.open = Some((start, left - 1, heaps))
                }
            }
        }
        Ok(())
    }

    fn line(&mut self, line: u64, text: &str) -> Result<(), Error> {
        if self.layout.counted {
            // Read as two heaps, `1,000` would shift every count after it.
            if let (true, Err(problem)) = (text.contains(",0"), heaps(text)) {
                return Err(Error::at(line, problem));
            }
            return words(table::without_comment(text).unwrap_or(text))
                .try_for_each(|word| self.word(line, word));
        }
        match (heaps(text), self.announced) {
            (Ok(heaps), _) if heaps.is_empty() => Ok(()),
            (Ok(count), None) if count.len() == 1 => {
                self.announced = Some(count[0]);
                Ok(())
            }
            (_, None) => {
                Err(Error::at(line, "the number of positions must stand alone on the first line"))
            }
            (read, Some(_)) => {
                self.start(line).and_then(|()| self.out.put(line, read.map(|heaps| (heaps, None))))
            }
        }
    }
}

/// Like [`read`](crate::read), for a judge's layout.
pub fn read_judged(
    input: impl Read,
    layout: Layout,
    mut sink: impl FnMut(Record<Vec<u64>>) -> io::Result<()>,
) -> Result<(), Error> {
    let out = &mut Out::new(&mut sink);
    let mut file = Judged { out, layout, announced: None, found: 0, has_ended: false, open: None };
    let mut lines = Lines::new(input).with_limit(MOST_BYTES);
    crate::file::refuse_binary(&lines.opening()?)?;
    for line in lines {
        let Line { number, text } = line?;
        file.line(number, &text.map_err(|error| Error::at(number, error))?)?;
    }
    match (file.open, file.announced) {
        (Some((line, left, _)), _) => file.out.put(
            line,
            Err(Problem::new(format!("the input ends {left} heaps short of this count"))),
        ),
        (None, Some(announced)) if announced != file.found => Err(Error::Refused(Problem::new(
            format!("{announced} positions were announced, but there are {}", file.found),
        ))),
        _ => Ok(()),
    }
}

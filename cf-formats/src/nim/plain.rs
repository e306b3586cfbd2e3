//! Plain text: a line of heaps, or a printed array of them.

use super::{Nim, heaps};
use crate::record::{Out, quoted};
use crate::{Error, MAX_LINE, Options, Problem, json, literal, table};

impl Nim {
    pub(super) fn take_line(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        out: &mut Out<Vec<u64>>,
    ) -> Result<(), Error> {
        let start = text.trim_start();
        let is_nested = ["{\"", "{'", "[[", "[{", "[("].iter().any(|mark| start.starts_with(mark));
        match &mut self.array {
            Some((_, so_far))
                if (text.starts_with([' ', '\t', '[', ']', '}']) || text.is_empty())
                    && so_far.len() < MAX_LINE =>
            {
                so_far.extend(["\n", text]);
            }
            _ => {
                self.end_array(options, out)?;
                let is_wrapped = start.starts_with('[') && literal::depth(text) > 0;
                if !(is_nested || is_wrapped || literal::is_call(text)) {
                    return self.take_heaps(line, text, out);
                }
                self.array = Some((line, text.to_owned()));
            }
        }
        let is_open = self
            .array
            .as_ref()
            .is_some_and(|(_, text)| literal::depth(text) > 0 && !text.starts_with("{\""));
        if is_open { Ok(()) } else { self.end_array(options, out) }
    }

    pub(super) fn end_array(
        &mut self,
        options: &Options,
        out: &mut Out<Vec<u64>>,
    ) -> Result<(), Error> {
        let Some((line, text)) = self.array.take() else { return Ok(()) };
        match literal::parse(&text) {
            Ok((value, rest))
                if table::is_filler(rest) || (literal::is_call(&text) && !rest.contains('[')) =>
            {
                json::put(line, &value, self, options, out)
            }
            Ok((_, rest)) => {
                out.put(line, Err(Problem::new(format!("{} follows the position", quoted(rest)))))
            }
            Err(problem) => out.put(line, Err(problem)),
        }
    }

    fn take_heaps(&self, line: u64, text: &str, out: &mut Out<Vec<u64>>) -> Result<(), Error> {
        let found = match heaps(text) {
            _ if text.trim() == "[]" => {
                return out.put(line, Err(Problem::new("the list has no heap")));
            }
            Ok(found) if !found.is_empty() => found,
            Err(problem) if !text.starts_with("```") => return out.put(line, Err(problem)),
            _ => return Ok(()),
        };
        let note = match self
            .columns
            .filter(|&(delimiter, width)| text.contains(delimiter) && found.len() != width)
        {
            Some((delimiter, width))
                if found.len() > width && table::split(text, delimiter as u8).len() == width =>
            {
                return out.put(
                    line,
                    Err(Problem::new(
                        "a cell has more than one number, perhaps from a comma in it",
                    )),
                );
            }
            Some(_) => {
                Some("this row, and maybe others, has another number of heaps than the header")
            }
            None if line == 1
                && found.len() > 1
                && found.iter().copied().eq(0..found.len() as u64)
                && text.contains(',') =>
            {
                Some("this is read as heaps; if it is the header that pandas writes, leave it out")
            }
            None => None,
        };
        out.put(line, Ok((found, note.map(Problem::new))))
    }
}

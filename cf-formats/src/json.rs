//! JSON: a whole document as a stream, and the positions in one value.

use std::cell::Cell;
use std::io::{self, BufRead, Read};

use serde::Deserializer;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::record::{Out, Reading, quoted};
use crate::table::names;
use crate::{Advice, Dialect, Error, Lines, MAX_LINE, Options, Problem};

const MOST_BYTES: usize = 16 << 20;
/// An array with more elements is a list of positions, and cannot be one.
const MOST_PARTS: usize = 4096;

/// Whether the first line is JSON that goes on. A whole value on each line is read as plain text,
/// where a bad line costs only itself.
pub fn is_document(opening: &[u8]) -> bool {
    let line =
        opening.trim_ascii_start().split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    let mut marks = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    let is_nested = matches!(
        (marks.next(), marks.next()),
        (Some(b'{' | b'['), None | Some(b'"')) | (Some(b'['), Some(b'{' | b'['))
    );
    is_nested
        && serde_json::from_slice::<IgnoredAny>(line)
            .map_or_else(|error| error.is_eof(), |_| line.len() > MAX_LINE)
}

/// Counts lines, and stops a single value from taking all memory.
struct Metered<'a, R> {
    input: R,
    line: &'a Cell<u64>,
    left: &'a Cell<usize>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        let left = self.left.get().checked_sub(count);
        self.left.set(left.ok_or_else(|| {
            io::Error::other(format!("a value is larger than {} MB", MOST_BYTES >> 20))
        })?);
        self.line.set(
            buffer[..count]
                .iter()
                .fold(self.line.get(), |line, &byte| line + u64::from(byte == b'\n')),
        );
        Ok(count)
    }
}

/// Takes the elements of the outermost array one by one, so that a list may have any length.
struct Elements<'a, F> {
    take: F,
    line: &'a Cell<u64>,
    left: &'a Cell<usize>,
}

impl<'de, F: FnMut(u64, &Value) -> bool> Visitor<'de> for Elements<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, map: A) -> Result<(), A::Error> {
        let line = self.line.get();
        let value = serde::Deserialize::deserialize(de::value::MapAccessDeserializer::new(map))?;
        (self.take)(line, &value).then_some(()).ok_or_else(|| de::Error::custom("stopped"))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<(), A::Error> {
        let (line, mut parts, mut is_list) = (self.line.get(), Vec::new(), false);
        let mut take = |line, value: &Value| {
            (self.take)(line, value).then_some(()).ok_or_else(|| de::Error::custom("stopped"))
        };
        while let Some(element) = elements.next_element::<Value>()? {
            is_list |= element.is_object() || parts.len() == MOST_PARTS;
            parts.push((self.line.get(), element));
            if is_list {
                parts.drain(..).try_for_each(|(line, part)| take(line, &part))?;
                self.left.set(MOST_BYTES);
            }
        }
        if is_list {
            Ok(())
        } else {
            take(line, &parts.into_iter().map(|(_, part)| part).collect())
        }
    }
}

pub fn read<D: Dialect>(
    lines: Lines,
    dialect: &D,
    options: &Options,
    out: &mut Out<D::Position>,
) -> Result<(), Error> {
    let (mut input, line, left) = (lines.into_inner(), &Cell::new(1), &Cell::new(0));
    while let Some(&byte) = input.fill_buf()?.first() {
        if byte.is_ascii_whitespace() {
            line.set(line.get() + u64::from(byte == b'\n'));
            input.consume(1);
            continue;
        }
        left.set(MOST_BYTES);
        let mut failure = None;
        let take = |line, value: &Value| {
            put(line, value, dialect, options, out).map_err(|error| failure = Some(error)).is_ok()
        };
        let mut parser =
            serde_json::Deserializer::from_reader(Metered { input: &mut input, line, left });
        if let Err(error) = parser.deserialize_any(Elements { take, line, left }) {
            return Err(failure.unwrap_or_else(|| Error::at(line.get(), broken(&error))));
        }
    }
    Ok(())
}

pub fn broken(error: &serde_json::Error) -> Problem {
    // Its own line number counts from the start of the value.
    let text = error.to_string();
    Problem::new(format!(
        "this JSON cannot be read: {}",
        text.split(" at line ").next().unwrap_or_default()
    ))
}

/// Puts out the position that a value is, or each of those that it lists.
pub fn put<D: Dialect>(
    line: u64,
    value: &Value,
    dialect: &D,
    options: &Options,
    out: &mut Out<D::Position>,
) -> Result<(), Error> {
    let is_chosen = value.is_object() && !options.columns.is_empty();
    if let Some(read) = dialect.value(value).filter(|_| !is_chosen) {
        return out.put(line, read);
    }
    match value {
        Value::Array(list)
            if list.iter().any(Value::is_string) && list.iter().any(Value::is_number) =>
        {
            let texts: Vec<_> = list.iter().filter(|part| !part.is_number()).collect();
            let [text] = texts[..] else {
                return out.put(line, Err(Problem::new("a list of texts and numbers does not say which is the position; give them keys")));
            };
            out.note_once(
                line,
                Problem::new("in a list of one text and numbers, only the text is read"),
            )?;
            put(line, text, dialect, options, out)
        }
        Value::Array(list) => {
            list.iter().try_for_each(|value| put(line, value, dialect, options, out))
        }
        Value::Object(fields) => match (object(fields, dialect, options), wrapped(fields)) {
            (Err(_), Some(inner)) => put(line, inner, dialect, options, out),
            (read, _) => out.put(line, read),
        },
        other => out
            .put(line, Err(Problem::new(format!("{} is no position", quoted(&other.to_string()))))),
    }
}

/// The one position in an object, or in the observation that it wraps.
#[cfg(feature = "connect4")]
pub fn record<D: Dialect>(value: &Value, dialect: &D) -> Option<Reading<D::Position>> {
    Some(object(
        value.get("observation").unwrap_or(value).as_object()?,
        dialect,
        &Options::default(),
    ))
}

/// What an object only wraps: an observation, or its one list of records.
fn wrapped(fields: &Map<String, Value>) -> Option<&Value> {
    let is_list = |(name, value): &(&String, &Value)| {
        value.get(0).is_some_and(|first| {
            first.is_object() || (fields.len() == 1 && name.ends_with('s') && !first.is_number())
        })
    };
    let mut lists = fields.iter().filter(is_list).map(|(_, list)| list);
    fields.get("observation").or(lists.next().filter(|_| lists.next().is_none()))
}

/// An object is a table of one row, with its keys as the header.
fn object<D: Dialect>(
    fields: &Map<String, Value>,
    dialect: &D,
    options: &Options,
) -> Reading<D::Position> {
    if let (Some(Value::String(cause)), true) = (fields.get("error"), fields.contains_key("line")) {
        return Err(Problem::new(format!("this was an error already: {}", quoted(cause))));
    }
    if !fields.is_empty() && fields.values().all(|column| column.get("0").is_some()) {
        return Err(Problem::new(
            "this is a table stored column by column; save it as records, or as CSV",
        ));
    }
    // A list of records, such as a review's verdicts, is no cell.
    let fields = fields.iter().filter(|(_, value)| !value[0].is_object());
    let names: Vec<_> = fields.clone().map(|(name, _)| name.clone()).collect();
    let text = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) if text.is_empty() => "[]".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let cells: Vec<_> = fields.map(|(_, value)| text(value)).collect();
    let chosen = names::chosen(&names, &options.columns)
        .ok_or_else(|| Problem::new("the object lacks a chosen key"))?;
    let advise =
        |problem: Problem| Problem { advice: problem.advice.or(Some(Advice::Columns)), ..problem };
    let (plan, note) = dialect
        .plan(&names, &cells, &chosen, true)
        .map_err(advise)?
        .ok_or_else(|| Problem::new("the object has no position"))?;
    dialect.row(&plan, &cells, names.len()).map(|(position, own)| (position, own.or(note)))
}

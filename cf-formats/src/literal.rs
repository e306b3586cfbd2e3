//! Lists and records as JSON has them, or as Python, numpy and torch print them.
//!
//! A value stays a slice of its text, and is taken apart only as far as somebody asks. So what a
//! record holds beside its position costs no memory.

use std::borrow::Cow;

use crate::fault::{Fault, quoted};

pub const MAX_FIELDS: usize = 10_000;

/// Follows the brackets and quotes of a value, byte by byte.
#[derive(Default)]
pub struct Nesting {
    pub depth: usize,
    pub quote: Option<u8>,
    is_escaped: bool,
}

impl Nesting {
    #[inline]
    pub fn take(&mut self, byte: u8) {
        match (self.quote, byte) {
            _ if std::mem::take(&mut self.is_escaped) => {}
            (Some(_), b'\\') => self.is_escaped = true,
            (Some(quote), _) if byte == quote => self.quote = None,
            (None, b'"' | b'\'') => self.quote = Some(byte),
            (None, b'[' | b'{' | b'(') => self.depth += 1,
            (None, b']' | b'}' | b')') => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0 && self.quote.is_none()
    }
}

/// The first value of a text, and what follows it. `None` means that it is never closed.
pub fn split_first(text: &str) -> Option<(&str, &str)> {
    let (text, mut nesting) = (text.trim_start(), Nesting::default());
    for (at, c) in text.char_indices() {
        let was_closed = nesting.is_closed();
        if was_closed && (c.is_whitespace() || ",:;".contains(c)) {
            return Some(text.split_at(at));
        }
        nesting.take(u8::try_from(c).unwrap_or(b'?'));
        if !was_closed && nesting.is_closed() {
            return Some(text.split_at(at + 1));
        }
    }
    nesting.is_closed().then_some((text, ""))
}

/// The value in a call such as `np.int64(3)` or `array([3, 3], dtype=int8)`, or else the value itself.
pub fn unwrapped(value: &str) -> &str {
    let name = value.find(|c: char| !c.is_ascii_alphanumeric() && c != '.').unwrap_or(0);
    let is_name = value.starts_with(|c: char| c.is_ascii_alphabetic());
    let arguments = value[name..].strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    arguments.filter(|_| is_name).and_then(split_first).map_or(value, |(first, _)| first)
}

/// C writes its arrays in braces, but those have no keys.
pub fn is_record(value: &str) -> bool {
    let is_key = |c: char| c.is_alphabetic() || "\"'}".contains(c);
    value.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(is_key))
}

pub fn is_list(value: &str) -> bool {
    value.starts_with(['[', '(', '{']) && !is_record(value)
}

pub fn is_string(value: &str) -> bool {
    value.len() > 1 && value.starts_with(['"', '\'']) && value.ends_with(&value[..1])
}

/// Whether it stands for no value.
pub fn is_null(value: &str) -> bool {
    ["", "null", "None", "nan", "NaN"].contains(&value.trim())
}

/// What a string says, or any other value as it is written.
pub fn text(value: &str) -> Cow<'_, str> {
    let value = value.trim();
    if !is_string(value) {
        return value.into();
    }
    let inside = &value[1..value.len() - 1];
    if !inside.contains('\\') {
        return inside.into();
    }
    serde_json::from_str::<String>(&format!("\"{inside}\"")).map_or(inside.into(), Cow::Owned)
}

fn inside(value: &str) -> &str {
    value.get(1..value.len().saturating_sub(1)).unwrap_or_default()
}

/// The values of a list. Two commas in a row have an empty one between them.
pub fn items(list: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = if is_list(list) { inside(list).trim() } else { "" };
    std::iter::from_fn(move || {
        let (item, after) = (!rest.is_empty()).then(|| split_first(rest).unwrap_or((rest, "")))?;
        let after = after.trim_start();
        rest = after.strip_prefix([',', ';', ':']).unwrap_or(after).trim_start();
        Some(unwrapped(item))
    })
}

/// The keys and values of a record.
pub fn fields(record: &str) -> Result<Vec<(&str, &str)>, Fault> {
    let (mut rest, mut fields) = (inside(record).trim(), Vec::new());
    while !rest.is_empty() {
        let field = || {
            let (key, after) = split_first(rest)?;
            let (value, after) = split_first(after.trim_start().strip_prefix(':')?)?;
            let after = after.trim_start();
            Some((key, value, if after.is_empty() { after } else { after.strip_prefix(',')? }))
        };
        let (key, value, after) = field().ok_or_else(|| Fault::OutOfPlace(quoted(rest)))?;
        if fields.len() == MAX_FIELDS {
            return Err(Fault::TooMany("keys", MAX_FIELDS));
        }
        fields.push((key, unwrapped(value)));
        rest = after.trim_start();
    }
    Ok(fields)
}

/// The value of one key, if this is a record that has it.
pub fn field<'a>(record: &'a str, key: &str) -> Option<&'a str> {
    let fields = is_record(record).then(|| fields(record))?.ok()?;
    fields.into_iter().find(|(name, _)| text(name) == key).map(|(_, value)| value)
}

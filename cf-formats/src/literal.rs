//! Lists and dictionaries as JSON has them, or as Python, numpy and torch print them.

use serde_json::{Map, Value};

use crate::Problem;

const MOST_NESTING: usize = 16;

/// Whether a line starts like `array([` or `tensor([`.
pub fn is_call(text: &str) -> bool {
    text.trim_start().split_once("([").is_some_and(|(name, _)| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '.')
    })
}

/// How many more brackets the text opens than it closes.
pub fn depth(text: &str) -> i64 {
    text.bytes()
        .map(|byte| i64::from(b"[{".contains(&byte)) - i64::from(b"]}".contains(&byte)))
        .sum()
}

/// The value that the text starts with, and what follows it.
pub fn parse(text: &str) -> Result<(Value, &str), Problem> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    match values.next() {
        Some(Ok(value)) => Ok((value, &text[values.byte_offset()..])),
        Some(Err(error)) if text.trim_start().starts_with("{\"") => {
            Err(crate::json::broken(&error))
        }
        _ => printed(text),
    }
}

fn scalar(word: &str) -> Option<Value> {
    match (word, word.parse::<u64>(), word.parse::<f64>()) {
        (_, Ok(whole), _) => Some(whole.into()),
        (.., Ok(number)) if number.is_finite() => Some(number.into()),
        ("None" | "null", ..) => Some(Value::Null),
        // The types in `np.int8(1)`, `dtype=int8` and `shape=(6, 7)` say nothing about a position.
        _ if word.contains('=') => None,
        _ => Some(word.into()),
    }
}

fn printed(text: &str) -> Result<(Value, &str), Problem> {
    let (mut open, mut rest): (Vec<Vec<Value>>, _) = (Vec::new(), text);
    // For each open parenthesis, whether it makes a tuple and not a call.
    let mut tuples = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",:;".contains(c));
        let first = rest.chars().next().ok_or_else(|| Problem::new("a bracket is never closed"))?;
        let after = &rest[first.len_utf8()..];
        let value = match first {
            ')' if tuples.pop() != Some(true) => {
                rest = after;
                None
            }
            '[' | '{' | '(' if open.len() == MOST_NESTING => {
                return Err(Problem::new(format!(
                    "brackets may lie {MOST_NESTING} deep, and these are deeper"
                )));
            }
            '[' | '{' | '(' => {
                tuples.extend((first == '(').then_some(true));
                open.push(Vec::new());
                rest = after;
                None
            }
            ']' | '}' | ')' => {
                let parts = open.pop().unwrap_or_default();
                let pairs = || {
                    parts.chunks_exact(2).map(|pair| {
                        (pair[0].as_str().unwrap_or_default().to_owned(), pair[1].clone())
                    })
                };
                rest = after;
                Some(if first == '}' {
                    pairs().collect::<Map<_, _>>().into()
                } else {
                    parts.into()
                })
            }
            '\'' | '"' => {
                let (quoted, behind) = after
                    .split_once(first)
                    .ok_or_else(|| Problem::new("a quote is never closed"))?;
                rest = behind;
                Some(quoted.into())
            }
            _ => {
                let (word, behind) = rest.split_at(
                    rest.find(|c: char| c.is_whitespace() || ",:;()[]{}".contains(c))
                        .unwrap_or(rest.len()),
                );
                rest = behind.strip_prefix('(').unwrap_or(behind);
                tuples.extend(behind.starts_with('(').then_some(false));
                scalar(word).filter(|_| !behind.starts_with('('))
            }
        };
        match (value, open.last_mut()) {
            (Some(value), Some(parts)) => parts.push(value),
            (Some(value), None) => return Ok((value, rest)),
            (None, _) => {}
        }
    }
}

//! Makes mutants: copies of a right solution with one small, mechanical change.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Study;
use super::source::{Token, items};

/// Each of a pair is replaced by the other.
const SWAPS: [(&str, &str); 13] = [
    ("<", "<="),
    (">", ">="),
    ("==", "!="),
    ("&&", "||"),
    ("+", "-"),
    ("/", "%"),
    ("++", "--"),
    ("+=", "-="),
    ("true", "false"),
    ("One", "Two"),
    ("alpha", "beta"),
    ("lastRow", "lastColumn"),
    ("break", "continue"),
];

pub struct Mutant {
    /// The place and the change, such as `columns.c:10:21 < to <=`.
    pub name: String,
    pub file: &'static str,
    pub source: String,
    /// The parts that the changed code belongs to.
    pub culprits: BTreeSet<&'static str>,
}

/// Every mutant of every right solution.
pub fn all<S: Study>() -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for (file, source) in S::SOLUTIONS {
        let items = items(source);
        for item in
            items.iter().filter(|item| S::ASSIGNMENT.is_program || !item.names.contains("main"))
        {
            // What comes before the body or the first value only declares names.
            let Some(body) = item.tokens.iter().position(|token| ["{", "="].contains(&token.text))
            else {
                continue;
            };
            let body = &item.tokens[body..];
            let tokens =
                body.iter().filter(|token| !token.text.starts_with('"') || S::is_fixed(token.text));
            let replaced = tokens.flat_map(|&token| {
                replacements(source, token).into_iter().map(move |new| {
                    (token.start..token.end(), format!("{} to {new}", token.text), new)
                })
            });
            let dropped =
                statements(body).into_iter().map(|range| (range, "dropped".into(), String::new()));
            for (range, change, new) in replaced.chain(dropped) {
                let (before, after) = (&source[..range.start], &source[range.end..]);
                let (line, column) =
                    (before.split('\n').count(), range.start - before.rfind('\n').unwrap());
                mutants.push(Mutant {
                    name: format!("{file}:{line}:{column} {change}"),
                    file,
                    source: format!("{before}{new}{after}"),
                    culprits: S::culprits(file, line, item, &items),
                });
            }
        }
    }
    mutants
}

fn replacements(source: &str, token: Token) -> Vec<String> {
    let text = token.text;
    if let Ok(number) = text.parse::<i32>() {
        return vec![format!("({})", number - 1), format!("({})", number + 1)];
    }
    match text {
        "cfROWS" | "cfCOLUMNS" => vec![format!("({text}-1)"), format!("({text}+1)")],
        "None" => vec!["One".into()],
        "!" => vec!["+".into()],
        // Only as a product does the star have a space after it.
        "*" if source[token.end()..].starts_with(' ') => vec!["+".into(), "/".into()],
        _ if text.starts_with('\'') => vec!["'?'".into()],
        _ if text.starts_with('"') => vec![format!("\"?{}", &text[1..])],
        _ => SWAPS
            .iter()
            .flat_map(|&(one, other)| [(one, other), (other, one)])
            .filter(|&(old, _)| old == text)
            .map(|(_, new)| new.into())
            .collect(),
    }
}

/// The bytes of each simple statement, up to its semicolon. Declarations are left out, since
/// nothing compiles without them.
fn statements(body: &[Token]) -> Vec<Range<usize>> {
    const TYPES: [&str; 7] = ["int", "unsigned", "char", "bool", "Player", "CF", "Generation"];
    let (mut found, mut first, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in body.iter().enumerate() {
        let opening = body[first].text;
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        let ends = match token.text {
            ";" => true,
            ")" => ["if", "for", "while", "switch"].contains(&opening),
            "{" | "}" | "else" | "do" => at == first,
            ":" => ["case", "default"].contains(&opening),
            _ => false,
        };
        if ends && depth == 0 {
            if token.text == ";" && at > first && body[0].text == "{" && !TYPES.contains(&opening) {
                found.push(body[first].start..token.start);
            }
            first = at + 1;
        }
    }
    found
}

//! Just enough reading of C to change the right solutions, which clang-format has laid out.

use std::collections::BTreeSet;

/// A word, number, literal or operator, and the byte at which it starts.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

/// A function, or a declaration of global variables.
pub struct Item<'a> {
    pub names: BTreeSet<&'a str>,
    pub tokens: Vec<Token<'a>>,
}

fn in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The length of the token, comment or preprocessor line with which `rest` starts.
fn length(rest: &str) -> usize {
    const PAIRS: [&str; 11] = ["<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "->"];
    let first = rest.chars().next().unwrap();
    match first {
        '/' if rest.starts_with("/*") => rest.find("*/").unwrap() + 2,
        '/' if rest.starts_with("//") => rest.find('\n').unwrap(),
        '#' => rest.find('\n').unwrap(),
        '"' | '\'' => rest[1..].find(first).unwrap() + 2,
        _ if in_word(first) => rest.find(|letter| !in_word(letter)).unwrap(),
        _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
        _ => first.len_utf8(),
    }
}

/// The tokens of a file, without comments and preprocessor lines.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut all, mut start) = (Vec::new(), 0);
    while start < source.len() {
        let text = &source[start..start + length(&source[start..])];
        if !(text.trim().is_empty()
            || text.starts_with('#')
            || text.starts_with("/*")
            || text.starts_with("//"))
        {
            all.push(Token { text, start });
        }
        start += text.len();
    }
    all
}

/// What a file defines.
pub fn items(source: &str) -> Vec<Item<'_>> {
    let all = tokens(source);
    let (mut items, mut names, mut first, mut depth) = (Vec::new(), BTreeSet::new(), 0, 0);
    for (at, token) in all.iter().enumerate() {
        // Outside all brackets, one of these signs follows each name that is being defined.
        if depth == 0
            && ["(", "[", "=", ";"].contains(&token.text)
            && all[at - 1].text.starts_with(char::is_alphabetic)
        {
            names.insert(all[at - 1].text);
        }
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        let ends_its_line =
            all.get(at + 1).is_none_or(|next| source[token.end()..next.start].contains('\n'));
        if depth == 0 && [";", "}"].contains(&token.text) && ends_its_line {
            items
                .push(Item { names: std::mem::take(&mut names), tokens: all[first..=at].to_vec() });
            first = at + 1;
        }
    }
    items
}

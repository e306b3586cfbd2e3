//! Code that is the same but for its comments, its layout, its names and the order of its functions.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::running::digest;

/// Less code than this can be the same by chance.
const LEAST_TOKENS: usize = 200;

const KEYWORDS: &str = "bool break case char const continue default do double else enum false float \
    for goto if int long return short sizeof struct switch true typedef union unsigned void while";

static COMMENT_OR_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w\x{80}-\x{fefe}]+|\\\r?\n|\n|[!-~]"#;
    Regex::new(pattern).expect("it is valid")
});

/// The tokens of each macro and of the rest, without comments and without what `#if 0` hides.
fn tokens(code: &str) -> (Vec<Vec<&str>>, Vec<&str>) {
    let all = COMMENT_OR_TOKEN.find_iter(code).map(|found| found.as_str());
    let all: Vec<_> = all
        .filter(|token| !["//", "/*", "\\"].iter().any(|start| token.starts_with(start)))
        .collect();
    let (mut macros, mut rest, mut hidden) = (Vec::new(), Vec::new(), 0);
    for line in all.split(|&token| token == "\n") {
        match line {
            ["#", "if", "0"] => hidden += 1,
            ["#", "if" | "ifdef" | "ifndef", ..] if hidden > 0 => hidden += 1,
            ["#", "else" | "elif", ..] if hidden == 1 => hidden = 0,
            ["#", "endif"] if hidden > 0 => hidden -= 1,
            _ if hidden > 0 => {}
            ["#", "define", body @ ..] => macros.push(body.to_vec()),
            ["#", ..] => {}
            _ => rest.extend(line.iter().filter(|token| !["static", "inline"].contains(token))),
        }
    }
    (macros, rest)
}

/// Each name becomes the number of its first use.
fn without_names(item: &[&str]) -> String {
    let mut names = Vec::new();
    let words = item.iter().map(|&token| {
        let is_a_name = token.starts_with(|c: char| c.is_alphabetic() || c == '_');
        if !is_a_name || KEYWORDS.split(' ').any(|word| word == token) {
            return token.to_owned();
        }
        let number = names.iter().position(|&name| name == token).unwrap_or(names.len());
        names.extend((number == names.len()).then_some(token));
        format!("${number}")
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A digest that two copies share, if there is enough code to tell.
pub fn likeness(code: &str) -> Option<String> {
    let ((mut items, rest), mut depth) = (tokens(code), 0);
    let pieces = rest.split_inclusive(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0 && matches!(token, ";" | "}")
    });
    // Declarations come and go with the order, and a main is no part of the solution.
    let counts = |item: &&[&str]| {
        (item.contains(&"{") || item.contains(&"=")) && item.get(1) != Some(&"main")
    };
    items.extend(pieces.filter(counts).map(<[_]>::to_vec));
    let mut texts: Vec<_> = items.iter().map(|item| without_names(item)).collect();
    texts.sort();
    (items.iter().map(Vec::len).sum::<usize>() >= LEAST_TOKENS)
        .then(|| digest(&[texts.join("\n").as_bytes()]))
}

#[cfg(test)]
mod tests {
    use super::likeness;

    const SOLUTION: &str = include_str!("../../tests/solutions/columns.c");

    #[test]
    fn comments_layout_names_and_order_make_no_difference_but_code_does() {
        let (first, second) = SOLUTION.split_at(SOLUTION.find("bool cfIsMove").unwrap());
        let reordered =
            format!("int lines(CF g);\n{second}// mine \"\n{first}#if 0\nint x = 1;\n#endif\n");
        let copy = reordered
            .replace("this", "größe")
            .replace("lines", "reihen")
            .replace(" {\n", "\r\n\t{ /* } */ ");
        assert!(likeness(SOLUTION).is_some() && likeness(&copy) == likeness(SOLUTION));
        assert_ne!(likeness(&SOLUTION.replace("x++", "++x")), likeness(SOLUTION));
        assert_eq!(likeness(include_str!("../../starter/connect4/en/CF.c")), None);
    }
}

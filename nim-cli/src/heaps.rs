//! Heap sizes as people write them.

use cli_support::Failure;

/// One whole number. A spreadsheet's `13.0` is one, but `13.000` may mean thousands.
pub fn number(text: &str) -> Result<u64, String> {
    let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    digits.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        std::num::IntErrorKind::PosOverflow => format!("{text:.40} is more than {}", u64::MAX),
        _ => format!("{:?} is not a whole number of 0 or more", format!("{text:.40}")),
    })
}

/// The numbers on a line, which has none if it is blank or a comment.
pub fn parse(line: &str) -> Result<Vec<u64>, String> {
    let line = line.split('#').next().unwrap_or_default();
    let words = line.split(|c: char| c.is_whitespace() || ",;|\"'[](){}".contains(c));
    let words = words.filter(|word| !word.is_empty()).enumerate().map(|(i, word)| {
        if i > 0 && word.len() == 3 && word.starts_with('0') && !word.contains('.') {
            return Err(format!(
                "{word:?} looks like part of a larger number; write it without separators"
            ));
        }
        number(word)
    });
    words.collect()
}

/// The heaps on a command line, where there must be at least one.
pub fn from_arguments(arguments: &[String]) -> Result<Vec<u64>, Failure> {
    let heaps = parse(&arguments.join(" ")).map_err(Failure::new)?;
    if heaps.is_empty() { Err(Failure::new("no heap was given")) } else { Ok(heaps) }
}

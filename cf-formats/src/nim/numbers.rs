//! Heap sizes in text.

use std::num::{IntErrorKind, ParseIntError};

use crate::fault::{Fault, quoted};
use crate::prose::without_comment;

/// One whole number. A spreadsheet's `13.0` is one, but `13.000` may mean thousands.
pub fn number(text: &str) -> Result<u64, Fault> {
    // numpy saves 18 decimals and an exponent. A spreadsheet's shorter `1.2E+15` has lost digits.
    if text.find('e') == Some("1.".len() + 18)
        && let Ok(saved) = text.parse::<f64>()
        && saved.fract() == 0.0
        && (0.0..2f64.powi(53)).contains(&saved)
    {
        return Ok(saved as u64);
    }
    let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    digits.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Fault::TooLarge(quoted(text)),
        _ => Fault::NoNumber(quoted(text)),
    })
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"'[](){}".contains(c))
        .filter(|word| !word.is_empty())
}

/// The numbers on a line, which has none if it is blank or a comment.
pub fn heaps(line: &str) -> Result<Vec<u64>, Fault> {
    let heap = |(index, word): (usize, &str)| {
        let is_thousands = index > 0 && matches!(word.as_bytes(), [b'0', b'0'..=b'9', _]);
        // numpy prints the whole number 4 as `4.`.
        let word = word.strip_suffix('.').filter(|_| line.contains('[')).unwrap_or(word);
        if is_thousands { Err(Fault::Thousands(quoted(word))) } else { number(word) }
    };
    let line = without_comment(line)?;
    if line.contains(')') && !line.contains('(') {
        return Err(Fault::NumberedLine);
    }
    words(line).enumerate().map(heap).collect()
}

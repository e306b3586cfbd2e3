//! Tables with a header.

mod heading;
pub mod names;
mod rows;
mod writer;

pub use heading::Heading;
pub use rows::{Table, split};
pub use writer::{TableWriter, inert};

use crate::Problem;
use crate::record::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub names: Vec<String>,
    pub delimiter: u8,
    /// Whether the file has a byte-order mark, without which Excel does not know it is UTF-8.
    pub has_mark: bool,
}

impl Header {
    /// `#12,4453` is a row with an id, and `# 12,4453` is a comment.
    pub(crate) fn is_row_with_hash(&self, text: &str) -> bool {
        text.starts_with('#')
            && !text.starts_with("# ")
            && self.names.first().is_some_and(|name| names::is_beside(name))
            && rows::split(text, self.delimiter).len() == self.names.len()
    }
}

/// The spreadsheet's error, such as `#N/A` or `#DIV/0!`, that `text` starts with.
fn leading_error(text: &str) -> Option<&str> {
    let word = text.split([',', ';', '\t', ' ', '"', '\'', ']']).next()?;
    let name = word.strip_prefix('#')?;
    let is_shouted =
        name.ends_with(['!', '?']) && name.len() > 3 && !name.contains(char::is_lowercase);
    (is_shouted || ["N/A", "NV", "N/D", "N/B", "NA", "GETTING_DATA", "Н/Д"].contains(&name))
        .then_some(word)
}

/// A line without its comment. What only looks like a comment is a problem.
pub fn without_comment(line: &str) -> Result<&str, Problem> {
    let at = line.find('#').unwrap_or(line.len());
    match leading_error(&line[at..]) {
        Some(error) => Err(Problem::new(format!(
            "{} is a spreadsheet's error, where a value should be",
            quoted(error)
        ))),
        None => Ok(&line[..at]),
    }
}

/// Whether a line is blank, a comment, a row of empty cells, or Markdown's fence around a block.
pub fn is_filler(line: &str) -> bool {
    line.starts_with("```") && !line[3..].contains(|c: char| !c.is_alphabetic())
        || without_comment(line)
            .is_ok_and(|text| text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c)))
}

/// For a row with more or fewer cells than its header.
pub fn wrong_width(cells: usize, width: usize) -> Problem {
    Problem::new(format!("the row has {cells} cells, but the header has {width}"))
}

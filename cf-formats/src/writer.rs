//! A table written back, with the answers as new columns.

use crate::rows::Row;

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where
/// the list separator is a semicolon, Excel starts a new cell after each of those too.
pub fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '\t', '\r', '\n', '"']);
        let is_plain =
            start == "-" || start.replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
        format!(
            "{}{part}",
            if start.starts_with(['=', '+', '-', '@']) && !is_plain { "'" } else { "" }
        )
    };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// The same for a cell as it stands in a file, in any code page.
fn inert_cell(raw: &[u8]) -> Vec<u8> {
    let text: String = raw.iter().copied().map(char::from).collect();
    let guarded = match text.strip_prefix('"').and_then(|rest| rest.rsplit_once('"')) {
        Some((inside, "")) => format!("\"{}\"", inert(inside)),
        Some(_) => format!("\"{}", inert(&text[1..])),
        None => inert(&text),
    };
    guarded.chars().map(|c| c as u8).collect()
}

/// Makes the lines of a table in the encoding that it came in, each with its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableWriter {
    delimiter: u8,
    width: usize,
    /// Whether it is Markdown with outer bars, outside which each row has an empty cell.
    is_framed: bool,
    /// The file's first byte, which shows a byte-order mark and so the encoding.
    first: Option<u8>,
}

impl TableWriter {
    pub(crate) fn new(header: &Row, delimiter: u8, first: Option<u8>) -> Self {
        let is_framed = delimiter == b'|'
            && matches!(&header.cells[..], [first, .., last] if first.trim().is_empty() && last.trim().is_empty());
        let delimiter = if delimiter == b' ' { b'\t' } else { delimiter };
        Self { delimiter, width: header.cells.len() - usize::from(is_framed), is_framed, first }
    }

    /// The header with `added` names. One that is taken gets a number.
    pub fn header(self, header: &Row, added: &[String]) -> Vec<u8> {
        let is_free = |name: &String| !header.cells.iter().any(|cell| cell.trim() == name);
        let free = |name: &String| {
            let numbered = (2..u32::MAX).map(|number| format!("{name}_{number}"));
            [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
        };
        // Without its byte-order mark, Excel would not know the encoding.
        let has_mark = matches!(self.first, Some(0xef | 0xfe | 0xff));
        let mut bytes = Vec::from(if has_mark { "\u{feff}" } else { "" });
        bytes.extend(self.joined(header, &added.iter().map(free).collect::<Vec<_>>()));
        if self.is_framed {
            bytes.extend(format!("|{}\n", "---|".repeat(self.width - 1 + added.len())).bytes());
        }
        self.encoded(bytes)
    }

    /// The answers stay under their names, even in a row that has too few or too many cells.
    pub fn line(self, row: &Row, answers: &[String]) -> Vec<u8> {
        self.encoded(self.joined(row, answers))
    }

    fn joined(self, row: &Row, answers: &[String]) -> Vec<u8> {
        let mut cells: Vec<_> = row.raw.iter().map(|raw| inert_cell(raw)).collect();
        cells.resize(cells.len().max(self.width), Vec::new());
        cells.splice(self.width..self.width, answers.iter().cloned().map(Vec::from));
        if !self.is_framed {
            return [cells.join(&self.delimiter), vec![b'\n']].concat();
        }
        let mut cells: Vec<_> = cells.iter().skip(1).map(|cell| cell.trim_ascii()).collect();
        cells.pop_if(|outside| outside.is_empty() && row.raw.len() > self.width);
        [&b"| "[..], &cells.join(&b" | "[..]), b" |\n"].concat()
    }

    fn encoded(self, bytes: Vec<u8>) -> Vec<u8> {
        let order = match self.first {
            Some(0xff) => u16::to_le_bytes,
            Some(0xfe) => u16::to_be_bytes,
            _ => return bytes,
        };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(order).collect()
    }
}

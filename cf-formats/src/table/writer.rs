//! A table written back, with the answers as new columns.

use super::Header;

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

/// Makes the lines of a table, without their endings.
#[derive(Clone, Copy)]
pub struct TableWriter {
    delimiter: u8,
    width: usize,
    /// Whether it is Markdown with outer bars, outside which each row has an empty cell.
    is_framed: bool,
}

impl TableWriter {
    /// The writer, and the header with `added` names. One that is taken gets a number.
    pub fn new(header: &Header, added: &[String]) -> (Self, String) {
        let delimiter = if header.delimiter == b' ' { b'\t' } else { header.delimiter };
        let is_framed = delimiter == b'|'
            && matches!(&header.names[..], [first, .., last] if first.is_empty() && last.is_empty());
        let free = |name: &String| {
            let numbered = (2..u32::MAX).map(|number| format!("{name}_{number}"));
            [name.clone()]
                .into_iter()
                .chain(numbered)
                .find(|name| !header.names.contains(name))
                .unwrap_or_default()
        };
        let writer =
            Self { delimiter, width: header.names.len() - usize::from(is_framed), is_framed };
        let mut names = writer.line(&header.names, &added.iter().map(free).collect::<Vec<_>>());
        if is_framed {
            names = format!("{names}\n|{}", "---|".repeat(writer.width - 1 + added.len()));
        }
        (writer, if header.has_mark { format!("\u{feff}{names}") } else { names })
    }

    /// The answers stay under their names, even in a row that has too few or too many cells.
    pub fn line(self, cells: &[String], answers: &[String]) -> String {
        let (own, surplus) = cells.split_at(cells.len().min(self.width));
        let padding = std::iter::repeat_n(String::new(), self.width - own.len());
        let all = own
            .iter()
            .map(|cell| inert(cell))
            .chain(padding)
            .chain(answers.iter().cloned())
            .chain(surplus.iter().map(|cell| inert(cell)));
        if self.is_framed {
            let mut cells: Vec<_> =
                all.skip(1).map(|cell| cell.trim().replace('|', "\\|")).collect();
            cells.pop_if(|outside| outside.is_empty());
            return format!("| {} |", cells.join(" | "));
        }
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .buffer_capacity(256)
            .from_writer(Vec::new());
        let bytes = writer
            .write_record(all)
            .ok()
            .and_then(|()| writer.into_inner().ok())
            .unwrap_or_default();
        String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(&bytes)).into_owned()
    }
}

//! A CSV file, as a platform or a spreadsheet writes it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Serialize;

use crate::running::Error;
use crate::running::submission::refusal::Refusal;

const MOST_MEGABYTES: u64 = 64;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoCsv { name: String },
}

pub struct Table {
    /// The header is the first.
    pub rows: Vec<Vec<String>>,
    /// The line of the file in which each row starts.
    pub lines: Vec<u64>,
    pub delimiter: u8,
    has_byte_order_mark: bool,
}

impl Table {
    /// Reads from the first row for which `is_header` holds, with the delimiter that gives one. The
    /// test also sees the rows below. Without such a row there is no table.
    pub fn read(
        path: &Path,
        is_header: impl Fn(&[Vec<String>]) -> bool,
    ) -> Result<Option<Self>, Error> {
        let (mut bytes, name) = (Vec::new(), path.display().to_string());
        let read = File::open(path)
            .and_then(|file| file.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes));
        if let Err(error) = read {
            return Err(Error::setup(Refusal::Unreadable { name, cause: error.to_string() }));
        } else if bytes.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(Error::setup(Refusal::SourceTooLarge { name, megabytes: MOST_MEGABYTES }));
        }
        // Excel's plain "CSV" is in the Windows code page. A byte-order mark overrides either.
        let encoding = if str::from_utf8(&bytes).is_ok() {
            encoding_rs::UTF_8
        } else {
            encoding_rs::WINDOWS_1252
        };
        let text = encoding.decode(&bytes).0;
        if text.contains('\0') {
            return Err(Error::setup(Words::NoCsv { name }));
        }
        Ok([b',', b';', b'\t'].into_iter().find_map(|delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            let reader = builder
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let records = reader
                .into_records()
                .flatten()
                .filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
            let (mut lines, mut rows): (Vec<_>, Vec<Vec<_>>) = records
                .map(|row| {
                    (
                        row.position().map_or(0, csv::Position::line),
                        row.iter().map(str::to_owned).collect(),
                    )
                })
                .unzip();
            let start = (0..rows.len().min(20)).find(|&start| is_header(&rows[start..]))?;
            let has_byte_order_mark =
                encoding_rs::Encoding::for_bom(&bytes).is_some() || encoding != encoding_rs::UTF_8;
            Some(Self {
                rows: rows.split_off(start),
                lines: lines.split_off(start),
                delimiter,
                has_byte_order_mark,
            })
        }))
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let row = &mut self.rows[row];
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }

    /// As UTF-8, with the delimiter that it came with.
    pub fn write(&self) -> csv::Result<Vec<u8>> {
        let start = Vec::from(if self.has_byte_order_mark { "\u{feff}" } else { "" });
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).flexible(true).from_writer(start);
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        writer.into_inner().map_err(|error| error.into_error().into())
    }
}

/// Without the space around it. A row may end early.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

/// Only the letters and digits of a name, in lower case. Platforms drop the rest in names of files.
pub fn plain(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    // macOS splits an umlaut into two characters.
    name.nfc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

//! `marks.csv`.

use cf_formats::inert;

use super::Row;
use crate::{Function, Scheme};

pub(super) fn write(rows: &[Row], scheme: &Scheme) -> csv::Result<Vec<u8>> {
    // Without the byte-order mark, Excel takes UTF-8 for the local code page.
    let mut bytes = Vec::from("\u{feff}");
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    let first = ["student", "points", "out_of"].map(str::to_owned);
    sheet.write_record(
        first
            .into_iter()
            .chain(Function::ALL.map(|function| function.to_string()))
            .chain(["note".to_owned()]),
    )?;
    for Row { name, mark, points, .. } in rows {
        let points = if mark.is_given { points.to_string() } else { String::new() };
        let statuses = (0..Function::ALL.len())
            .map(|index| mark.statuses.get(index).cloned().unwrap_or_default());
        sheet.write_record(
            [inert(name), points, scheme.total().to_string()]
                .into_iter()
                .chain(statuses)
                .chain([inert(&mark.note)]),
        )?;
    }
    sheet.flush()?;
    drop(sheet);
    Ok(bytes)
}

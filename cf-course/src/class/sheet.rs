//! `marks.csv`.

use cf_formats::inert;

use super::mark::Row;
use crate::report::Scheme;

pub(super) fn write(rows: &[Row], scheme: &Scheme) -> csv::Result<Vec<u8>> {
    // Without the byte-order mark, Excel takes UTF-8 for the local code page.
    let mut bytes = Vec::from("\u{feff}");
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    let first = ["student", "points", "out_of"].map(str::to_owned);
    sheet.write_record(
        first
            .into_iter()
            .chain(scheme.worths().map(|(function, _)| function.to_owned()))
            .chain(["note".to_owned()]),
    )?;
    for Row { name, mark, points, .. } in rows {
        let points = if mark.is_given { points.to_string() } else { String::new() };
        let statuses = (0..scheme.worths().count())
            .map(|index| mark.statuses.get(index).map_or(String::new(), ToString::to_string));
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

//! `marks.csv`.

use cf_formats::inert;

use super::row::Row;
use crate::language::Language;
use crate::report::Scheme;

pub fn write(rows: &[Row], scheme: &Scheme, language: Language) -> csv::Result<Vec<u8>> {
    // Without the byte-order mark, Excel takes UTF-8 for the local code page.
    let start = Vec::from("\u{feff}");
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    let functions = scheme.worths().map(|(function, _)| function);
    let titles = ["student", "points", "out_of"].into_iter().chain(functions);
    sheet.write_record(titles.chain(["note", "same_as"]))?;
    for row in rows {
        let points = row.points.map_or(String::new(), |points| points.to_string());
        let statuses = (0..scheme.worths().count())
            .map(|index| row.mark.statuses.get(index).map_or(String::new(), ToString::to_string));
        let first = [inert(&row.student.name), points, scheme.total().to_string()];
        let last = [row.note(language), row.same_as.join("; ")].map(|text| inert(&text));
        sheet.write_record(first.into_iter().chain(statuses).chain(last))?;
    }
    sheet.into_inner().map_err(|error| error.into_error().into())
}

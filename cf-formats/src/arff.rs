//! The header of an ARFF file, which names one column on each line.

use crate::fault::Error;
use crate::rows::{Row, Rows};
use crate::text::{LOOK_AHEAD, Need, Text};

/// Takes all down to `@data`, if the text is such a file. Only there does `%` start a comment.
pub fn header(text: &mut Text) -> Result<Option<(Row, Rows)>, Error> {
    let (start, mut row) = (text.place, Row { line: 1, ..Row::default() });
    let is_start = |byte: u8| b"%@\r\n".contains(&byte);
    while (!row.cells.is_empty() || text.peek()?.is_some_and(is_start))
        && text.place.offset < LOOK_AHEAD
    {
        let Some(Ok(line)) = text.line()? else { break };
        let (keyword, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
        let quoted = rest.trim().strip_prefix(['\'', '"']).map(|rest| rest.split(['\'', '"']));
        let name = quoted
            .and_then(|mut parts| parts.next())
            .or(rest.trim().split([' ', '\t', '{']).next());
        match (keyword.to_lowercase().as_str(), name) {
            ("@attribute", Some(name)) => {
                row.raw.push(name.replace(',', "_").into());
                row.cells.push(name.to_owned());
            }
            ("@data", _) if !row.cells.is_empty() => return Ok(Some((row, Rows::of_arff()))),
            _ if row.cells.is_empty() && !line.starts_with('@') && !text.may_read(Need::Doubt) => {
                break;
            }
            _ => {}
        }
    }
    text.place = start;
    Ok(None)
}

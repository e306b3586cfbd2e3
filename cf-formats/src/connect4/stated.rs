//! Records and rows that state the size of their board.

use cf_core::{Size, SizeError};
use serde_json::Value;

use crate::Problem;
use crate::table::names;

/// Each key that [`in_record`] knows, and the names of a table's column that mean the same.
const KEYS: [(&str, &str); 4] = [
    ("size", "size größe groesse tamanho"),
    ("columns", "columns cols width spalten breite colunas largura"),
    ("rows", "rows height zeilen höhe hoehe linhas altura"),
    ("connect", "connect inarow"),
];

/// The size in Kaggle's settings or in our own output, where `usual` supplies what they leave out.
pub fn in_record(record: &Value, usual: Size) -> Result<Size, Problem> {
    let settings = record.get("configuration").unwrap_or(record);
    let number = |key: &str| settings[key].as_f64().map(|number| number as usize);
    let (width, height) = match record["size"].as_str().map(|text| (text, text.parse::<Size>())) {
        Some((_, Ok(size))) => (size.width(), size.height()),
        Some((text, Err(limits @ SizeError::Board))) => {
            return Err(Problem::new(format!("this game is {}, but {limits}", text.trim())));
        }
        _ => (number("columns").unwrap_or(usual.width()), number("rows").unwrap_or(usual.height())),
    };
    let connect = number("inarow").or(number("connect")).unwrap_or(usual.connect());
    Size::new(width, height, connect).map_err(|limits| {
        Problem::new(format!("this game is {width}x{height}, connect {connect}, but {limits}"))
    })
}

/// The columns of a table that state the size, each with its key.
pub struct SizeColumns(Vec<(&'static str, usize)>);

impl SizeColumns {
    pub fn among(names: &[String]) -> Self {
        let find = |list: &str| {
            names.iter().position(|name| {
                let joined = names::words(name).concat();
                names::has_word(joined.trim_start_matches("board"), list)
            })
        };
        let mut found: Vec<_> =
            KEYS.iter().filter_map(|&(key, list)| Some((key, find(list)?))).collect();
        // Alone, `columns` may be the moves, and `height` that of one column.
        let is_side = |key: &str| ["columns", "rows"].contains(&key);
        if found.iter().filter(|(key, _)| is_side(key)).count() == 1 {
            found.retain(|(key, _)| !is_side(key));
        }
        Self(found)
    }

    pub fn in_row(&self, cells: &[String], usual: Size) -> Result<Size, Problem> {
        let field = |&(key, at): &(&str, usize)| {
            let cell = cells.get(at)?.trim();
            Some((key.to_owned(), cell.parse::<f64>().map_or_else(|_| cell.into(), Value::from)))
        };
        in_record(&Value::Object(self.0.iter().filter_map(field).collect()), usual)
    }
}

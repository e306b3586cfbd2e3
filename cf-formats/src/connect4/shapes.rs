//! Positions as nested arrays.

use cf_core::Size;
use cf_core::notation::Setup;
use serde_json::Value;

use super::cells::{self, Cells, Custom};
use super::{ConnectFour, kaggle, stated};
use crate::record::Reading;
use crate::{Problem, json};

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::Bool(set) => Some(u8::from(*set).to_string()),
        Value::Number(number) if number.is_i64() => Some(number.to_string()),
        Value::Number(number) => Some(cells::symbol(&number.to_string())),
        Value::String(text) => Some(cells::symbol(text)),
        _ => None,
    }
}

/// The length of each dimension and all the values, if the arrays are alike at each level.
pub fn tensor(value: &Value) -> Option<(Vec<usize>, Vec<String>)> {
    let Value::Array(parts) = value else { return Some((Vec::new(), vec![text(value)?])) };
    let parts = parts.iter().map(tensor).collect::<Option<Vec<_>>>()?;
    let inner = parts.first().map(|(shape, _)| shape.clone()).unwrap_or_default();
    let shape = [vec![parts.len()], inner.clone()].concat();
    parts
        .iter()
        .all(|(shape, _)| *shape == inner)
        .then(|| (shape, parts.into_iter().flat_map(|(_, values)| values).collect()))
}

/// Whether these are cells rather than moves. No game fills two or three columns so high.
fn are_cells(symbols: &[String], size: Size) -> bool {
    symbols.iter().all(|symbol| {
        symbol.is_empty()
            || cells::is_usual(symbol)
            || cells::is_colour(symbol)
            || !symbol.starts_with(|c: char| {
                c.is_ascii_digit() || ('a'..'x').take(size.width().max(7)).any(|letter| letter == c)
            }) && symbol.chars().count() == 1
    })
}

/// Two planes of 0 and 1, the first for the player to move.
fn planes(pairs: impl Iterator<Item = [String; 2]>, size: Size) -> Result<Cells, Problem> {
    let cell = |[own, other]: [String; 2]| match (own.as_str(), other.as_str()) {
        ("0", "0") => Ok("0".to_owned()),
        ("1", "0") => Ok("1".to_owned()),
        ("0", "1") => Ok("2".to_owned()),
        _ => Err(Problem::new("a cell of two planes is 1 in at most one of them, and otherwise 0")),
    };
    Ok(Cells {
        symbols: pairs.map(cell).collect::<Result<_, _>>()?,
        custom: Custom::Fixed("1"),
        size,
    })
}

impl ConnectFour<'_> {
    fn grid(&self, shape: &[usize], values: Vec<String>) -> Option<Reading<Setup>> {
        let (size, is_binary) =
            (self.size, values.iter().all(|value| value == "0" || value == "1"));
        let pair = |first: usize, second: usize| [values[first].clone(), values[second].clone()];
        // BitBully's array lists the columns, each from the bottom.
        if size == Size::STANDARD
            && shape == [size.width(), size.height()]
            && let Ok((setup, _)) =
                self.board(Ok(Cells::by_columns(&values, Custom::Fixed("1"), size)))
        {
            return Some(Ok((
                setup,
                Some(Problem::new("seven lists of six are read as columns, each from the bottom")),
            )));
        }
        // Anything else is a list of positions.
        let is_board = |height: usize, width: usize| {
            [height, width] == [size.height(), size.width()]
                || (height >= 3 && (3..=Size::MAX_WIDTH).contains(&width) && width != size.cells())
        };
        let cells = match *shape {
            [height, width] if is_board(height, width) => self
                .shown_size(width, height)
                .map(|size| Cells { symbols: values, custom: Custom::Guess, size }),
            [height, width, 2] if is_board(height, width) => {
                self.shown_size(width, height).and_then(|size| {
                    planes((0..size.cells()).map(|cell| pair(2 * cell, 2 * cell + 1)), size)
                })
            }
            [2, height, width] if is_binary && is_board(height, width) => {
                self.shown_size(width, height).and_then(|size| {
                    planes((0..size.cells()).map(|cell| pair(cell, size.cells() + cell)), size)
                })
            }
            [3, height, width] | [height, width, 3]
                if is_binary && [height, width] == [size.height(), size.width()] =>
            {
                Err(Problem::new("three planes are not read; give the board, or two planes"))
            }
            _ => return None,
        };
        Some(self.board(cells))
    }

    /// The position that a value is by its shape. `None` is for lists and records.
    pub(super) fn shaped(&self, value: &Value) -> Option<Reading<Setup>> {
        let size = match stated::in_record(value, self.size) {
            Ok(size) => size,
            Err(problem) => return Some(Err(problem)),
        };
        if size != self.size {
            let own = self.for_stated(size);
            let read = own.shaped(value).or_else(|| json::record(value, &own))?;
            return Some(read.map(|read| self.with_size_noted(read)));
        }
        // OpenSpiel's JSON lists the rows from the bottom.
        if let (Some(rows), Some(_)) = (value["board"].as_array(), value.get("is_terminal")) {
            return self.shaped(&rows.iter().rev().cloned().collect());
        }
        let steps = value.get("steps").unwrap_or(value);
        if steps[0][0].get("observation").is_some() {
            return Some(
                kaggle::moves_of(steps.as_array()?, size).map(|game| (Setup::Moves(game), None)),
            );
        }
        let parts = match value {
            Value::String(text) => return Some(self.one(text)),
            Value::Number(number) => return Some(self.one(&number.to_string())),
            _ => value.as_array()?,
        };
        let lines = parts.iter().map(Value::as_str).collect::<Option<Vec<_>>>().unwrap_or_default();
        if lines
            .first()
            .and_then(|line| super::drawing::DrawnRow::read(line, size))
            .is_some_and(|row| row.can_start(false, size))
        {
            return Some(self.one(&lines.join("\n")));
        }
        let Some((shape, values)) = tensor(value) else {
            let rows = parts.iter().map(|row| {
                tensor(row).filter(|(_, values)| {
                    values.len() < 3 * size.height() && are_cells(values, size)
                })
            });
            let rows = rows.collect::<Option<Vec<_>>>().filter(|rows| {
                rows.iter().any(|(_, row)| row.iter().any(|cell| cells::is_empty(cell)))
            });
            let is_a_board = rows.is_some()
                || parts
                    .first()
                    .and_then(|row| tensor(row.get(0)?))
                    .is_some_and(|(shape, _)| shape.len() == 1 && shape[0] <= 3);
            return (is_a_board && parts.len() + 1 >= size.height())
                .then(|| Err(Problem::new("the rows of this board are not all alike")));
        };
        match shape[..] {
            [count]
                if count > (3 * size.height()).min(size.cells() - 1)
                    && are_cells(&values, size)
                    && (size.width() > 3 || cells::are_too_many(&values, 0, size)) =>
            {
                // One value after the cells is a label.
                let cells = Cells::listed(
                    if count == size.cells() + 1 {
                        values[..size.cells()].to_vec()
                    } else {
                        values
                    },
                    size,
                );
                Some(self.board(cells))
            }
            [_] if values.iter().all(|value| {
                value.len() <= 1
                    || value.len() == 2
                        && (size.has_letters() || value.starts_with(char::is_alphabetic))
            }) =>
            {
                // Games of different lengths are padded at the end, but a gap is a lost move.
                let gap =
                    values.windows(2).position(|pair| pair[0].is_empty() && !pair[1].is_empty());
                Some(match gap {
                    Some(index) => Err(Problem::new(format!("move {} is missing", index + 1))),
                    None => self.moves(&values.join(" ")),
                })
            }
            [_] if values.contains(&"...".to_owned()) => {
                Some(Err(Problem::new("a part of this array was left out when it was printed")))
            }
            _ if are_cells(&values, size) => self.grid(&shape, values),
            _ if shape == [size.height(), size.width()] && values[0] == "0" => {
                Some(Err(Problem::new("a cell of such a board is 0, 1, 2 or -1")))
            }
            _ => None,
        }
    }
}

//! Positions as nested arrays, and Kaggle's episodes.

use cf_core::notation::Setup;
use cf_core::{Column, Game};
use serde_json::Value;

use super::cells::{self, CELLS, Cells, Custom, HEIGHT, WIDTH};
use super::{ConnectFour, wrong_size};
use crate::Problem;
use crate::record::Reading;

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::Bool(set) => Some(u8::from(*set).to_string()),
        Value::Number(number) => Some(cells::symbol(&number.to_string())),
        Value::String(text) => Some(cells::symbol(text)),
        _ => None,
    }
}

/// The length of each dimension and all the values, if the arrays are alike at each level.
fn tensor(value: &Value) -> Option<(Vec<usize>, Vec<String>)> {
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
fn are_cells(symbols: &[String]) -> bool {
    symbols.iter().all(|symbol| {
        symbol.is_empty()
            || cells::is_usual(symbol)
            || !symbol.starts_with(|c: char| c.is_ascii_digit() || ('a'..='g').contains(&c))
                && symbol.chars().count() == 1
    })
}

/// Two planes of 0 and 1, the first for the player to move.
fn planes(pairs: impl Iterator<Item = [String; 2]>) -> Result<Cells, Problem> {
    let cell = |[own, other]: [String; 2]| match (own.as_str(), other.as_str()) {
        ("0", "0") => Ok("0".to_owned()),
        ("1", "0") => Ok("1".to_owned()),
        ("0", "1") => Ok("2".to_owned()),
        _ => Err(Problem::new("a cell of two planes is 1 in at most one of them, and otherwise 0")),
    };
    Ok(Cells { symbols: pairs.map(cell).collect::<Result<_, _>>()?, custom: Custom::Fixed("1") })
}

fn moves_of(steps: &[Value]) -> Result<Game, Problem> {
    let mut game = Game::default();
    let mut before = vec!["0".to_owned(); CELLS];
    for (step, agents) in steps.iter().enumerate() {
        let broken = |why: &dyn std::fmt::Display| {
            Problem::new(format!("in step {step} of the episode, {why}"))
        };
        let (_, board) = tensor(&agents[0]["observation"]["board"])
            .ok_or_else(|| broken(&"there is no board"))?;
        if board.len() != CELLS {
            return Err(cells::wrong_count(board.len()));
        }
        // The boards are used, not the actions: after a timeout or an illegal one, nothing was played.
        match (0..CELLS).filter(|&cell| board[cell] != before[cell]).collect::<Vec<_>>()[..] {
            [] => {}
            [cell] if board[cell] == game.position().mover().number().to_string() => {
                game.play(Column::ALL[cell % WIDTH]).map_err(|error| broken(&error))?;
                if game.last_cell().is_none_or(|(_, row)| row.index() != HEIGHT - 1 - cell / WIDTH)
                {
                    return Err(broken(&"a disc floats"));
                }
            }
            _ => return Err(broken(&"the board is not the one before it with one more move")),
        }
        before = board;
    }
    Ok(game)
}

/// Kaggle's settings, where they are not those of the usual game.
fn other_game(settings: &Value) -> Option<Problem> {
    let number =
        |key: &str, usual: usize| settings[key].as_f64().map_or(usual, |number| number as usize);
    match (number("columns", WIDTH), number("rows", HEIGHT), number("inarow", 4)) {
        (WIDTH, HEIGHT, 4) => None,
        (WIDTH, HEIGHT, line) => {
            Some(Problem::new(format!("this game is won by {line} in a line, not by 4")))
        }
        (width, height, _) => Some(wrong_size(width, height)),
    }
}

impl ConnectFour<'_> {
    fn grid(&self, shape: &[usize], values: Vec<String>) -> Option<Reading<Setup>> {
        let is_binary = values.iter().all(|value| value == "0" || value == "1");
        let pair = |first: usize, second: usize| [values[first].clone(), values[second].clone()];
        let cells = match *shape {
            [HEIGHT, WIDTH] => Ok(Cells { symbols: values, custom: Custom::Guess }),
            // BitBully's array lists the columns, each from the bottom.
            [WIDTH, HEIGHT] => match Cells::by_columns(&values, Custom::Fixed("1"))
                .position(self.first.as_deref())
            {
                Ok((setup, _)) => {
                    return Some(Ok((
                        setup,
                        Some(Problem::new(
                            "seven lists of six are read as columns, each from the bottom",
                        )),
                    )));
                }
                Err(_) => Err(wrong_size(HEIGHT, WIDTH)),
            },
            [HEIGHT, WIDTH, 2] => planes((0..CELLS).map(|cell| pair(2 * cell, 2 * cell + 1))),
            [2, HEIGHT, WIDTH] if is_binary => {
                planes((0..CELLS).map(|cell| pair(cell, CELLS + cell)))
            }
            [3, HEIGHT, WIDTH] | [HEIGHT, WIDTH, 3] if is_binary => {
                Err(Problem::new("three planes are not read; give the board, or two planes"))
            }
            [height @ 4..=16, width @ 4..=16] | [height @ 4..=16, width @ 4..=16, 2] => {
                Err(wrong_size(width, height))
            }
            _ => return None,
        };
        Some(cells.and_then(|cells| cells.position(self.first.as_deref())))
    }

    /// The position that a value is by its shape. `None` is for lists and records.
    pub(super) fn shaped(&self, value: &Value) -> Option<Reading<Setup>> {
        if let Some(problem) = other_game(&value["configuration"]).or_else(|| other_game(value)) {
            return Some(Err(problem));
        }
        // OpenSpiel's JSON lists the rows from the bottom.
        if let (Some(rows), Some(_)) = (value["board"].as_array(), value.get("is_terminal")) {
            return self.shaped(&rows.iter().rev().cloned().collect());
        }
        let steps = value.get("steps").unwrap_or(value);
        if steps[0][0].get("observation").is_some() {
            return Some(moves_of(steps.as_array()?).map(|game| (Setup::Moves(game), None)));
        }
        let parts = match value {
            Value::String(text) => return Some(self.one(text)),
            Value::Number(number) => return Some(self.one(&number.to_string())),
            _ => value.as_array()?,
        };
        let lines = parts.iter().map(Value::as_str).collect::<Option<Vec<_>>>().unwrap_or_default();
        if lines
            .first()
            .and_then(|line| super::drawing::DrawnRow::read(line))
            .is_some_and(|row| row.can_start(false))
        {
            return Some(self.one(&lines.join("\n")));
        }
        let Some((shape, values)) = tensor(value) else {
            let rows = parts.iter().map(|row| {
                tensor(row).filter(|(_, values)| values.len() < 3 * HEIGHT && are_cells(values))
            });
            let rows = rows.collect::<Option<Vec<_>>>().filter(|rows| {
                rows.iter().any(|(_, row)| row.iter().any(|cell| cells::is_empty(cell)))
            });
            let is_a_board = rows.is_some()
                || parts
                    .first()
                    .and_then(|row| tensor(row.get(0)?))
                    .is_some_and(|(shape, _)| shape.len() == 1 && shape[0] <= 3);
            return (is_a_board && parts.len() >= HEIGHT - 1)
                .then(|| Err(Problem::new("the rows of this board are not all alike")));
        };
        match shape[..] {
            [count] if count > 3 * HEIGHT && are_cells(&values) => {
                // One value after the cells is a label.
                let cells = Cells::listed(if count == CELLS + 1 {
                    values[..CELLS].to_vec()
                } else {
                    values
                });
                Some(cells.and_then(|cells| cells.position(self.first.as_deref())))
            }
            [_] if values.iter().all(|value| {
                value.len() <= 1 || value.len() == 2 && value.starts_with(char::is_alphabetic)
            }) =>
            {
                Some(self.moves(&values.join(" ")))
            }
            [_] if values.contains(&"...".to_owned()) => {
                Some(Err(Problem::new("a part of this array was left out when it was printed")))
            }
            _ if are_cells(&values) => self.grid(&shape, values),
            [HEIGHT, WIDTH] if values[0] == "0" => {
                Some(Err(Problem::new("a cell of such a board is 0, 1, 2 or -1")))
            }
            _ => None,
        }
    }
}

//! Kaggle's episodes, and records that state their size.

use cf_core::any::{Game, Size};
use serde_json::Value;

use super::cells;
use super::shapes::tensor;
use crate::Problem;

pub fn moves_of(steps: &[Value], size: Size) -> Result<Game, Problem> {
    let mut game = Game::new(size);
    let mut before = vec!["0".to_owned(); size.cells()];
    for (step, agents) in steps.iter().enumerate() {
        let broken = |why: &dyn std::fmt::Display| {
            Problem::new(format!("in step {step} of the episode, {why}"))
        };
        let (_, board) = tensor(&agents[0]["observation"]["board"])
            .ok_or_else(|| broken(&"there is no board"))?;
        if board.len() != size.cells() {
            return Err(cells::wrong_count(board.len(), size));
        }
        // The boards are used, not the actions: after a timeout or an illegal one, nothing was played.
        match (0..size.cells()).filter(|&cell| board[cell] != before[cell]).collect::<Vec<_>>()[..]
        {
            [] => {}
            [cell] if board[cell] == game.position().mover().number().to_string() => {
                let column = size.column(cell % size.width() + 1).expect("it is on the board");
                game.play(column).map_err(|error| broken(&error))?;
                if game
                    .last_cell()
                    .is_none_or(|(_, row)| row != size.height() - 1 - cell / size.width())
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

/// The size in Kaggle's settings or in our own output, where `usual` supplies what they leave out.
pub fn stated_size(record: &Value, usual: Size) -> Result<Size, Problem> {
    let settings = record.get("configuration").unwrap_or(record);
    let number = |key: &str| settings[key].as_f64().map(|number| number as usize);
    let ours = || {
        let (width, height) = record["size"].as_str()?.split_once('x')?;
        width.parse().ok().zip(height.parse().ok())
    };
    let (width, height) = ours().unwrap_or((
        number("columns").unwrap_or(usual.width()),
        number("rows").unwrap_or(usual.height()),
    ));
    let connect = number("inarow").or(number("connect")).unwrap_or(usual.connect());
    Size::new(width, height, connect).map_err(|limits| {
        Problem::new(format!("this game is {width}x{height}, connect {connect}, but {limits}"))
    })
}

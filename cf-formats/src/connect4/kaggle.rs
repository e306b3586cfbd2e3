//! Kaggle's episodes.

use cf_core::{Game, Size};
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

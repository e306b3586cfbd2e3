//! Kaggle's episodes, of `connectx` and of its `open_spiel_connect_four`.

use cf_core::{Game, Position};

use super::one::ConnectFour;
use crate::fault::Fault;
use crate::literal;

/// Whether a list is the steps of an episode, each of which has a record for each agent.
pub fn is_steps(list: &str) -> bool {
    let agent = literal::items(list).next().and_then(|step| literal::items(step).next());
    agent.is_some_and(|agent| literal::field(agent, "observation").is_some())
}

/// The game that the boards of an episode show. The actions are not used, because after a timeout
/// or an illegal one nothing was played.
pub fn game(steps: &str, mut reader: ConnectFour) -> Result<Game, Fault> {
    (reader.settings.is_size_stated, reader.settings.turn) = (true, None);
    let mut game = None;
    for (step, agents) in literal::items(steps).enumerate() {
        for seen in literal::items(agents).filter_map(|agent| literal::field(agent, "observation"))
        {
            let board =
                ["board", "observationString"].iter().find_map(|key| literal::field(seen, key));
            let Some(board) = board else { continue };
            let game = game.get_or_insert(Game::new(reader.settings.size));
            let followed = reader.one(board).and_then(|board| follow(game, board.position()));
            followed.map_err(|fault| Fault::InStep(step, fault.into()))?;
        }
    }
    game.ok_or(Fault::Missing)
}

/// Plays the move that leads to a board. An agent that waits may still see an earlier one.
fn follow(game: &mut Game, board: &Position) -> Result<(), Fault> {
    if game.until(board.disc_count()).position() == board {
        return Ok(());
    }
    let next = game.position().moves().find(|(_, next)| next == board);
    next.and_then(|(column, _)| game.play(column).ok()).ok_or(Fault::NoNextMove)
}

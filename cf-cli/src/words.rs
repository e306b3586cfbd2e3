//! Boards and results in words.

use cf_core::{Outcome, Player, Position, Score};

pub fn board(position: &Position) -> String {
    format!("{} 1 2 3 4 5 6 7", position.board())
}

/// What the mover's `score` in `position` means, such as "O wins in 3 moves".
pub fn result(score: Score, position: &Position) -> String {
    let winner = if score.outcome() == Outcome::Win {
        position.mover()
    } else {
        position.mover().opponent()
    };
    match score.moves_to_win(position) {
        None => "draw".to_owned(),
        Some(0) => format!("{} has won", winner.symbol()),
        Some(1) => format!("{} wins in 1 move", winner.symbol()),
        Some(moves) => format!("{} wins in {moves} moves", winner.symbol()),
    }
}

pub fn player(player: Player) -> String {
    format!("Player {} ({})", player.number(), player.symbol())
}

/// A line for each column, from the mover's `scores`.
pub fn columns(scores: &[Option<Score>], position: &Position) -> String {
    let lines = (1..).zip(scores).map(|(column, found)| {
        let Some(score) = *found else { return format!("Column {column}:   -  full") };
        let detail =
            if score.get() == 0 { String::new() } else { format!(": {}", result(score, position)) };
        let best = if scores.iter().max() == Some(found) { " (best)" } else { "" };
        format!("Column {column}: {score:>3}  {}{detail}{best}", score.outcome())
    });
    lines.collect::<Vec<_>>().join("\n")
}

//! A game in progress, in words.

use cf_core::Player;
use cf_core::play::Match;

use crate::words;

pub fn name(game: &Match, player: Player) -> String {
    if game.computer() == Some(player) {
        format!("Computer ({})", player.symbol())
    } else {
        words::player(player)
    }
}

/// `Computer wins`, `Player N wins` or `Draw`, once the game is over.
pub fn result(game: &Match) -> Option<String> {
    match game.position().winner() {
        None => game.position().is_over().then(|| "Draw".to_owned()),
        Some(winner) if game.computer() == Some(winner) => Some("Computer wins".to_owned()),
        Some(winner) => Some(format!("Player {} wins", winner.number())),
    }
}

/// What is printed on leaving.
pub fn farewell(game: &Match) -> String {
    let (moves, flags) = (game.game(), words::flags(game.position().size()));
    let last = result(game).unwrap_or_else(|| {
        let first = if game.is_computers_turn() { " --computer-first" } else { "" };
        let players = game
            .computer()
            .map_or("--two-players".to_owned(), |_| format!("--level {}{first}", game.level()));
        format!("Resume it: connect4 play{flags} --from {moves} {players}")
    });
    format!("Moves: {moves}\nReview it: connect4 review{flags} {moves}\n{last}")
}

//! A board as the page draws it. A column goes by its name, which is one digit or letter.

use cf_core::play::threats_in_words;
use cf_core::{Game, Size};
use serde::Serialize;
use tsify::Tsify;

use crate::answer::Player;

pub const NAMES: [&str; 2] = ["Red", "Yellow"];

impl From<cf_core::Player> for Player {
    fn from(player: cf_core::Player) -> Self {
        Self(player.number())
    }
}

pub fn names(columns: &[cf_core::Column], size: Size) -> String {
    columns.iter().map(|&column| size.label(column)).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    disc: Option<Player>,
    is_last: bool,
    is_in_line: bool,
    threats: Vec<Player>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Column {
    name: char,
    is_open: bool,
    /// From the bottom.
    cells: Vec<Cell>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    width: usize,
    height: usize,
    connect: usize,
    /// One character for each move.
    moves: String,
    /// Whether it came as a board, so that the order of `moves` is made up.
    is_board: bool,
    columns: Vec<Column>,
    mover: Player,
    winner: Option<Player>,
    is_over: bool,
    /// A sentence for each player.
    threats: (String, String),
}

impl View {
    pub fn of(game: &Game, is_board: bool) -> Self {
        let (position, size) = (game.position(), game.position().size());
        let players = [cf_core::Player::One, cf_core::Player::Two];
        let cell = |column, row| {
            let threatens = |&player: &_| {
                !position.is_over() && position.threats(player).any(|cell| cell == (column, row))
            };
            Cell {
                disc: position.get(column, row).map(Player::from),
                is_last: game.last_cell() == Some((column, row)),
                is_in_line: position.is_in_line(column, row),
                threats: players.into_iter().filter(threatens).map(Player::from).collect(),
            }
        };
        let column = |column| Column {
            name: size.label(column),
            is_open: position.play(column).is_ok(),
            cells: (0..size.height()).map(|row| cell(column, row)).collect(),
        };
        Self {
            width: size.width(),
            height: size.height(),
            connect: size.connect(),
            moves: names(game.moves(), size),
            is_board,
            columns: size.columns().map(column).collect(),
            mover: position.mover().into(),
            winner: position.winner().map(Player::from),
            is_over: position.is_over(),
            threats: players
                .map(|player| threats_in_words(position, player, NAMES[player as usize]))
                .into(),
        }
    }
}

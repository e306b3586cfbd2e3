//! From an address, a pasted text or the editor to a game.

use cf_core::notation::{Layout, Numbering, Setup};
use cf_core::{Column, Size};
use cf_formats::Remedy;
use cf_formats::connect4::{ConnectFour, Settings, Symbol};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::View;
use crate::answer::{Answer, Player};

#[derive(Deserialize, Tsify)]
pub struct Game {
    /// Such as `8x7`. Without it, a drawn board may show its own.
    #[tsify(optional)]
    size: Option<String>,
    #[tsify(optional)]
    connect: Option<String>,
    /// Any position that `solve` reads.
    moves: String,
    #[tsify(optional)]
    reading: Option<Reading>,
}

/// The fields under a pasted position. They are the flags of `solve`, and empty where not set.
#[derive(Default, Deserialize, Tsify)]
pub struct Reading {
    numbering: String,
    layout: String,
    empty: String,
    first: String,
}

/// A board from the editor: the discs of each column, from the bottom.
#[derive(Deserialize, Tsify)]
pub struct Discs(Vec<Vec<Player>>);

fn field_for(remedy: Remedy) -> Option<String> {
    match remedy {
        Remedy::ZeroBased => Some("“Columns count: from 0”".to_owned()),
        Remedy::OneBased => Some("“Columns count: from 1”".to_owned()),
        Remedy::Layout(name) => Some(format!("“Order of cells: {name}”")),
        Remedy::Empty(symbol) => Some(format!("“Empty cell: {symbol}”")),
        Remedy::First(symbol) => Some(format!("“Moved first: {symbol}”")),
        Remedy::Size | Remedy::Columns => None,
    }
}

fn setup(game: &Ts<Game>) -> Result<Setup, JsError> {
    let Game { size, connect, moves, reading } = game.to_rust()?;
    let Reading { numbering, layout, empty, first } = reading.unwrap_or_default();
    let symbol = |text: &str| (!text.trim().is_empty()).then(|| Symbol::of(text));
    let connect = connect.map_or(Size::STANDARD.connect(), |text| text.parse().unwrap_or(0));
    let settings = Settings {
        size: size.as_deref().map_or(Ok(Size::STANDARD), str::parse)?.with_connect(connect)?,
        is_size_stated: size.is_some(),
        numbering: [("0", Numbering::FromZero), ("1", Numbering::FromOne)]
            .into_iter()
            .find_map(|(first, known)| (first == numbering).then_some(known)),
        layout: Layout::named(&layout),
        empty: symbol(&empty),
        first: symbol(&first),
        ..Settings::default()
    };
    ConnectFour { settings, lists: None }
        .one(&moves)
        .map_err(|fault| JsError::new(&fault.advised(field_for)))
}

fn ordered(setup: &Setup) -> Result<cf_core::Game, JsError> {
    setup
        .to_game()
        .ok_or_else(|| JsError::new("no order of moves was found that reaches this board"))
}

pub fn read(game: &Ts<Game>) -> Result<cf_core::Game, JsError> {
    ordered(&setup(game)?)
}

fn shown(setup: &Setup) -> Answer<View> {
    Ok(View::of(&ordered(setup)?, matches!(setup, Setup::Board(_))).into_ts()?)
}

/// The board after a game's moves.
#[wasm_bindgen]
pub fn view(game: Ts<Game>) -> Answer<View> {
    shown(&setup(&game)?)
}

/// Only the game's moves, with one character for each.
#[wasm_bindgen]
pub fn moves(game: Ts<Game>) -> Result<String, JsError> {
    read(&game).map(|game| super::board::names(game.moves(), game.position().size()))
}

/// The board of the game's size that has these discs.
#[wasm_bindgen]
pub fn edited(game: Ts<Game>, discs: Ts<Discs>) -> Answer<View> {
    let Discs(columns) = discs.to_rust()?;
    let disc = |column: Column, row: usize| {
        let &Player(number) = columns.get(column.index())?.get(row)?;
        Some(if number == 1 { cf_core::Player::One } else { cf_core::Player::Two })
    };
    shown(&Setup::from_cells(setup(&game)?.position().size(), disc)?)
}

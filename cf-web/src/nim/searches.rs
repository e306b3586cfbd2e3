//! The computer's moves in Nim, and the reasons for the best ones.

use std::cell::RefCell;

use nim_core::{Computer, Error, Game, Outcome, Rules};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::table::{NimGame, NimMove, Table};
use crate::answer::{Answer, Maybe, maybe};

/// The largest heap in the table of backward induction.
const LAST_ROW: u64 = 60;

// The last game is kept between questions, because its table may have taken long to work out.
thread_local!(static LAST: RefCell<Option<Game>> = RefCell::default());

fn with_game<T>(rules: &Rules, question: impl FnOnce(&mut Game) -> T) -> T {
    LAST.with_borrow_mut(|last| {
        last.take_if(|game| game.rules() != rules);
        question(last.get_or_insert_with(|| Game::new(rules.clone())))
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Winning {
    wins: bool,
    moves: Vec<NimMove>,
    is_complete: bool,
}

#[derive(Serialize, Tsify)]
pub struct Row {
    value: String,
    winning: Winning,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Groups {
    size: String,
    full: String,
    rest: String,
    is_last_reserved: bool,
}

#[derive(Serialize, Tsify)]
pub struct Sum {
    values: Vec<String>,
    xor: String,
    /// The rule that decides the position.
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct NimWhy {
    winning: Winning,
    /// One heap of each size from 0.
    table: Vec<Row>,
    groups: Option<Groups>,
    sum: Option<Sum>,
}

fn winning(game: &mut Game, heaps: &[u64]) -> Result<Winning, Error> {
    let found = game.winning_moves(heaps)?;
    Ok(Winning {
        wins: game.outcome(heaps)? == Outcome::Win,
        moves: found.moves.iter().map(|&win| NimMove::of(win, heaps)).collect(),
        is_complete: found.is_complete,
    })
}

fn why(game: &mut Game, heaps: &[u64]) -> Result<NimWhy, Error> {
    let winning_now = winning(game, heaps)?;
    let row =
        |heap| Ok(Row { value: game.grundy(heap)?.to_string(), winning: winning(game, &[heap])? });
    let last = heaps.iter().copied().max().unwrap_or(0).min(LAST_ROW);
    let table = (0..=last).map(row).collect::<Result<_, Error>>()?;
    let groups = game.groups(heaps[0]).filter(|_| heaps.len() == 1).map(|groups| {
        let [size, full, rest] = [groups.size, groups.full, groups.rest].map(|n| n.to_string());
        Groups { size, full, rest, is_last_reserved: groups.reserved > 0 }
    });
    // One huge heap can have a known outcome while its Grundy value is out of reach.
    let sum = game.nim_sum(heaps).ok().map(|sum| Sum {
        values: sum.values.iter().map(u128::to_string).collect(),
        xor: sum.xor.to_string(),
        text: sum.in_words(game.rules().ending()),
    });
    Ok(NimWhy { winning: winning_now, table, groups, sum })
}

/// The winning moves, and why they win.
#[wasm_bindgen(js_name = nimExplain)]
pub fn explain(game: Ts<NimGame>) -> Answer<NimWhy> {
    let table = Table::of(&game)?;
    Ok(with_game(&table.rules, |game| why(game, &table.heaps))?.into_ts()?)
}

/// The computer's move.
#[wasm_bindgen(js_name = nimChoose)]
pub fn choose(game: Ts<NimGame>, level: &str, seed: u32) -> Maybe<NimMove> {
    let (table, level) = (Table::of(&game)?, level.parse()?);
    let mut computer = Computer::new(u64::from(seed) << 32 | table.played.len() as u64);
    let chosen = with_game(&table.rules, |game| computer.choose(game, &table.heaps, level))?;
    maybe(chosen.map(|chosen| table.shown(chosen)))
}

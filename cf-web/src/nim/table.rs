//! The heaps on the table, and the moves that the rules allow there.

use cf_formats::nim::{heaps, number};
use nim_core::{Amounts, Ending, Move, Outcome, Rules, Splitting, Variant};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::answer::{Answer, Player};

const KINDS: &str = "the rules are max, any, moves, octal, kayles, dawson, grundy or lasker";
/// The most heaps at the start of a game.
const MOST_HEAPS: usize = 100;

#[derive(Deserialize, Tsify)]
pub struct NimGame {
    /// `max`, `any`, `moves`, `octal` or the name of a game.
    rules: String,
    /// The maximum, the list of amounts or the octal code, written as for `nim-game`.
    value: String,
    misere: bool,
    heaps: String,
    /// The moves so far, such as `1.2.0-3.1.4`: the heap from 1, what is taken, and what is split off.
    played: String,
}

/// A move as it is typed. Heaps count from 1.
#[derive(Deserialize, Tsify)]
pub struct TypedMove {
    heap: String,
    take: String,
    split: String,
}

#[derive(Serialize, Tsify)]
pub struct NimMove {
    heap: String,
    take: String,
    split: String,
    leaves: String,
}

#[derive(Serialize, Tsify)]
pub struct NimMoves(Vec<NimMove>);

#[derive(Serialize, Tsify)]
pub struct NimView {
    rules: String,
    splits: bool,
    heaps: Vec<String>,
    played: Vec<NimMove>,
    mover: Player,
    winner: Option<Player>,
}

/// A game after its moves.
pub struct Table {
    pub rules: Rules,
    pub heaps: Vec<u64>,
    pub played: Vec<NimMove>,
}

impl Table {
    pub fn of(game: &Ts<NimGame>) -> Result<Self, JsError> {
        let game = game.to_rust()?;
        let variant = match game.rules.as_str() {
            "max" => Variant::Taking(Amounts::up_to(number(game.value.trim())?)?),
            "any" => Variant::Taking(Amounts::ANY),
            "moves" => Variant::Taking(Amounts::set(&heaps(&game.value)?)?),
            "octal" => Variant::Splitting(Splitting::octal(game.value.trim())?),
            name => Variant::Splitting(name.parse().map_err(|_| JsError::new(KINDS))?),
        };
        let rules = Rules::new(variant, Ending::misere_if(game.misere))?;
        let mut table = Self { rules, heaps: heaps(&game.heaps)?, played: Vec::new() };
        if !(1..=MOST_HEAPS).contains(&table.heaps.len()) {
            return Err(JsError::new(&format!("a game starts with 1 to {MOST_HEAPS} heaps")));
        }
        for text in game.played.split_terminator('-') {
            let parts = text.split('.').collect::<Vec<_>>().try_into();
            let wanted =
                "is not a heap, an amount and a split with points between them, such as 1.2.0";
            let chosen = table
                .read(parts.map_err(|_| JsError::new(&format!("the move {text:?} {wanted}")))?)?;
            table.played.push(table.shown(chosen));
            table.heaps = table.rules.after(&table.heaps, chosen)?;
        }
        Ok(table)
    }

    /// The legal move with this heap, amount and split.
    fn read(&self, [heap, take, split]: [&str; 3]) -> Result<Move, JsError> {
        let field = |name, text: &str| {
            number(text.trim()).map_err(|fault| JsError::new(&format!("{name} {fault}")))
        };
        let heap = usize::try_from(field("the heap", heap)?).unwrap_or(usize::MAX).wrapping_sub(1);
        let chosen =
            Move { heap, take: field("the amount", take)?, split: field("the split", split)? };
        Ok(self.rules.check(&self.heaps, chosen).map(|()| chosen)?)
    }

    pub fn shown(&self, chosen: Move) -> NimMove {
        NimMove::of(chosen, &self.heaps)
    }
}

impl NimMove {
    pub fn of(chosen: Move, heaps: &[u64]) -> Self {
        let [take, split, leaves] =
            [chosen.take, chosen.split, chosen.leaves(heaps[chosen.heap])].map(|n| n.to_string());
        Self { heap: (chosen.heap + 1).to_string(), take, split, leaves }
    }
}

/// The table after a game's moves.
#[wasm_bindgen(js_name = nimView)]
pub fn view(game: Ts<NimGame>) -> Answer<NimView> {
    let Table { rules, heaps, played } = Table::of(&game)?;
    let mover = (played.len() % 2 + 1) as u8;
    let winner = rules
        .final_outcome(&heaps)
        .map(|outcome| Player(if outcome == Outcome::Win { mover } else { 3 - mover }));
    let heaps = heaps.iter().map(u64::to_string).collect();
    let (rules, splits) = (rules.to_string(), rules.is_splitting());
    Ok(NimView { rules, splits, heaps, played, mover: Player(mover), winner }.into_ts()?)
}

/// The move that was typed, if it is legal.
#[wasm_bindgen(js_name = nimMove)]
pub fn typed(game: Ts<NimGame>, typed: Ts<TypedMove>) -> Answer<NimMove> {
    let (table, TypedMove { heap, take, split }) = (Table::of(&game)?, typed.to_rust()?);
    Ok(table.shown(table.read([&heap, &take, &split])?).into_ts()?)
}

/// The legal moves that start at a match with `before` others to its left. A move may take a few
/// matches from there on, take all of them, or take none and split the heap just before that match.
#[wasm_bindgen(js_name = nimMovesAt)]
pub fn moves_at(game: Ts<NimGame>, heap: usize, before: u32) -> Answer<NimMoves> {
    let table = Table::of(&game)?;
    let onwards = table.heaps.get(heap).map_or(0, |size| size.saturating_sub(before.into()));
    let few =
        (1..onwards.min(Splitting::MAX_DIGITS as u64 + 1)).filter(|_| table.rules.is_splitting());
    // Taking from the left end leaves one heap, just as taking from the right end does.
    let few = few.map(|take| (take, if before == 0 { 0 } else { onwards - take }));
    let all =
        few.chain([(onwards, 0), (0, onwards)]).map(|(take, split)| Move { heap, take, split });
    let legal = all.filter(|&one| table.rules.allows(&table.heaps, one));
    Ok(NimMoves(legal.map(|one| table.shown(one)).collect()).into_ts()?)
}

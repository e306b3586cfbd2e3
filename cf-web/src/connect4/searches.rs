//! The questions that need the solver.

use std::cell::RefCell;

use cf_core::play::{self, Difficulty, Explanation, Level};
use cf_core::{Book, Query, SolveError, Solver};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::names;
use super::reading::{Game, read};
use super::shapes::{Advice, Chosen, Insight, Judgement, Puzzle, Review, Why};
use crate::answer::{Answer, Maybe, maybe};

/// Small enough for a phone. With the book, a larger table gains little.
const TABLE_MEGABYTES: usize = 8;

struct Engine {
    solver: Solver,
    has_book: bool,
}

// The page's own thread asks only about the rules, and so never makes one.
thread_local!(static ENGINE: RefCell<Option<Engine>> = RefCell::default());

fn take_engine() -> Result<Engine, JsError> {
    ENGINE
        .take()
        .map_or_else(|| Ok(Engine { solver: Solver::new(TABLE_MEGABYTES)?, has_book: false }), Ok)
}

/// What to do with an early position on the standard board while there is no book.
#[derive(PartialEq)]
enum Opening {
    /// That can take many seconds.
    Solve,
    Estimate,
}

fn ask<T>(
    opening: Opening,
    question: impl FnOnce(Query) -> Result<T, SolveError>,
) -> Result<T, JsError> {
    let engine = take_engine()?;
    let (query, may_estimate) =
        (engine.solver.query(), opening == Opening::Estimate && !engine.has_book);
    let answer = question(if may_estimate { query.allow_estimates() } else { query });
    ENGINE.set(Some(engine));
    Ok(answer?)
}

/// Takes a file as the opening book.
#[wasm_bindgen(js_name = openBook)]
pub fn open_book(file: Vec<u8>) -> Result<(), JsError> {
    let book = Book::try_from(file)?;
    ENGINE
        .set(Some(Engine { solver: take_engine()?.solver.with_book(Some(book)), has_book: true }));
    Ok(())
}

/// The computer's move.
#[wasm_bindgen]
pub fn choose(game: Ts<Game>, level: &str, seed: u32) -> Maybe<Chosen> {
    let (position, level) = (*read(&game)?.position(), level.parse::<Level>()?);
    let chosen = ask(Opening::Solve, |query| level.choose(&position, query, seed.into()))?;
    maybe(chosen.map(|chosen| Chosen::of(chosen, position.size())))
}

/// The best move.
#[wasm_bindgen]
pub fn hint(game: Ts<Game>) -> Maybe<Chosen> {
    let position = *read(&game)?.position();
    let chosen = ask(Opening::Estimate, |query| play::Advice::hint(&position, query))?;
    maybe(chosen.map(|chosen| Chosen::of(chosen, position.size())))
}

/// What each column is worth.
#[wasm_bindgen]
pub fn advice(game: Ts<Game>) -> Answer<Advice> {
    let position = *read(&game)?.position();
    let advice = ask(Opening::Estimate, |query| play::Advice::on(&position, query))?;
    Ok(Advice::of(&advice, &position).into_ts()?)
}

/// The reason for the result and the best line, as far as they can be proved.
#[wasm_bindgen]
pub fn explain(game: Ts<Game>) -> Answer<Insight> {
    let position = *read(&game)?.position();
    let insight = ask(Opening::Estimate, |query| {
        let why = Explanation::of(&position, query)?.map(Why::from);
        let best_line =
            play::Advice::best_line(&position, query).map(|line| names(&line, position.size()));
        Ok(Insight { why, best_line })
    })?;
    Ok(insight.into_ts()?)
}

/// A verdict on each move but the first `given` ones.
#[wasm_bindgen]
pub fn review(game: Ts<Game>, given: usize) -> Answer<Review> {
    let game = read(&game)?;
    let review = ask(Opening::Estimate, |query| play::Review::after(&game, given, query, || ()))?;
    Ok(Review::from(review).into_ts()?)
}

/// The verdict on the last move.
#[wasm_bindgen]
pub fn judge(game: Ts<Game>) -> Maybe<Judgement> {
    let game = read(&game)?;
    maybe(ask(Opening::Solve, |query| {
        let Some(verdict) = play::Verdict::on_last_move(&game, query)? else { return Ok(None) };
        let allowed = Explanation::of_mistake(&verdict, query)?.map(Why::from);
        Ok(Some(Judgement { verdict: (&verdict).into(), allowed }))
    })?)
}

/// A puzzle of this difficulty.
#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(difficulty: &str, seed: u32) -> Answer<Puzzle> {
    let found = Difficulty::ALL.iter().find(|known| known.name() == difficulty);
    let &difficulty =
        found.ok_or_else(|| JsError::new("a difficulty is easy, medium, hard or expert"))?;
    Ok(Puzzle::from(ask(Opening::Solve, |query| {
        play::Puzzle::new(difficulty, seed.into(), query)
    })?)
    .into_ts()?)
}

/// The puzzle at the end of a game.
#[wasm_bindgen]
pub fn puzzle(game: Ts<Game>) -> Answer<Puzzle> {
    let game = read(&game)?;
    let found = ask(Opening::Solve, |query| play::Puzzle::after(&game, query))?;
    let found = found.ok_or_else(|| {
        JsError::new("this position is no puzzle, which has exactly one winning move")
    })?;
    Ok(Puzzle::from(found).into_ts()?)
}

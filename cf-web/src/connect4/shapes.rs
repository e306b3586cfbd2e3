//! The core's answers as JSON. A column goes by its name, which is one digit or letter.

use cf_core::any::{Bounds, Column, Game, Position};
use cf_core::play::{Advice, Move, Puzzle, Review, Verdict};
use cf_core::{Outcome, Player};
use serde_json::{Value, json};

pub fn names(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}

pub fn view(game: &Game, note: Option<&str>) -> Value {
    let (position, size) = (game.position(), game.position().size());
    let cell = |column: Column, row: usize| {
        let threatens = |player: &Player| {
            !position.is_over() && position.threats(*player).any(|cell| cell == (column, row))
        };
        let threats = [Player::One, Player::Two].into_iter().filter(threatens);
        json!({
            "disc": position.get(column, row).map(Player::number),
            "isLast": game.last_cell() == Some((column, row)),
            "isInLine": position.is_in_line(column, row),
            "threats": threats.map(Player::number).collect::<Vec<_>>(),
        })
    };
    let column = |column: Column| {
        json!({
            "name": column.to_string(),
            "isOpen": position.play(column).is_ok(),
            "cells": (0..size.height()).map(|row| cell(column, row)).collect::<Vec<_>>(),
        })
    };
    json!({
        "width": size.width(),
        "height": size.height(),
        "connect": size.connect(),
        "moves": names(game.moves()),
        "columns": size.columns().map(column).collect::<Vec<_>>(),
        "mover": position.mover().number(),
        "winner": position.winner().map(Player::number),
        "isOver": position.is_over(),
        "note": note,
    })
}

pub fn chosen(chosen: Move) -> Value {
    json!({ "column": chosen.column.to_string(), "isEstimate": chosen.is_estimate })
}

/// What the mover's score in `position` means.
fn result(bounds: Bounds, position: &Position) -> Value {
    let slowest =
        if bounds.outcome() == Some(Outcome::Win) { bounds.lower() } else { bounds.upper() };
    json!({
        "outcome": bounds.outcome().map(|outcome| outcome.to_string()),
        "moves": bounds.outcome().and(position.moves_to_win(slowest)),
        "isExact": bounds.exact().is_some(),
    })
}

pub fn advice(advice: &Advice, position: &Position) -> Value {
    let column = |column: Column| {
        Some(json!({
            "result": result(advice.columns[column.index()]?, position),
            "guess": advice.guess(column).map(|outcome| outcome.to_string()),
            "isBest": advice.is_best(column),
        }))
    };
    json!({ "columns": position.size().columns().map(column).collect::<Vec<_>>(), "best": advice.best.map(chosen) })
}

pub fn verdict(verdict: &Verdict, game: &Game) -> Value {
    let mut before = game.clone();
    while before.moves().len() >= verdict.number && before.undo().is_some() {}
    json!({
        "number": verdict.number,
        "player": verdict.player.number(),
        "column": verdict.column.to_string(),
        "before": result(verdict.before, before.position()),
        "after": result(verdict.after, before.position()),
        "better": verdict.better.map(|column| column.to_string()),
        "isEstimate": verdict.is_estimate,
    })
}

pub fn review(review: &Review, game: &Game) -> Value {
    let value = |bounds: &Bounds| json!({ "score": bounds.nearest_to_draw().get(), "isKnown": bounds.outcome().is_some() });
    json!({
        "verdicts": review.verdicts.iter().map(|one| verdict(one, game)).collect::<Vec<_>>(),
        "values": review.values().iter().map(value).collect::<Vec<_>>(),
        "accuracy": review.accuracy().map(|one| json!({ "kept": one.kept(), "moves": one.moves(), "percent": one.percent() })),
    })
}

pub fn puzzle(puzzle: &Puzzle) -> Value {
    json!({
        "moves": names(puzzle.game.moves()),
        "solution": puzzle.solution.to_string(),
        "movesToWin": puzzle.moves_to_win,
        "difficulty": puzzle.difficulty().name(),
    })
}

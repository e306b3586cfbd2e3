//! The core's answers as JSON. A column goes by its name, which is one digit or letter.

use cf_core::play::{Advice, Move, Puzzle, Review, Verdict};
use cf_core::{Bounds, Chances, Column, Game, Player, Position, Size};
use serde_json::{Value, json};

pub fn names(columns: &[Column], size: Size) -> String {
    columns.iter().map(|&column| size.label(column)).collect()
}

pub fn view(game: &Game, note: Option<&str>) -> Value {
    let (position, size) = (game.position(), game.position().size());
    let threats = [Player::One, Player::Two].map(|player| {
        (player, position.threats(player).filter(|_| !position.is_over()).collect::<Vec<_>>())
    });
    let cell = |column: Column, row: usize| {
        let threats = threats.iter().filter(|(_, cells)| cells.contains(&(column, row)));
        json!({
            "disc": position.get(column, row).map(Player::number),
            "isLast": game.last_cell() == Some((column, row)),
            "isInLine": position.is_in_line(column, row),
            "threats": threats.map(|(player, _)| player.number()).collect::<Vec<_>>(),
        })
    };
    let column = |column: Column| {
        json!({
            "name": size.label(column),
            "isOpen": position.play(column).is_ok(),
            "cells": (0..size.height()).map(|row| cell(column, row)).collect::<Vec<_>>(),
        })
    };
    json!({
        "width": size.width(),
        "height": size.height(),
        "connect": size.connect(),
        "moves": names(game.moves(), size),
        "columns": size.columns().map(column).collect::<Vec<_>>(),
        "mover": position.mover().number(),
        "winner": position.winner().map(Player::number),
        "isOver": position.is_over(),
        "note": note,
    })
}

pub fn chosen(chosen: Move, size: Size) -> Value {
    json!({ "column": size.label(chosen.column), "isEstimate": chosen.is_estimate })
}

/// What the mover's score in `position` means.
fn result(bounds: Bounds, position: &Position) -> Value {
    json!({
        "outcome": bounds.outcome().map(|outcome| outcome.to_string()),
        "moves": bounds.outcome().and(position.moves_to_win(bounds.nearest_to_draw())),
        "isExact": bounds.exact().is_some(),
    })
}

pub fn advice(advice: &Advice, position: &Position) -> Value {
    let column = |column: Column| {
        Some(json!({
            "result": result(advice.columns[column.index()]?, position),
            "chances": advice.chances(column).map(Chances::percentages),
            "isBest": advice.is_best(column),
        }))
    };
    json!({ "columns": position.size().columns().map(column).collect::<Vec<_>>(), "best": advice.best.map(|best| chosen(best, position.size())) })
}

pub fn verdict(verdict: &Verdict) -> Value {
    let (position, size) = (&verdict.position, verdict.position.size());
    json!({
        "number": verdict.number(),
        "player": verdict.player().number(),
        "column": size.label(verdict.column),
        "before": result(verdict.before, position),
        "after": result(verdict.after, position),
        "better": verdict.better.map(|column| size.label(column)),
        "isEstimate": verdict.is_estimate,
    })
}

pub fn review(review: &Review) -> Value {
    let value = |bounds: &Bounds| json!({ "score": bounds.nearest_to_draw().get(), "isKnown": bounds.outcome().is_some() });
    json!({
        "verdicts": review.verdicts.iter().map(verdict).collect::<Vec<_>>(),
        "values": review.values().iter().map(value).collect::<Vec<_>>(),
        "accuracy": review.accuracy().map(|one| json!({ "kept": one.kept(), "moves": one.moves(), "percent": one.percent() })),
    })
}

pub fn puzzle(puzzle: &Puzzle) -> Value {
    let size = puzzle.game.position().size();
    json!({
        "moves": names(puzzle.game.moves(), size),
        "solution": size.label(puzzle.solution),
        "movesToWin": puzzle.moves_to_win,
        "difficulty": puzzle.difficulty().name(),
    })
}

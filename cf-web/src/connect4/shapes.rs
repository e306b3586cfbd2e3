//! The solver's answers as the page gets them.

use cf_core::{Bounds, Chances, Position, Size, play};
use serde::Serialize;
use tsify::Tsify;

use super::board::{NAMES, names};
use crate::answer::Player;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Chosen {
    column: char,
    is_estimate: bool,
}

impl Chosen {
    pub fn of(chosen: play::Move, size: Size) -> Self {
        Self { column: size.label(chosen.column), is_estimate: chosen.is_estimate }
    }
}

/// What the mover's score means.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Prospect {
    #[tsify(type = r#""win" | "draw" | "loss" | null"#)]
    outcome: Option<String>,
    /// How many discs the winner plays. It is an upper limit unless the score is exact.
    moves: Option<u32>,
    is_exact: bool,
}

impl Prospect {
    fn of(bounds: Bounds, position: &Position) -> Self {
        Self {
            outcome: bounds.outcome().map(|outcome| outcome.to_string()),
            moves: bounds.outcome().and(position.moves_to_win(bounds.nearest_to_draw())),
            is_exact: bounds.exact().is_some(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnAdvice {
    prospect: Prospect,
    /// The estimated percentages of a win, a draw and a loss, where the result is not proved.
    chances: Option<(u32, u32, u32)>,
    is_best: bool,
}

#[derive(Serialize, Tsify)]
pub struct Advice {
    columns: Vec<Option<ColumnAdvice>>,
    best: Option<Chosen>,
}

impl Advice {
    pub fn of(advice: &play::Advice, position: &Position) -> Self {
        let column = |column: cf_core::Column| {
            Some(ColumnAdvice {
                prospect: Prospect::of(advice.columns[column.index()]?, position),
                chances: advice.chances(column).map(Chances::percentages).map(Into::into),
                is_best: advice.is_best(column),
            })
        };
        let best = advice.best.map(|best| Chosen::of(best, position.size()));
        Self { columns: position.size().columns().map(column).collect(), best }
    }
}

#[derive(Serialize, Tsify)]
pub struct Mark {
    /// Both count from 0, and the rows from the bottom.
    cell: (usize, usize),
    #[tsify(type = r#""move" | "threat" | "claimed" | "pair""#)]
    kind: &'static str,
    player: Player,
    label: String,
}

#[derive(Serialize, Tsify)]
pub struct Why {
    text: String,
    /// The best moves that lead to the reason.
    after: String,
    /// The moves come first, in their order.
    marks: Vec<Mark>,
    /// The cells of the line that the reason completes.
    line: Vec<(usize, usize)>,
}

impl From<play::Explanation> for Why {
    fn from(why: play::Explanation) -> Self {
        let (own, index) = (why.reason.player, |&(column, row): &play::Cell| (column.index(), row));
        let mark = |(cell, mark)| {
            let (kind, player, label) = match mark {
                play::Mark::Move(player, number) => ("move", player, number.to_string()),
                play::Mark::Threat => ("threat", own, "!".to_owned()),
                play::Mark::Claimed => ("claimed", own, "+".to_owned()),
                play::Mark::Pair(letter) => ("pair", own, letter.to_string()),
            };
            Mark { cell: index(&cell), kind, player: player.into(), label }
        };
        Self {
            text: why.in_words(NAMES),
            after: names(&why.best_line, why.position.size()),
            marks: why.marks().into_iter().map(mark).collect(),
            line: why.reason.line().iter().map(index).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Insight {
    pub why: Option<Why>,
    /// The best moves to the end of the game.
    pub best_line: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    number: usize,
    player: Player,
    column: char,
    before: Prospect,
    after: Prospect,
    /// Only a mistake has one.
    better: Option<char>,
    is_estimate: bool,
}

impl From<&play::Verdict> for Verdict {
    fn from(verdict: &play::Verdict) -> Self {
        let (position, size) = (&verdict.position, verdict.position.size());
        Self {
            number: verdict.number(),
            player: verdict.player().into(),
            column: size.label(verdict.column),
            before: Prospect::of(verdict.before, position),
            after: Prospect::of(verdict.after, position),
            better: verdict.better.map(|column| size.label(column)),
            is_estimate: verdict.is_estimate,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Judgement {
    pub verdict: Verdict,
    /// What the move allowed, if it was a mistake.
    pub allowed: Option<Why>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Value {
    score: i32,
    is_known: bool,
}

#[derive(Serialize, Tsify)]
pub struct Accuracy {
    kept: u64,
    /// Those that were judged exactly.
    moves: u64,
    percent: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Review {
    verdicts: Vec<Verdict>,
    /// For the first player, before the first verdict's move and after each move.
    values: Vec<Value>,
    accuracy: (Accuracy, Accuracy),
}

impl From<play::Review> for Review {
    fn from(review: play::Review) -> Self {
        let value = |bounds: Bounds| Value {
            score: bounds.nearest_to_draw().get(),
            is_known: bounds.outcome().is_some(),
        };
        let accuracy = |one: play::Accuracy| Accuracy {
            kept: one.kept(),
            moves: one.moves(),
            percent: one.percent(),
        };
        Self {
            verdicts: review.verdicts.iter().map(Verdict::from).collect(),
            values: review.values().into_iter().map(value).collect(),
            accuracy: review.accuracy().map(accuracy).into(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    moves: String,
    moves_to_win: u32,
    difficulty: &'static str,
}

impl From<play::Puzzle> for Puzzle {
    fn from(puzzle: play::Puzzle) -> Self {
        Self {
            moves: names(puzzle.game.moves(), puzzle.game.position().size()),
            moves_to_win: puzzle.moves_to_win,
            difficulty: puzzle.difficulty().name(),
        }
    }
}

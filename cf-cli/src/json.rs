//! What the commands' JSON objects share.

use cf_core::play::{Cell, Explanation, Finish};
use cf_core::{Bounds, Chances, Column, Score, Size};
use serde_json::{Value, json};

use crate::words;

pub fn exact(bounds: Bounds) -> Option<i32> {
    bounds.exact().map(Score::get)
}

pub fn ends(bounds: Bounds) -> [i32; 2] {
    [bounds.lower().get(), bounds.upper().get()]
}

/// Sets `score`, or where that is not exact `null` and `bounds`.
pub fn put_score(object: &mut Value, bounds: Bounds) {
    object["score"] = json!(exact(bounds));
    if bounds.exact().is_none() {
        object["bounds"] = json!(ends(bounds));
    }
}

/// Sets `columns`, or unless all are exact `null` and `column_bounds`.
pub fn put_columns(object: &mut Value, columns: &[Option<Bounds>]) {
    if columns.iter().flatten().all(|bounds| bounds.exact().is_some()) {
        object["columns"] = columns.iter().map(|bounds| bounds.and_then(exact)).collect();
    } else {
        object["columns"] = Value::Null;
        object["column_bounds"] = columns.iter().map(|bounds| json!(bounds.map(ends))).collect();
    }
}

pub fn chances(chances: Option<Chances>) -> Value {
    let percentages = chances.map(Chances::percentages);
    json!(percentages.map(|[win, draw, loss]| json!({"win": win, "draw": draw, "loss": loss})))
}

pub fn reason(explanation: Option<&Explanation>) -> Value {
    let Some(why @ Explanation { best_line, reason, .. }) = explanation else { return Value::Null };
    let numbers = |moves: &[Column]| moves.iter().map(|column| column.number()).collect::<Value>();
    let cells = |cells: &[Cell]| {
        cells.iter().map(|(column, row)| json!([column.number(), row + 1])).collect::<Value>()
    };
    let mut object = json!({
        "kind": reason.kind().name(),
        "player": reason.player.number(),
        "outcome": reason.outcome().to_string(),
        "text": words::why(why),
        "after": numbers(best_line),
        "moves": numbers(&reason.moves),
        "line": cells(reason.line()),
    });
    match &reason.finish {
        Finish::Line(_) => {}
        Finish::Threats(threats) => object["threats"] = cells(threats),
        Finish::Answering(strategy) => {
            object["claimed"] = cells(&strategy.claimed);
            object["pairs"] = strategy.pairs.iter().map(|pair| cells(pair)).collect();
        }
    }
    object
}

/// The object on one line. It names its board, unless that is the standard one.
pub fn line(mut object: Value, size: Size) -> String {
    if size != Size::STANDARD {
        object["size"] = format!("{}x{}", size.width(), size.height()).into();
        object["connect"] = size.connect().into();
    }
    object.to_string()
}

//! `index.html`: the marks, their distribution, and the faults that the class makes most.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

use super::mark::Fault;
use super::pages;
use super::row::Row;
use crate::language::Language;
use crate::report::{Points, Scheme};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    PageMean { total: String },
    TitleOfParts { is_program: bool },
    PageBar { count: usize, from: usize },
}

const MOST_BARS: f64 = 20.0;
const MOST_FAULTS: usize = 10;

fn given_points(rows: &[Row]) -> Vec<f64> {
    let mut points: Vec<_> = rows.iter().filter_map(|row| row.points).collect();
    points.sort_unstable();
    points.into_iter().map(Points::get).collect()
}

pub(super) fn mean(rows: &[Row]) -> f64 {
    let points = given_points(rows);
    points.iter().sum::<f64>() / points.len().max(1) as f64
}

/// A bar for each whole point, or for each few where there are many.
fn distribution(points: &[f64], total: f64, language: Language) -> Vec<Value> {
    let step = (total / MOST_BARS).ceil().max(1.0);
    let mut counts = vec![0_usize; (total / step) as usize + 1];
    for points in points {
        counts[(points / step) as usize] += 1;
    }
    let most = counts.iter().copied().fold(1, usize::max);
    let bar = |(index, count): (usize, usize)| {
        let from = index * step as usize;
        let label = language.say(Words::PageBar { count, from });
        json!({"from": from, "count": count, "percent": 100 * count / most, "label": label})
    };
    counts.into_iter().enumerate().map(bar).collect()
}

fn common_faults(rows: &[Row]) -> Vec<Value> {
    let mut counts = BTreeMap::new();
    for fault in rows.iter().flat_map(|row| &row.mark.faults) {
        *counts.entry(fault).or_insert(0_usize) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let fault = |(Fault { function, kind, rule }, count): (&Fault, usize)| json!({"function": function, "kind": kind, "count": count, "rule": rule});
    counts.into_iter().take(MOST_FAULTS).map(fault).collect()
}

pub(super) fn page(rows: &[Row], scheme: &Scheme, language: Language) -> io::Result<String> {
    let points = given_points(rows);
    let middle =
        &points[points.len().saturating_sub(1) / 2..(points.len() / 2 + 1).min(points.len())];
    let students = rows.iter().map(|row| {
        let link = row
            .feedback_file
            .split('/')
            .map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string());
        json!({
            "name": row.student.name,
            "link": link.collect::<Vec<_>>().join("/").replace("%2E", "."),
            "points": row.points.map(|points| points.to_string()),
            "statuses": row.mark.statuses,
            "note": row.note(language),
            "same_as": row.same_as,
        })
    });
    let functions = scheme.worths().enumerate().map(|(index, (function, _))| {
        let is_right = |row: &&Row| row.mark.statuses.get(index).is_some_and(|one| one.is_right());
        json!({"name": function, "right": 100 * rows.iter().filter(is_right).count() / rows.len()})
    });
    let values = json!({
        "mean_of": language.say(Words::PageMean { total: scheme.total().to_string() }),
        "function": language.say(Words::TitleOfParts { is_program: scheme.is_for_a_program() }),
        "mean": language.decimals(&format!("{:.1}", mean(rows))),
        "median": language.decimals(&(middle.iter().sum::<f64>() / middle.len().max(1) as f64)),
        "full": rows.iter().filter(|row| row.points == Some(scheme.total())).count(),
        "unchecked": rows.iter().filter(|row| row.mark.statuses.is_empty()).count(),
        "bars": distribution(&points, scheme.total().get(), language),
        "faults": common_faults(rows),
        "functions": functions.collect::<Vec<_>>(),
        "students": students.collect::<Vec<_>>(),
    });
    pages::render(include_str!("../../pages/marks.html"), &values, language)
}

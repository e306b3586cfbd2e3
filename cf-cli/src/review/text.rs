//! A review in lines of text.

use std::ops::RangeInclusive;

use cf_core::play::{Accuracy, Review, Verdict};

use crate::words;

/// The chart's rows: a label, and the first player's scores that fall into it.
const BANDS: [(&str, RangeInclusive<i32>); 7] = [
    ("O wins soon", 10..=21),
    ("O wins", 4..=9),
    ("O wins late", 1..=3),
    ("draw", 0..=0),
    ("X wins late", -3..=-1),
    ("X wins", -9..=-4),
    ("X wins soon", -21..=-10),
];

pub fn line(verdict: &Verdict) -> String {
    let Verdict { number, player, column, before, after, .. } = verdict;
    let played =
        format!("{number:>2}. {} plays {column}  {after:>3} {}", player.symbol(), after.outcome());
    match verdict.better {
        Some(better) => {
            format!("{played:<24}mistake: {better} keeps the {} ({before})", before.outcome())
        }
        None => played,
    }
}

pub fn chart(review: &Review) -> Vec<String> {
    let values = review.values();
    let mark =
        |ply: usize| if ply > 0 && review.verdicts[ply - 1].better.is_some() { '!' } else { '*' };
    let rows = BANDS.iter().map(|(label, band)| {
        let blank = if band.contains(&0) { '.' } else { ' ' };
        let points = values
            .iter()
            .enumerate()
            .map(|(ply, value)| if band.contains(value) { mark(ply) } else { blank });
        format!("{label:>11} |{}", points.collect::<String>())
    });
    let ticks: Vec<String> = (0..values.len()).step_by(5).map(|ply| format!("{ply:<5}")).collect();
    rows.chain([format!("after move   {}", ticks.concat())])
        .map(|row| row.trim_end().to_owned())
        .collect()
}

pub fn conclusion(review: &Review) -> String {
    let changes = review.mistakes().count();
    let state = if review.end.is_over() { "Result" } else { "With best play from here" };
    format!(
        "{state}: {}. Moves that changed the result (!): {changes}.",
        words::result(review.end_score, &review.end)
    )
}

/// For the first player and the second.
pub fn accuracy(both: [Accuracy; 2]) -> String {
    let [first, second] = both.map(|one| match one.percent() {
        Some(percent) => format!("{percent:.1}% ({} of {})", one.kept(), one.moves()),
        None => "no move".to_owned(),
    });
    format!("Accuracy, the moves that kept the result: O {first}, X {second}.")
}

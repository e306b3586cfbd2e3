//! A review in lines of text.

use std::ops::RangeInclusive;

use cf_core::play::{Accuracy, Review, Verdict};

use crate::words;

/// The chart's rows: a label, and the first player's scores that fall into it.
const BANDS: [(&str, RangeInclusive<i32>); 7] = [
    ("O wins soon", 10..=i32::MAX),
    ("O wins", 4..=9),
    ("O wins late", 1..=3),
    ("draw", 0..=0),
    ("X wins late", -3..=-1),
    ("X wins", -9..=-4),
    ("X wins soon", i32::MIN..=-10),
];

pub fn line(verdict: &Verdict) -> String {
    let Verdict { position, before, after, .. } = verdict;
    let (number, player) = (verdict.number(), verdict.player());
    let column = position.size().label(verdict.column);
    let outcome = after.outcome().map_or("unsolved".to_owned(), |outcome| outcome.to_string());
    let played = format!("{number:>2}. {} plays {column}  {after:>3} {outcome}", player.symbol());
    match verdict.better.map(|better| position.size().label(better)) {
        Some(better) if verdict.is_estimate => {
            format!("{played:<23} (an estimate: {better} looks much better)")
        }
        Some(better) => format!(
            "{played:<23} mistake: {better} keeps the {} ({before})",
            before.lower().outcome()
        ),
        None => played,
    }
}

pub fn chart(review: &Review) -> Vec<String> {
    let values = review.values();
    let mark = |ply: usize| match ply.checked_sub(1).map(|last| review.verdicts[last]) {
        Some(Verdict { better: Some(_), is_estimate: false, .. }) => '!',
        _ if values[ply].outcome().is_none() => '?',
        _ => '*',
    };
    let rows = BANDS.iter().map(|(label, band)| {
        let blank = if band.contains(&0) { '.' } else { ' ' };
        let points = values.iter().enumerate().map(|(ply, value)| {
            if band.contains(&value.nearest_to_draw().get()) { mark(ply) } else { blank }
        });
        format!("{label:>11} |{}", points.collect::<String>())
    });
    let ticks: Vec<String> = (0..values.len()).step_by(5).map(|ply| format!("{ply:<5}")).collect();
    rows.chain([format!("after move   {}", ticks.concat())])
        .map(|row| row.trim_end().to_owned())
        .collect()
}

pub fn conclusion(review: &Review) -> String {
    let changes = review.mistakes().filter(|verdict| !verdict.is_estimate).count();
    let state = if review.end.is_over() { "Result" } else { "With best play from here" };
    let guessed = match review.verdicts.iter().filter(|verdict| verdict.is_estimate).count() {
        0 => String::new(),
        count => {
            let likely = review.mistakes().count() - changes;
            format!(
                "\nMoves that were too hard to solve, and have only an estimate: {count}. Likely mistakes among them: {likely}."
            )
        }
    };
    format!(
        "{state}: {}. Moves that changed the result (!): {changes}.{guessed}",
        words::result(review.end_score, &review.end)
    )
}

/// For the first player and the second.
pub fn accuracy(both: [Accuracy; 2]) -> String {
    let [first, second] = both.map(|one| match one.percent() {
        Some(percent) => format!("{percent:.1}% ({} of {})", one.kept(), one.moves()),
        None => "no move judged exactly".to_owned(),
    });
    format!("Accuracy, the moves that kept the result: O {first}, X {second}.")
}

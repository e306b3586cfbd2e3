//! A review in lines of text.

use std::ops::RangeInclusive;

use super::verdicts::{Review, Verdict};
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

impl Verdict {
    pub fn line(&self) -> String {
        let Self { number, player, column, before, after, .. } = self;
        let played = format!(
            "{number:>2}. {} plays {column}  {after:>3} {}",
            player.symbol(),
            after.outcome()
        );
        match self.better {
            Some(better) => {
                format!("{played:<24}mistake: {better} keeps the {} ({before})", before.outcome())
            }
            None => played,
        }
    }
}

impl Review {
    pub fn chart(&self) -> Vec<String> {
        let values = self.values();
        let mark =
            |ply: usize| if ply > 0 && self.verdicts[ply - 1].better.is_some() { '!' } else { '*' };
        let rows = BANDS.iter().map(|(label, band)| {
            let blank = if band.contains(&0) { '.' } else { ' ' };
            let points = values
                .iter()
                .enumerate()
                .map(|(ply, value)| if band.contains(value) { mark(ply) } else { blank });
            format!("{label:>11} |{}", points.collect::<String>())
        });
        let ticks: Vec<String> =
            (0..values.len()).step_by(5).map(|ply| format!("{ply:<5}")).collect();
        rows.chain([format!("after move   {}", ticks.concat())])
            .map(|row| row.trim_end().to_owned())
            .collect()
    }

    pub fn conclusion(&self) -> String {
        let changes = self.verdicts.iter().filter(|verdict| verdict.better.is_some()).count();
        let state = if self.end.is_over() { "Result" } else { "With best play from here" };
        format!(
            "{state}: {}. Moves that changed the result (!): {changes}.",
            words::result(self.end_score, &self.end)
        )
    }
}

//! Trains the solver's move order: `train_ordering FILE SECONDS...`, a round for each number.

use std::time::Duration;

fn main() {
    let usage = "usage: train_ordering FILE SECONDS...";
    let mut arguments = std::env::args().skip(1);
    let file = arguments.next().expect(usage);
    let rounds: Vec<_> =
        arguments.map(|text| Duration::from_secs(text.parse().expect(usage))).collect();
    cf_core::train_ordering(&rounds, |weights, summary| {
        std::fs::write(&file, weights).expect("the file can be written");
        println!("{summary}");
    });
}

//! Trains a move order: `train_ordering standard|general FILE SEED MILLIONS...`, with a round for each
//! number of million nodes.

fn main() {
    let usage = "usage: train_ordering standard|general FILE SEED MILLIONS...";
    let mut arguments = std::env::args().skip(1);
    let boards =
        arguments.next().filter(|word| word == "standard" || word == "general").expect(usage);
    let file = arguments.next().expect(usage);
    let seed = arguments.next().and_then(|text| text.parse().ok()).expect(usage);
    let rounds: Vec<_> =
        arguments.map(|text| 1_000_000 * text.parse::<u64>().expect(usage)).collect();
    cf_core::train_ordering(boards == "standard", seed, &rounds, |weights, summary| {
        std::fs::write(&file, weights).expect("the file can be written");
        println!("{summary}");
    });
}

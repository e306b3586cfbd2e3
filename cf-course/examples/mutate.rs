//! Prints the share of faulty mutants that the checker catches with the right function named.
//!
//! ```sh
//! cargo run -p cf-course --example mutate 700                   # a seeded sample
//! cargo run -p cf-course --example mutate columns.c:40: one_    # those whose names start so
//! cargo run -p cf-course --example mutate                       # every mutant
//! cargo run -p cf-course --example mutate nim                   # every mutant of Nim; the rest may follow
//! ```
//!
//! `tests/mutation/harmless.txt` covers the sample of 700. Beyond it, harmless mutants show as missed.

#[path = "../tests/mutation/mod.rs"]
mod mutation;

use cf_course::running::Settings;
use mutation::Outcome::{self, Caught, FalseAlarm, Harmless, Invalid, Misnamed, Missed};
use mutation::Study;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        Some((first, rest)) if first == "nim" => measure::<cf_course::nim::Checker>(rest),
        _ => measure::<cf_course::connect4::Checker>(&arguments),
    }
}

fn measure<S: Study>(arguments: &[String]) {
    let mut mutants = mutation::shuffled::<S>();
    let all = mutants.len();
    match arguments.first().map(|first| first.parse()) {
        Some(Ok(count)) => mutants.truncate(count),
        Some(Err(_)) => {
            mutants.retain(|mutant| arguments.iter().any(|start| mutant.name.starts_with(start)))
        }
        None => {}
    }
    println!("{} of {all} mutants", mutants.len());

    let checker = S::new(Settings::default()).expect("the harness builds");
    let outcomes = mutation::judge_all(&checker, &mutants);
    let count = |files: &str, wanted: Outcome| {
        let pairs = mutants.iter().zip(&outcomes);
        pairs
            .filter(|&(mutant, &outcome)| mutant.file.starts_with(files) && outcome == wanted)
            .count()
    };
    for (file, _) in S::SOLUTIONS {
        let counts = [Caught, Missed, Misnamed, Harmless, FalseAlarm, Invalid]
            .map(|outcome| format!("{} {outcome:?}", count(file, outcome)));
        println!("{file}: {}", counts.join(", "));
    }
    let caught = count("", Caught);
    let faulty = caught + count("", Missed) + count("", Misnamed);
    let percent = 100.0 * caught as f64 / faulty.max(1) as f64;
    println!("{caught} of {faulty} faulty mutants caught with the right part named: {percent:.1}%");
    let wrong = outcomes.iter().filter(|outcome| !outcome.is_right()).count();
    println!("{wrong} wrong verdicts, of which {} fail a harmless mutant", count("", FalseAlarm));
}

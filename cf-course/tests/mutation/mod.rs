//! Measures the checker: it changes right solutions mechanically, and sees what the checker says.

pub mod mutants;
pub mod source;

use cf_course::class::Exercise;
use cf_course::connect4::{ASSIGNMENT, Checker};
use cf_course::report::Verdict;
use cf_course::running::{Error, Submission};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use mutants::Mutant;

/// What became of a mutant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// It does not compile, and so does not count.
    Invalid,
    /// It is listed as breaking no rule, and no function fails.
    Harmless,
    /// A function fails, and only functions that hold the change do.
    Caught,
    /// It is not listed, and yet no function fails.
    Missed,
    /// A function fails that does not hold the change.
    Misnamed,
    /// It is listed as breaking no rule, and yet a function fails.
    FalseAlarm,
}

impl Outcome {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Invalid | Self::Harmless | Self::Caught)
    }
}

/// The names of the mutants that break no rule.
pub fn harmless() -> impl Iterator<Item = &'static str> {
    include_str!("harmless.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// All mutants in a seeded order, so that the first few are a fair sample.
pub fn shuffled() -> Vec<Mutant> {
    let mut all = mutants::all();
    all.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(2));
    all
}

/// Checks the mutants on all cores, and prints a line for each as soon as it is done.
pub fn judge_all(checker: &Checker, mutants: &[Mutant]) -> Vec<Outcome> {
    let judge_aloud = |mutant| {
        let (outcome, failed) = judge(checker, mutant);
        println!("{outcome:?}\t{}\t{}", mutant.name, failed.join(" "));
        outcome
    };
    mutants.par_iter().with_max_len(1).map(judge_aloud).collect()
}

/// The outcome, and the functions that failed.
fn judge(checker: &Checker, mutant: &Mutant) -> (Outcome, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(mutant.file);
    std::fs::write(&path, &mutant.source).unwrap();
    let report = match checker.check(&Submission::open(&ASSIGNMENT, &[path]).unwrap()) {
        Err(Error::Code { .. }) => return (Outcome::Invalid, Vec::new()),
        other => other.unwrap(),
    };
    let failed: Vec<String> = (report.verdicts.iter())
        .filter(|(_, verdict)| matches!(verdict, Verdict::Fail(..)))
        .map(|(function, _)| function.to_string())
        .collect();
    let outcome = match (harmless().any(|name| name == mutant.name), failed.is_empty()) {
        (true, true) => Outcome::Harmless,
        (true, false) => Outcome::FalseAlarm,
        (false, true) => Outcome::Missed,
        _ if failed.iter().all(|name| mutant.culprits.contains(name.as_str())) => Outcome::Caught,
        _ => Outcome::Misnamed,
    };
    (outcome, failed)
}

//! Measures the checker: it changes right solutions mechanically, and sees what the checker says.

pub mod connect4;
pub mod mutants;
mod nim;
pub mod source;

use std::collections::BTreeSet;

use cf_course::class::Exercise;
use cf_course::report::Verdict;
use cf_course::running::{Error, Submission};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use mutants::Mutant;
use source::Item;

pub type Parts = BTreeSet<&'static str>;

/// What is needed to measure an exercise's checker.
pub trait Study: Exercise {
    /// Right solutions in three styles, with their names.
    const SOLUTIONS: [(&str, &str); 3];
    /// A line with the name of each mutant that breaks no rule.
    const HARMLESS: &str;

    /// Whether the assignment fixes a string, so that it is worth changing.
    fn is_fixed(text: &str) -> bool;

    /// The parts that a line belongs to.
    fn culprits(file: &str, line: usize, item: &Item<'static>, items: &[Item<'static>]) -> Parts;

    /// Whether the parts that fail are the right ones.
    fn blames_rightly(failed: &Parts, culprits: &Parts) -> bool;
}

/// What became of a mutant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// It does not compile, and so does not count.
    Invalid,
    /// It is listed as breaking no rule, and no function fails.
    Harmless,
    /// Parts fail, and they are the right ones.
    Caught,
    /// It is not listed, and yet no function fails.
    Missed,
    /// The wrong parts fail.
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
pub fn harmless<S: Study>() -> impl Iterator<Item = &'static str> {
    S::HARMLESS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// All mutants in a seeded order, so that the first few are a fair sample.
pub fn shuffled<S: Study>() -> Vec<Mutant> {
    let mut all = mutants::all::<S>();
    all.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(2));
    all
}

/// Checks the mutants on all cores, and prints a line for each as soon as it is done.
pub fn judge_all(checker: &impl Study, mutants: &[Mutant]) -> Vec<Outcome> {
    let judge_aloud = |mutant| {
        let (outcome, failed) = judge(checker, mutant);
        println!("{outcome:?}\t{}\t{}", mutant.name, Vec::from_iter(failed).join(" "));
        outcome
    };
    mutants.par_iter().with_max_len(1).map(judge_aloud).collect()
}

/// The outcome, and the functions that failed.
fn judge<S: Study>(checker: &S, mutant: &Mutant) -> (Outcome, Parts) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(mutant.file);
    std::fs::write(&path, &mutant.source).unwrap();
    let report = match checker.check(&Submission::open(S::ASSIGNMENT, &[path]).unwrap()) {
        Err(Error::Code { .. }) => return (Outcome::Invalid, Parts::new()),
        other => other.unwrap(),
    };
    let failed: Parts = (report.verdicts.iter())
        .filter(|(_, verdict)| matches!(verdict, Verdict::Fail(..)))
        .map(|&(function, _)| function)
        .collect();
    let outcome = match (harmless::<S>().any(|name| name == mutant.name), failed.is_empty()) {
        (true, true) => Outcome::Harmless,
        (true, false) => Outcome::FalseAlarm,
        (false, true) => Outcome::Missed,
        _ if S::blames_rightly(&failed, &mutant.culprits) => Outcome::Caught,
        _ => Outcome::Misnamed,
    };
    (outcome, failed)
}

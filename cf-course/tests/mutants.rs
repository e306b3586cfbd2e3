//! A small sample of the measurement that the `mutate` example makes in full.

use crate::mutation::{self, Outcome, mutants};

#[test]
fn a_seeded_sample_of_mutants_gets_the_right_verdicts() {
    let outcomes = mutation::judge_all(&crate::support::checker(), &mutation::shuffled()[..24]);
    assert!(outcomes.iter().all(|outcome| outcome.is_right()));
    assert!(outcomes.contains(&Outcome::Caught) && outcomes.contains(&Outcome::Harmless));
}

#[test]
fn every_mutant_listed_as_harmless_exists() {
    let all = mutants::all();
    for name in mutation::harmless() {
        assert!(all.iter().any(|mutant| mutant.name == name), "{name}");
    }
}

#[test]
fn a_change_is_blamed_on_the_functions_that_reach_it_through_helpers_alone() {
    let all = mutants::all();
    let culprits = |changed: &str| {
        let mutant = all.iter().find(|mutant| mutant.source.contains(changed)).unwrap();
        Vec::from_iter(mutant.culprits.clone())
    };
    assert_eq!(culprits("movesDone != 42"), ["cfFinished"]);
    assert_eq!(culprits("DX[] = {(2)"), ["cfHasWinner", "cfState"]);
    assert_eq!(culprits("&cells[c + cfROWS]"), ["cfMakeMove", "cfNewCF"]);
}

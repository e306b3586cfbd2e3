//! A small sample of the measurement that the `mutate` example makes in full.

use cf_course::{connect4, nim};

use crate::mutation::{self, Outcome, Study, mutants};
use crate::support::{checker, nim_checker};

fn expect_right_verdicts<S: Study>(checker: &S, count: usize) {
    let outcomes = mutation::judge_all(checker, &mutation::shuffled::<S>()[..count]);
    assert!(outcomes.iter().all(|outcome| outcome.is_right()));
    assert!(outcomes.contains(&Outcome::Caught) && outcomes.contains(&Outcome::Harmless));

    let all = mutants::all::<S>();
    for name in mutation::harmless::<S>() {
        assert!(all.iter().any(|mutant| mutant.name == name), "{name}");
    }
}

#[test]
fn a_seeded_sample_of_mutants_gets_the_right_verdicts() {
    expect_right_verdicts::<connect4::Checker>(&checker(), 24);
}

#[test]
fn so_does_a_sample_of_nim() {
    expect_right_verdicts::<nim::Checker>(&nim_checker(), 8);
}

#[test]
fn a_change_is_blamed_on_the_functions_that_reach_it_through_helpers_alone() {
    let all = mutants::all::<connect4::Checker>();
    let culprits = |changed: &str| {
        let mutant = all.iter().find(|mutant| mutant.source.contains(changed)).unwrap();
        Vec::from_iter(mutant.culprits.clone())
    };
    assert_eq!(culprits("movesDone != 42"), ["cfFinished"]);
    assert_eq!(culprits("DX[] = {(2)"), ["cfHasWinner", "cfState"]);
    assert_eq!(culprits("&cells[c + cfROWS]"), ["cfMakeMove", "cfNewCF"]);
}

//! The library as C programs see it. The assertions are in `c/`.

use crate::support::{BOTH, Linking, Program};

#[test]
fn every_answer_equals_the_naive_twins() {
    let program = Program::build(&["random_games.c"], Linking::Static, &[]);
    assert!(program.run(&["60", "5"]).ends_with("positions agree\n"));
    program.run_under_valgrind(&["2", "3"]);
}

#[test]
fn common_faults_are_absent() {
    Program::build(&["known_cases.c"], Linking::Static, &[]).run_under_valgrind(&[]);
}

#[test]
fn hand_built_states_work_or_are_refused() {
    for linking in BOTH {
        Program::build(&["hand_built.c"], linking, &[]).run_under_valgrind(&[]);
    }
}

#[test]
fn counters_balance_whoever_defines_them() {
    for linking in BOTH {
        let ours = Program::build(&["counters.c"], linking, &[]);
        assert_eq!(ours.run_under_valgrind(&[]), "allocated: 81, freed: 81\n");
        let theirs = Program::build(&["counters.c"], linking, &["-DOWN_COUNTERS"]);
        assert_eq!(theirs.run_under_valgrind(&[]), "own: 81 81\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_malloc_sets_enomem_and_leaks_nothing() {
    Program::build(&["no_memory.c"], Linking::Static, &["-Wl,--wrap=malloc,--wrap=calloc"])
        .run_under_valgrind(&[]);
}

#[test]
fn threads_do_not_disturb_each_other() {
    Program::build(&["threads.c"], Linking::Shared, &[]).run(&[]);
}

#[test]
fn the_solver_fits_into_the_documented_stack() {
    Program::build(&["small_stack.c"], Linking::Static, &[]).run(&[]);
}

#[test]
fn each_function_can_be_the_programs_only_own_one() {
    for linking in BOTH {
        for own in 0..16 {
            Program::build(&["one_own_function.c"], linking, &[&format!("-DOWN={own}")]).run(&[]);
        }
    }
}

#[test]
fn the_computer_plays_by_the_programs_own_heuristic() {
    for linking in BOTH {
        Program::build(&["plays_by_own_state.c", "own_state.c"], linking, &[])
            .run_under_valgrind(&[]);
    }
}

#[test]
fn the_solver_answers_from_c_and_leaves_no_block() {
    for linking in BOTH {
        Program::build(&["extensions.c"], linking, &[]).run_under_valgrind(&[]);
        Program::build(&["any_board.c"], linking, &[]).run_under_valgrind(&[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_solver_makes_do_with_little_memory() {
    Program::build(&["little_memory.c"], Linking::Static, &[]).run(&[]);
}

#[test]
fn the_example_of_two_heuristics_plays_to_the_end() {
    let example = Program::build(&["../../../c-examples/duel.c"], Linking::Static, &[]);
    assert!(example.run_under_valgrind(&[]).contains("\nFinal score for O: "));
}

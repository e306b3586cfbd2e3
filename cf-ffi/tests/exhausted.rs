//! Every exported function, when memory runs out. The allocator in `c/` replaces glibc's.
#![cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]

use std::process::Command;

use crate::support::{BOTH, Linking, Program, built, have, run};

#[test]
fn every_function_succeeds_with_errno_untouched_or_reports_the_lack_of_memory() {
    if !have("nm") {
        return;
    }
    // The names come from the library itself, so a new function cannot be left out.
    let symbols = run(Command::new("nm").args(["-D", "--defined-only"]).arg(built("libcf.so")), "");
    let functions: Vec<_> = symbols
        .lines()
        .filter_map(|line| Some(line.split_once(" T ").or(line.split_once(" W "))?.1))
        .filter(|name| !name.starts_with('_'))
        .collect();
    assert!(functions.contains(&"cfNewCF") && functions.contains(&"nimWins"), "{symbols}");
    for linking in BOTH {
        let program = Program::build(&["every_function.c"], linking, &[]);
        for function in &functions {
            program.run(&[function]);
        }
    }
}

#[test]
fn a_library_opened_with_dlopen_searches_without_memory() {
    // The program names no function of the library, so nothing is linked from the archive.
    Program::build(&["loaded_late.c"], Linking::Static, &["-ldl"])
        .run(&[built("libcf.so").to_str().unwrap()]);
}

//! The solver's tables go when the library does, and not before.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::support::{BOTH, Linking, Program};

#[test]
fn unloading_gives_the_tables_back() {
    // This program names no function of the library, so nothing is linked from the archive.
    let host = Program::build(&["reloads.c"], Linking::Static, &["-ldl"]);
    for linking in BOTH {
        let plugin = Program::build(&["plugin.c"], linking, &["-shared", "-fPIC"]);
        host.run(&[plugin.path.to_str().unwrap()]);
    }
}

#[test]
fn a_program_may_exit_while_a_thread_searches() {
    Program::build(&["exits_while_solving.c"], Linking::Static, &[]).run(&[]);
}

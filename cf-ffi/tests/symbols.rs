//! The libraries bring their own interface into a program, and nothing else.
#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::support::{BOTH, Linking, Program, built, checkout, run};

/// The functions that the generated headers declare, and what `MemoryTest.h` adds.
fn interface() -> BTreeSet<String> {
    let mut names =
        BTreeSet::from(["speicherAlloc", "speicherFree", "printStorage"].map(String::from));
    for header in ["cf.h", "cf_ext.h", "nim.h"] {
        let text = fs::read_to_string(checkout().join("include").join(header)).unwrap();
        let declarations = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let before_arguments = declarations.filter_map(|line| Some(line.split_once('(')?.0));
        let functions = before_arguments.filter(|start| !start.starts_with("typedef"));
        names.extend(
            functions.filter_map(|start| Some(start.rsplit([' ', '*']).next()?.to_owned())),
        );
    }
    names
}

#[test]
fn each_library_defines_exactly_what_the_headers_declare() {
    for (library, table) in [("libcf.a", "--extern-only"), ("libcf.so", "--dynamic")] {
        let listing =
            run(Command::new("nm").args(["--defined-only", table]).arg(built(library)), "");
        let defined = listing.lines().filter_map(|line| Some(line.split(' ').nth(2)?.to_owned()));
        assert_eq!(defined.collect::<BTreeSet<_>>(), interface(), "{library}");
    }
}

#[test]
fn the_c_librarys_mathematics_is_not_replaced() {
    for linking in BOTH {
        // Program::build names the library last, so -lm needs one before it to come second.
        let library =
            built(if matches!(linking, Linking::Static) { "libcf.a" } else { "libcf.so" });
        Program::build(&["libm_errors.c"], linking, &[library.to_str().unwrap(), "-lm"]).run(&[]);
    }
}

#[test]
fn another_rust_library_links_beside_ours_and_catches_its_own_panic() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("libother.a");
    let source = r#"#[no_mangle] pub extern "C" fn catchesItsPanic() -> bool {
        std::panic::catch_unwind(|| panic!("on purpose")).is_err()
    }"#;
    run(Command::new("rustc").args(["--crate-type=staticlib", "-", "-o"]).arg(&other), source);
    let ours = built("libcf.a");
    let (ours, other) = (ours.to_str().unwrap(), other.to_str().unwrap());
    for order in [[ours, other], [other, ours]] {
        Program::build(&["beside_rust.c"], Linking::Static, &order).run(&[]);
    }
}

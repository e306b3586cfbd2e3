//! What the tests of several crates share: where the programs are, and what to do when a tool is
//! missing.
#![allow(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

/// The folder with the Makefile.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The program to test. That is the one that cargo has built, unless `CF_PROGRAMS` names another
/// folder, such as `build`.
pub fn program(built_by_cargo: &str) -> PathBuf {
    let name = Path::new(built_by_cargo).file_name().unwrap();
    env::var_os("CF_PROGRAMS")
        .map_or(built_by_cargo.into(), |folder| checkout().join(folder).join(name))
}

/// Reports a test that cannot run here. Where `CF_NO_SKIPS` is set, that is a failure.
pub fn skip(needs: &str) {
    assert!(env::var_os("CF_NO_SKIPS").is_none(), "this test needs {needs}");
    let test = thread::current();
    let note = format!("SKIPPED {}: needs {needs}\n", test.name().unwrap_or("a test"));
    // Unlike eprintln, this gets past the test harness's capture.
    io::stderr().write_all(note.as_bytes()).unwrap();
}

/// Whether a tool is installed. If not, the test is reported as skipped.
pub fn have(tool: impl AsRef<OsStr>) -> bool {
    let found = Command::new(&tool).arg("--version").output().is_ok();
    if !found {
        skip(&tool.as_ref().to_string_lossy());
    }
    found
}

/// Runs each line of a transcript that starts with `$ ` in a shell that finds `program`, and expects
/// the lines below it as its output, once `without_additions` has taken out what has been added since.
pub fn replay(transcript: &str, program: &Path, without_additions: fn(String) -> String) {
    let others = env::var_os("PATH").unwrap();
    let folders = [program.parent().unwrap().to_owned()].into_iter();
    let path = env::join_paths(folders.chain(env::split_paths(&others))).unwrap();
    for entry in transcript.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (command, expected) = entry.split_once('\n').unwrap();
        let run = Command::new("sh").args(["-c", command]).env("PATH", &path).output().unwrap();
        let printed = without_additions(String::from_utf8(run.stdout).unwrap());
        assert_eq!(printed.trim_end(), expected.trim_end(), "{command}");
    }
}

//! Building and running C programs against what `make` leaves in `build/`.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Mutex;

use tempfile::TempDir;
pub use test_support::{checkout, have, skip};

pub const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-pedantic", "-Werror"];

pub fn make() -> Command {
    let mut make = Command::new("make");
    make.arg("-s").current_dir(checkout());
    // Variables given to an outer `make test` must not reach this one.
    make.env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
    make
}

/// Brings a target of the Makefile up to date, so that `cargo test` works without `make`.
fn make_once(target: &str) {
    // The lock also keeps two makes from writing the same file at once.
    static MADE: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut made = MADE.lock().unwrap();
    if made.insert(target.to_owned()) {
        run(make().arg(target), "");
    }
}

/// An up-to-date file in `build/`. The empty name gives the folder, with the libraries in it.
pub fn built(name: &str) -> PathBuf {
    let is_library = name.is_empty() || name.starts_with("libcf.");
    make_once(&if is_library { "lib".to_owned() } else { format!("build/{name}") });
    checkout().join("build").join(name)
}

/// Builds what `make install` needs, so that two tests' installations do not both build it.
pub fn built_all() {
    make_once("all");
}

pub fn client(name: &str) -> PathBuf {
    checkout().join("cf-ffi/tests/c").join(name)
}

pub fn compiler(cpp: bool) -> Command {
    let mut build = cc::Build::new();
    build.target(env!("TARGET")).host(env!("TARGET")).opt_level(2).cargo_metadata(false).cpp(cpp);
    Command::new(build.get_compiler().path())
}

pub fn output(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap_or_else(|error| panic!("{command:?}: {error}"))
}

/// The standard output of a command that must succeed.
pub fn run(command: &mut Command, input: &str) -> String {
    let output = output(command, input);
    let stdout = String::from_utf8(output.stdout).unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout
}

/// Runs `program` so that any memory error, or any block left at exit, makes it fail.
pub fn under_valgrind(program: &Path) -> Command {
    if !have("valgrind") {
        return Command::new(program);
    }
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["-q", "--error-exitcode=99", "--leak-check=full"]);
    // Reading which functions were inlined is a third of the time that valgrind needs to start.
    valgrind.arg("--read-inline-info=no");
    valgrind.args(["--show-leak-kinds=all", "--errors-for-leak-kinds=all"]).arg(program);
    valgrind
}

#[derive(Clone, Copy, Debug)]
pub enum Linking {
    Static,
    Shared,
}

pub const BOTH: [Linking; 2] = [Linking::Static, Linking::Shared];

/// A C client, compiled into a folder that is removed with it.
pub struct Program {
    pub path: PathBuf,
    _folder: TempDir,
}

impl Program {
    pub fn build(sources: &[&str], linking: Linking, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("client");
        let mut cc = compiler(false);
        cc.current_dir(checkout()).args(STRICT).args(["-std=c11", "-O2", "-pthread"]);
        cc.args(["-Iinclude/course", "-Iinclude", "-o"]).arg(&path);
        cc.args(sources.iter().map(|name| client(name))).args(flags);
        match linking {
            Linking::Static => cc.arg(built("libcf.a")),
            Linking::Shared => {
                cc.args(["-Lbuild", "-lcf"]).arg(format!("-Wl,-rpath,{}", built("").display()))
            }
        };
        run(&mut cc, "");
        Self { path, _folder: folder }
    }

    pub fn run(&self, args: &[&str]) -> String {
        run(Command::new(&self.path).args(args), "")
    }

    pub fn run_under_valgrind(&self, args: &[&str]) -> String {
        run(under_valgrind(&self.path).args(args), "")
    }
}

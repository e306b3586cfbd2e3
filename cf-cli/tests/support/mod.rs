//! Running the program.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;
pub use test_support::{have, skip};

pub const COLUMNS: &str = include_str!("../../../cf-course/tests/solutions/columns.c");
pub const ONE_BLOCK: &str = include_str!("../../../cf-course/tests/solutions/one_block.c");

pub const RIGHT: &str =
    "#include \"CF.h\"\nPlayer cfNextPlayer(Player p) { return p ? 3 - p : p; }\n";
pub const WRONG: &str = "#include \"CF.h\"\nPlayer cfNextPlayer(Player p) { return One; }\n";

pub struct Run {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

pub fn program() -> PathBuf {
    test_support::program(env!("CARGO_BIN_EXE_connect4"))
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(program());
    command.env_remove("CFLAGS").args(arguments);
    command
}

fn finish(command: &mut Command) -> Run {
    let result = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: result.status.code().unwrap(),
        output: text(result.stdout),
        errors: text(result.stderr),
    }
}

pub fn connect4(arguments: &[&str], input: &str) -> Run {
    finish(command(arguments).write_stdin(input))
}

/// A temporary folder to run the program in.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The cells of a CSV file under these titles, row by row.
    pub fn cells<const N: usize>(&self, name: &str, titles: [&str; N]) -> Vec<[String; N]> {
        let text = self.read(name);
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let header = reader.headers().unwrap().clone();
        let columns = titles.map(|title| header.iter().position(|cell| cell == title).unwrap());
        reader.records().map(|row| columns.map(|at| row.as_ref().unwrap()[at].to_owned())).collect()
    }

    /// Runs a shell script, in which `$0` is the program.
    pub fn script(&self, start: &[&str], script: &str) -> Run {
        let words = [start, &["sh", "-c", script]].concat();
        let mut command = Command::new(words[0]);
        finish(command.args(&words[1..]).arg(program()).env_remove("CFLAGS").current_dir(&self.0))
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with(&[], arguments)
    }

    pub fn run_with(&self, variables: &[(&str, &str)], arguments: &[&str]) -> Run {
        finish(command(arguments).envs(variables.iter().copied()).current_dir(&self.0))
    }
}

pub fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(contents.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The output of a run that must succeed.
pub fn printed(arguments: &[&str], input: &str) -> String {
    let run = connect4(arguments, input);
    assert_eq!(run.status, 0, "{}{}", run.output, run.errors);
    run.output
}

/// Whether code can be confined here. If not, the test is reported as skipped.
pub fn can_confine() -> bool {
    let works = cf_course::running::Sandbox::new().is_ok();
    if !works {
        skip("Linux with Landlock");
    }
    works
}

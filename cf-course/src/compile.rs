//! Building the student's code and the harness in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, io, thread};

use tempfile::TempDir;

use crate::Error;

macro_rules! embedded {
    ($($name:literal from $folder:literal),* $(,)?) => {
        [$(($name, include_str!(concat!($folder, $name)))),*]
    };
}

const FILES: [(&str, &str); 10] = embedded![
    "cf.h" from "../include/",
    "course/CF.h" from "../include/",
    "course/MemoryTest.h" from "../include/",
    "harness.h" from "../harness/",
    "boards.c" from "../harness/",
    "calls.c" from "../harness/",
    "main.c" from "../harness/",
    "memory.c" from "../harness/",
    "rules.c" from "../harness/",
    "stand_ins.c" from "../harness/",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Sanitized,
    Plain,
    Fast,
}

impl Mode {
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Sanitized => &["-g", "-fsanitize=address", "-DSANITIZED"],
            Self::Plain => &["-g"],
            Self::Fast => &["-O2"],
        }
    }
}

pub struct Sources<'a> {
    pub files: &'a [PathBuf],
    pub flags: &'a [OsString],
}

pub enum Compiled {
    /// With the compiler's warnings.
    Ready(Build, Vec<u8>),
    /// What the compiler said about the student's code.
    Rejected(Vec<u8>),
    /// What it said about the harness.
    NoHarness(Vec<u8>),
}

pub struct Build(TempDir);

impl Build {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

fn words_of(variable: &str) -> Vec<String> {
    env::var(variable).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

fn compiler(mode: Mode) -> Command {
    // CC is a command with arguments, unless all of it names a file.
    let whole = env::var("CC").ok().filter(|path| Path::new(path).is_file());
    let words = whole.map_or_else(|| words_of("CC"), |path| vec![path]);
    let mut command = Command::new(words.first().map_or("cc", String::as_str));
    command.args(words.iter().skip(1)).args(mode.flags()).stdin(Stdio::null());
    command
}

fn run(command: &mut Command) -> Result<Output, Error> {
    let output = command.output();
    output.map_err(|error| {
        Error::Other(format!(
            "cannot run the C compiler {}: {error}; CC names another",
            command.get_program().display()
        ))
    })
}

impl Sources<'_> {
    pub(crate) fn compile(&self, mode: Mode) -> Result<Compiled, Error> {
        let build = Build(TempDir::with_prefix("connect4-check-")?);
        fs::create_dir(build.path("course"))?;
        FILES.iter().try_for_each(|(name, text)| fs::write(build.path(name), text))?;

        let mut harness = compiler(mode);
        // Without PIE, older sanitizers do not clash with the address randomisation of new kernels.
        harness.args(["-std=gnu11", "-no-pie", "-rdynamic", "-o"]).arg(build.path("harness"));
        let units = FILES
            .iter()
            .map(|(name, _)| build.path(name))
            .filter(|path| path.extension().is_some_and(|end| end == "c"));
        harness.args(units).arg("-ldl");
        let mut student = self.command(mode, &build)?;
        let (harness, student) = thread::scope(|scope| {
            let harness = scope.spawn(|| run(&mut harness));
            let student = run(&mut student);
            (harness.join().expect("running a command does not panic"), student)
        });
        let (harness, student) = (harness?, student?);
        Ok(match (harness.status.success(), student.status.success()) {
            (false, _) => Compiled::NoHarness(harness.stderr),
            (true, false) => Compiled::Rejected(student.stderr),
            (true, true) => Compiled::Ready(build, student.stderr),
        })
    }

    fn command(&self, mode: Mode, build: &Build) -> io::Result<Command> {
        let mut command = compiler(mode);
        command
            .args(["-shared", "-fPIC", "-fsemantic-interposition", "-fcommon", "-o"])
            .arg(build.path("student.so"));
        command.arg("-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free");
        for file in self.files {
            command.arg("-iquote").arg(std::path::absolute(file)?.with_file_name("."));
        }
        for file in self.files.iter().filter(|file| file.extension().is_none_or(|end| end != "h")) {
            // The compiler would take these names for a flag and for a file of flags.
            let is_odd = matches!(file.as_os_str().as_encoded_bytes(), [b'-' | b'@', ..]);
            command.args(["-x", "c"]).arg(if is_odd {
                Path::new(".").join(file)
            } else {
                file.clone()
            });
        }
        command.args(["-x", "none"]).args(words_of("CFLAGS")).args(self.flags);
        command.arg("-I").arg(build.path("course")).arg("-lm");
        Ok(command)
    }
}

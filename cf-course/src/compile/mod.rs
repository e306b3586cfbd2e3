//! From a submission to shared objects.

mod choice;

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::function::{Function, Functions};
use crate::submission::source::Source;
use crate::toolchain::{Said, Toolchain};
use crate::{Error, Submission, linker, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// See `Variant` in `harness.h` for this and the next.
    Plain,
    Sanitized,
    /// For playing, without the harness.
    Fast,
}

/// The student's code, in a folder that is removed with it.
pub struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub submission: &'a Submission,
    pub folder: TempDir,
    /// Indices into the submission's sources.
    used: Vec<usize>,
    pub defined: Functions,
    pub warnings: String,
    /// The files that could have held a part of the solution but are not used, and why.
    pub left_out: Vec<String>,
    /// Other files that did not compile, with what the compiler said.
    broken: Vec<(&'a Source, String)>,
}

impl Build<'_> {
    pub fn files(&self) -> Vec<String> {
        self.used.iter().map(|&index| printable(&self.submission.sources[index].name)).collect()
    }

    fn object(&self, index: usize, mode: Mode) -> PathBuf {
        self.folder.path().join(format!("{index}-{mode:?}.o"))
    }

    /// The harness knows the student's code by this name.
    pub fn library(&self, mode: Mode) -> PathBuf {
        self.folder.path().join(format!("student-{mode:?}.so"))
    }

    fn compiler(&self, mode: Mode) -> Command {
        let mut command = self
            .toolchain
            .compiler(&self.toolchain.access(self.submission.readable(), self.folder.path()));
        command.args(["-fPIC", "-fcommon", "-ffunction-sections", "-fdata-sections"]);
        // A helper named `index` or `log` must be called, not taken for the C library's.
        command.arg("-fno-builtin");
        match mode {
            Mode::Fast => command.args(["-O2", "-fno-semantic-interposition"]),
            _ => command.args(["-g", "-fno-omit-frame-pointer", "-fsemantic-interposition"]),
        };
        match mode {
            Mode::Sanitized => command.args(self.toolchain.exposing),
            Mode::Plain if !self.toolchain.is_clang => command.arg("-finstrument-functions"),
            _ => &mut command,
        };
        command.args(self.toolchain.is_clang.then_some("-Qunused-arguments"));
        command
    }

    fn source_command(&self, index: usize, mode: Mode) -> Command {
        let mut command = self.compiler(mode);
        command.arg("-include").arg(self.toolchain.path("weak_main.h"));
        for folder in &self.submission.header_folders {
            command.arg("-iquote").arg(folder);
        }
        command.args(&self.toolchain.settings.flags).arg("-fno-lto");
        // After the user's flags, so that a header of theirs comes first.
        for folder in self
            .submission
            .header_folders
            .iter()
            .chain(&["course", ""].map(|name| self.toolchain.path(name)))
        {
            command.arg("-idirafter").arg(folder);
        }
        command.args(["-c", "-x", "c"]).arg(&self.submission.sources[index].path);
        command
    }

    fn run(&self, command: &mut Command) -> Result<String, Error> {
        let Said { success, text } = self.toolchain.run(command, self.folder.path())?;
        let ours = [self.folder.path(), self.toolchain.folder.path()];
        let text = ours
            .iter()
            .fold(text, |text, folder| text.replace(&format!("{}/", folder.display()), ""));
        let text = self.submission.show(&text);
        if success { Ok(text) } else { Err(Error::Code(text)) }
    }

    fn compile(&self, index: usize, mode: Mode) -> Result<String, Error> {
        self.run(self.source_command(index, mode).arg("-o").arg(self.object(index, mode)))
    }

    /// Makes the shared object of a mode.
    pub fn link(&self, mode: Mode) -> Result<(), Error> {
        if mode != Mode::Plain {
            self.used.iter().try_for_each(|&index| self.compile(index, mode).map(drop))?;
        }
        // Only the course's functions are exported, so every other name means the student's own.
        // What they do not reach, such as a main, is dropped with whatever it lacks.
        let exports = self.folder.path().join(format!("{mode:?}.map"));
        let mut command = self.compiler(mode);
        command.args(linker::SHARED).args(linker::export_only(self.defined, &exports)?);
        command.arg("-o").arg(self.library(mode));
        command.args(self.used.iter().map(|&index| self.object(index, mode)));
        // The player finds the stand-ins through this library, even if the student calls none.
        command.args(if mode == Mode::Fast { linker::COMPLETE } else { linker::INCOMPLETE });
        let ours: &[_] =
            if mode == Mode::Fast { &["alone.o", "stand_ins.so"] } else { &["shim.o"] };
        command.args(ours.iter().map(|name| self.toolchain.path(name)));
        self.run(command.args(&self.toolchain.settings.flags).arg("-lm")).map(drop)
    }

    /// The error for a name that nothing defines, perhaps because its file does not compile.
    pub fn undefined(&self, name: &str) -> Error {
        let suspect = self.broken.iter().find(|(source, _)| source.text.contains(name));
        let is_inline = |line: &str| line.contains("inline") && line.contains(name);
        let texts = self.submission.sources.iter().map(|source| &source.text);
        let advice = if texts.flat_map(|text| text.lines()).any(is_inline) {
            "; write `static inline`, not `inline` alone"
        } else {
            ""
        };
        let (warnings, errors) = (&self.warnings, suspect.map_or("", |(_, errors)| errors));
        Error::Code(printable(&format!(
            "{warnings}{errors}error: {name} is used, but none of the files defines it{advice}\n"
        )))
    }

    /// The compiler's warnings about missing returns and uninitialised variables, in `function`
    /// and in helpers.
    pub fn unset_values(&self, function: Function) -> Result<Vec<String>, Error> {
        // When it optimises, gcc assumes whatever value suits it for such a variable, and is silent.
        let flags: &[_] = if self.toolchain.is_clang {
            &["-Wconditional-uninitialized"]
        } else {
            // With its usual effort, the analyzer gives up before it reaches the last functions.
            &[
                "-O0",
                "-fanalyzer",
                "--param=analyzer-bb-explosion-factor=30",
                "-fdiagnostics-path-format=none",
            ]
        };
        let mut found = Vec::new();
        for &index in &self.used {
            let mut command = self.source_command(index, Mode::Fast);
            command.args(flags).args(["-Wall", "-Wno-error", "-o"]);
            let text = match self.run(command.arg(self.folder.path().join("warnings.o"))) {
                Ok(text) | Err(Error::Code(text)) => text,
                Err(error) => return Err(error),
            };
            let source = &self.submission.sources[index];
            let is_apt = |line: &&str| {
                let number = line.split(':').find_map(|part| part.parse().ok());
                let elsewhere = number
                    .and_then(|number| source.function_at(number))
                    .is_some_and(|other| other != function);
                line.contains("warning: ")
                    && (line.contains("uninitialized") || line.ends_with("return-type]"))
                    && !elsewhere
            };
            found.extend(
                text.lines()
                    .filter(is_apt)
                    .map(|line| line.split(" [").next().unwrap_or(line).to_owned()),
            );
        }
        found.dedup();
        Ok(found)
    }
}

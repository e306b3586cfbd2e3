//! From a submission to shared objects.

mod choice;
mod inquiry;
mod symbols;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::assignment::Functions;
use super::process::{Ending, Excess, Job, Limits};
use super::submission::refusal::Refusal;
use super::submission::source::{Source, identifiers, included, included_names};
use super::toolchain::Said;
use super::{Error, Scratch, Submission, Toolchain, diagnostic, linker, windows};
use crate::language::{Message, printable};
pub use inquiry::Warning;
use symbols::Symbols;

/// With these, code could take its answers from an installed library or program.
#[rustfmt::skip]
const FETCHING: [&str; 16] = [
    "dlopen", "dlmopen", "dlsym", "dlvsym", "popen", "posix_spawn", "posix_spawnp", "fexecve",
    "execl", "execle", "execlp", "execv", "execve", "execveat", "execvp", "execvpe",
];

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    CompilerStopped { excess: Excess },
    CompilerFailed { output: &'a str },
    OutOfReach,
    FlagsNameHidden { name: String },
    Undefined { name: &'a str, inline: bool },
    FetchesCode { name: &'a str },
    WindowsNames { names: Vec<&'a str> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Without the sanitizer. What a function does not return is up to the harness.
    Plain,
    /// With the sanitizer, and a pattern in each variable that has no value.
    Sanitized,
    /// The same with 0 in those variables, which shows whether they are the cause of a failure.
    Zeroed,
    /// With the sanitizer and the pattern, but the code goes on after a bad access.
    Forgiving,
    /// For playing, without the harness.
    Fast,
}

/// The student's code, in a folder that is removed with it.
pub struct Build<'a> {
    pub toolchain: &'a Toolchain,
    pub submission: &'a Submission,
    pub folder: Scratch,
    /// Indices into the submission's sources.
    used: Vec<usize>,
    /// Of those files.
    symbols: Symbols,
    pub defined: Functions,
    pub warnings: String,
    /// The files that could have held a part of the solution but are not used.
    pub left_out: Vec<Refusal>,
    /// Other files that did not compile.
    broken: Vec<(&'a Source, Error)>,
}

fn too_much(excess: Excess) -> Error {
    Error::Code {
        output: String::new(),
        cause: Some(Message::of(Words::CompilerStopped { excess })),
    }
}

impl Build<'_> {
    /// The files that are used, one after the other.
    pub fn code(&self) -> String {
        self.used.iter().flat_map(|&index| [&self.submission.sources[index].text, "\n"]).collect()
    }

    pub fn files(&self) -> Vec<String> {
        self.used.iter().map(|&index| printable(&self.submission.sources[index].name)).collect()
    }

    fn aliases(&self) -> PathBuf {
        self.folder.path().join("aliases")
    }

    fn prelude(&self, index: usize) -> PathBuf {
        self.folder.path().join(format!("{index}-prelude.h"))
    }

    fn copy(&self, index: usize) -> PathBuf {
        self.folder.path().join(format!("{index}-copy.c"))
    }

    pub fn has_main(&self) -> bool {
        self.symbols.defined.contains("main")
    }

    fn object(&self, index: usize, mode: Mode) -> PathBuf {
        self.folder.path().join(format!("{index}-{mode:?}.o"))
    }

    /// The harness knows the student's code by this name.
    pub fn library(&self, mode: Mode) -> PathBuf {
        self.folder.path().join(format!("student-{mode:?}.so"))
    }

    /// A program of ours that runs this code in `scratch`, and can also read `more`.
    pub fn program(
        &self,
        program: &Path,
        limits: Limits,
        more: &[&Path],
        scratch: &Path,
    ) -> io::Result<Job> {
        let read =
            self.submission.readable().chain([self.folder.path()]).chain(more.iter().copied());
        self.toolchain.program(program, limits, read, scratch)
    }

    fn compiler(&self, mode: Mode, more: &[&Path]) -> io::Result<Job> {
        let read: Vec<_> = self.submission.readable().chain(more.iter().copied()).collect();
        let (mut job, is_clang) =
            (self.toolchain.compiler(&read, self.folder.path())?, self.toolchain.compiler.is_clang);
        job.args(["-fPIC", "-fcommon", "-ffunction-sections", "-fdata-sections"]);
        match mode {
            Mode::Fast => job.args(["-O2", "-fno-semantic-interposition"]),
            _ => job.args(["-g", "-fno-omit-frame-pointer", "-fsemantic-interposition"]),
        };
        let exposing = self.toolchain.exposing.iter();
        match mode {
            Mode::Sanitized => job.args(exposing),
            Mode::Zeroed => job.args(exposing.map(|flag| flag.replace("=pattern", "=zero"))),
            Mode::Forgiving => job
                .args(exposing)
                .args(self.toolchain.is_sanitized().then_some("-fsanitize-recover=address"))
                .args((!is_clang).then_some("-finstrument-functions")),
            Mode::Plain if !is_clang => job.arg("-finstrument-functions"),
            _ => &mut job,
        };
        job.args(is_clang.then_some("-Qunused-arguments"));
        Ok(job)
    }

    /// The compiler with all that it needs for a file, but what to make of it.
    fn source_job(&self, index: usize, mode: Mode) -> io::Result<Job> {
        let mut job = self.compiler(mode, &[])?;
        job.args(&self.toolchain.compiler.dialect).arg("-include").arg(self.prelude(index));
        let (mut file, copy) = (&self.submission.sources[index].path, self.copy(index));
        if copy.exists() {
            job.arg("-iquote").arg(file.with_file_name(""));
            file = &copy;
        }
        let own = self.submission.header_folders();
        for folder in &own {
            job.arg("-iquote").arg(folder);
        }
        job.args(&self.toolchain.settings.flags).arg("-fno-lto");
        // After the user's flags, so that a header of theirs comes first.
        for folder in own.into_iter().chain(self.toolchain.header_folders.iter().map(AsRef::as_ref))
        {
            job.arg("-idirafter").arg(folder);
        }
        job.arg("-idirafter").arg(self.aliases());
        job.args(["-x", "c"]).arg(file);
        Ok(job)
    }

    /// Runs the compiler. In what it says, files have the names that the user knows.
    fn run(&self, job: &mut Job) -> Result<Said, Error> {
        let Said { ending, text } = self.toolchain.run(job, self.folder.path())?;
        let ours = [self.folder.path(), self.toolchain.folder.path()];
        let text = ours
            .iter()
            .fold(text, |text, folder| text.replace(&format!("{}/", folder.display()), ""));
        Ok(Said { ending, text: self.submission.show(&text) })
    }

    /// The error for a file in which the compiler finds a fault. If that is a header that the compiler
    /// could not open, the fault may not be the student's.
    fn blame(&self, source: &Source, output: String) -> Error {
        let settings = &self.toolchain.settings;
        let is_hidden = |file: &PathBuf| {
            let mut open =
                self.submission.readable().chain(settings.readable.iter().map(AsRef::as_ref));
            settings.sandbox.is_some() && !open.any(|path| file.starts_with(path))
        };
        let shown = |file: &Path| self.submission.show(&file.to_string_lossy());
        let beside: Vec<_> =
            included(&source.path, &source.text).filter(|file| file.is_file()).collect();
        if let Some((file, error)) =
            beside.iter().find_map(|file| Some((file, File::open(file).err()?)))
        {
            return Refusal::Unreadable { name: shown(file), cause: error.to_string() }.into();
        }
        let folders = settings.named_by_flags();
        let by_flags = included_names(&source.text)
            .flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
        if let Some(file) = by_flags.flat_map(std::fs::canonicalize).find(is_hidden) {
            return Error::setup(Words::FlagsNameHidden { name: shown(&file) });
        }
        let cause = beside.iter().any(is_hidden).then(|| Message::of(Words::OutOfReach));
        Error::Code { output, cause }
    }

    /// Gives the warnings.
    fn compile(&self, index: usize, mode: Mode) -> Result<String, Error> {
        let mut job = self.source_job(index, mode)?;
        job.args(["-c", "-o"]).arg(self.object(index, mode));
        let said = self.run(&mut job);
        if !matches!(said, Ok(Said { ending: Ending::Exited(0), .. })) {
            // A compiler that was stopped may have left half a file.
            let _ = std::fs::remove_file(self.object(index, mode));
        }
        let Said { ending, text } = said?;
        match ending {
            Ending::Exited(0) => Ok(text),
            Ending::Exited(1) if diagnostic::all(&text).any(|one| one.is_error) => {
                Err(self.blame(&self.submission.sources[index], text))
            }
            Ending::Exceeded(excess) => Err(too_much(excess)),
            // It names no fault in the code, so the fault is not the student's.
            _ => {
                self.toolchain.try_flags()?;
                Err(Error::setup(Words::CompilerFailed { output: text.trim_end() }))
            }
        }
    }

    /// Makes the shared object of a mode, with these files of the toolchain in it.
    pub fn link(&self, mode: Mode, ours: &[&str]) -> Result<(), Error> {
        for &index in self.used.iter().filter(|&&index| !self.object(index, mode).exists()) {
            self.compile(index, mode)?;
        }
        let mut ours: Vec<_> = ours.iter().map(|name| self.toolchain.path(name)).collect();
        if self.symbols.lacking().any(windows::is_function) {
            // After the shim, whose own version of a function then comes first.
            ours.insert(1, self.toolchain.windows_names()?);
        }
        // Only the course's functions are exported, so every other name means the student's own.
        // What they do not reach, such as a driver's main, is dropped with whatever it lacks.
        let exports = self.folder.path().join(format!("{mode:?}.map"));
        // The sanitizer's library comes with the harness, and linking is quicker without it.
        let mut job =
            self.compiler(Mode::Plain, &ours.iter().map(AsRef::as_ref).collect::<Vec<_>>())?;
        let mut public = self.defined.clone();
        public.extend((self.submission.assignment.is_program && self.has_main()).then_some("main"));
        job.args(linker::SHARED).args(linker::export_only(&public, &exports)?);
        job.arg("-o").arg(self.library(mode));
        job.args(self.used.iter().map(|&index| self.object(index, mode)));
        // A player finds the stand-ins through this library, even if the student calls none.
        job.args(if mode == Mode::Fast { linker::COMPLETE } else { linker::INCOMPLETE });
        job.args(ours).args(&self.toolchain.settings.flags).arg("-lm");
        match self.run(&mut job)? {
            Said { ending: Ending::Exited(0), .. } => {}
            Said { ending: Ending::Exceeded(excess), .. } => return Err(too_much(excess)),
            // The linker names no line. It is the code's fault if the linker works without it, and
            // if it fails once more.
            Said { text, .. } => {
                self.toolchain.try_flags()?;
                if self.run(&mut job)?.ending != Ending::Exited(0) {
                    return Err(Error::Code { output: text, cause: None });
                }
            }
        }
        match Symbols::read(&self.library(mode))?.lacking().find(|name| FETCHING.contains(name)) {
            Some(name) => Err(Error::no_code(Words::FetchesCode { name })),
            None => Ok(()),
        }
    }

    /// If the loader's complaint names something that the code lacks, the error for that. Its file
    /// may be one that does not compile.
    pub fn undefined(&self, complaint: &str) -> Option<Error> {
        let is_lacking = |&word: &&str| self.symbols.lacking().any(|name| name == word);
        let name = identifiers(complaint).rev().map(linker::c_name).find(is_lacking)?;
        let errors = self.broken.iter().find_map(|(source, error)| match error {
            Error::Code { output, .. } if source.text.contains(name) => Some(output.as_str()),
            _ => None,
        });
        let mut lines = self.submission.sources.iter().flat_map(|source| source.text.lines());
        let inline = lines.any(|line| line.contains("inline") && line.contains(name));
        Some(Error::Code {
            output: self.warnings.clone() + errors.unwrap_or_default(),
            cause: Some(Message::of(Words::Undefined { name, inline })),
        })
    }

    /// What to tell a student whose code compiles only because we supply names of Windows.
    pub fn windows_hint(&self) -> Option<Message> {
        let headers = self.symbols.defined.iter().filter(|name| windows::is_header(name));
        let functions = self.symbols.lacking().filter(|name| windows::is_function(name));
        let names: Vec<_> = headers.map(String::as_str).chain(functions).collect();
        (!names.is_empty()).then(|| Message::of(Words::WindowsNames { names }))
    }
}

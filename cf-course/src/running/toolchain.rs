//! The C compiler, with a folder for what it builds once for any number of submissions.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use serde::Serialize;
use tempfile::NamedTempFile;

use super::compiler::Compiler;
use super::process::{self, Ending, Job, Limits, PATIENCE};
use super::sandbox::{Access, Role};
use super::{Error, Scratch, Settings, digest, linker, windows};

/// The name and the text of a file that the toolchain's folder gets.
pub type File = (&'static str, &'static str);

const COMPILER_LIMITS: Limits = Limits {
    seconds: 20,
    megabytes: 1024,
    reserves_addresses: false,
    file_megabytes: 512,
    disk_megabytes: 128,
};
const MOST_OUTPUT: usize = 32_000;

/// Students' code sees only this folder, and so cannot include the right functions that lie beside it.
const HEADERS: &str = "include";
/// Every exercise builds an object file of this name, and links it with its students' code.
pub const SHIM: &str = "shim.o";
const WEAK_MAIN: File = ("include/weak_main.h", include_str!("../../dialect/weak_main.h"));

/// The flags that expose faults, the best first. Older compilers lack some.
const EXPOSING: [&[&str]; 3] =
    [&["-fsanitize=address", "-ftrivial-auto-var-init=pattern"], &["-fsanitize=address"], &[]];

const NO_SANITIZER: [&str; 2] = ["-fno-sanitize=address", "-fno-sanitize=all"];

/// A compiler needs these to find its parts. The rest of the environment may hold the teacher's tokens.
const KEPT_VARIABLES: [&str; 7] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
];

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    CheckerNotBuilt { output: String, confined: bool },
    SanitizerNeeded,
    FlagsRefused { output: String },
}

pub struct Toolchain {
    pub(crate) settings: Settings,
    pub(super) compiler: Compiler,
    pub(crate) folder: Scratch,
    pub(super) header_folders: Vec<PathBuf>,
    pub(crate) exposing: &'static [&'static str],
    /// Changes with anything on our side that could change a verdict.
    pub(crate) identity: String,
    has_built_windows_names: Mutex<bool>,
}

/// How a run of the compiler went.
pub struct Said {
    pub ending: Ending,
    pub text: String,
}

impl Toolchain {
    /// `files` are the exercise's. Those in `include/` are the headers that its students get.
    pub(crate) fn new(settings: Settings, files: &[File]) -> Result<Self, Error> {
        process::require_usual_limits()?;
        let compiler = Compiler::find(&settings)?;
        let folder = Scratch::new()?;
        let files = [files, &windows::FILES, &[WEAK_MAIN]].concat();
        let mut header_folders = Vec::new();
        for (name, text) in &files {
            let (path, parent) =
                (folder.path().join(name), folder.path().join(name).with_file_name(""));
            fs::create_dir_all(&parent)?;
            fs::write(path, text)?;
            if name.starts_with(HEADERS) && !header_folders.contains(&parent) {
                header_folders.push(parent);
            }
        }
        let ours = format!(
            "{} {files:?} {:?}",
            env!("CARGO_PKG_VERSION"),
            (&settings.compiler, &settings.flags, settings.sandbox.is_some())
        );
        Ok(Self {
            identity: digest(&[ours.as_bytes(), compiler.macros.as_bytes()]),
            settings,
            compiler,
            folder,
            header_folders,
            exposing: &[],
            has_built_windows_names: Mutex::default(),
        })
    }

    /// Takes the most exposing flags with which `build` succeeds.
    pub(crate) fn expose(
        &mut self,
        build: impl Fn(&Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut built = Ok(());
        let is_unwanted = self.settings.has_flag(&NO_SANITIZER);
        for flags in EXPOSING.into_iter().filter(|flags| flags.is_empty() || !is_unwanted) {
            self.exposing = flags;
            built = build(self);
            if !matches!(built, Err(Error::Setup(_))) {
                break;
            }
        }
        self.identity = digest(&[self.identity.as_bytes(), self.exposing.concat().as_bytes()]);
        built
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn is_sanitized(&self) -> bool {
        !self.exposing.is_empty()
    }

    /// Without the sanitizer some faults go unseen, so no mark may be given unless the flags say so.
    pub fn require_sanitizer(&self) -> Result<(), Error> {
        let is_as_wanted = self.is_sanitized() || self.settings.has_flag(&NO_SANITIZER);
        if is_as_wanted { Ok(()) } else { Err(Error::setup(Words::SanitizerNeeded)) }
    }

    fn job(&self, program: &OsStr, role: Role, limits: Limits, access: Access) -> io::Result<Job> {
        let mut job = Job::new(Command::new(program), limits, access.write);
        if let Some(sandbox) = self.settings.sandbox {
            let kept = KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            // A compiler cache would want to write to the user's home.
            job.env_clear().envs(kept).env("CCACHE_DISABLE", "1");
            let mut read = access.read;
            read.extend(
                self.compiler.parts.iter().chain(&self.settings.readable).map(PathBuf::as_path),
            );
            sandbox.confine(&mut job, role, &Access { read, write: access.write })?;
        }
        job.env("LC_ALL", "C").env("TMPDIR", access.write);
        Ok(job)
    }

    /// A program that runs a student's code in the folder `scratch`.
    pub(crate) fn program<'a>(
        &'a self,
        program: &'a Path,
        limits: Limits,
        read: impl IntoIterator<Item = &'a Path>,
        scratch: &'a Path,
    ) -> io::Result<Job> {
        let access = Access { read: read.into_iter().chain([program]).collect(), write: scratch };
        let mut job = self.job(program.as_os_str(), Role::Student, limits, access)?;
        job.current_dir(scratch);
        Ok(job)
    }

    /// The compiler, which can read the course's headers and `read`.
    pub(super) fn compiler(&self, read: &[&Path], scratch: &Path) -> io::Result<Job> {
        let (program, arguments) =
            self.settings.compiler.split_first().expect("there is a compiler");
        let headers = self.path(HEADERS);
        let access = Access { read: [read, &[&headers]].concat(), write: scratch };
        let mut job = self.job(program, Role::Compiler, COMPILER_LIMITS, access)?;
        job.args(arguments);
        Ok(job)
    }

    pub(super) fn run(&self, job: &mut Job, scratch: &Path) -> Result<Said, Error> {
        let log = NamedTempFile::new_in(scratch)?;
        job.stdin(Stdio::null()).stdout(Stdio::null()).stderr(log.reopen()?);
        let ending = job.start()?.wait(PATIENCE, &self.settings.interrupted)?.if_its_own()?;
        let mut text = process::read_text(log.as_file(), MOST_OUTPUT as u64)?;
        if text.len() >= MOST_OUTPUT {
            text += "\n[...]\n";
        }
        Ok(Said { ending, text })
    }

    /// Fails if nothing compiles or links with the flags, which would otherwise be every student's fault.
    pub(crate) fn try_flags(&self) -> Result<(), Error> {
        let (scratch, object) = (Scratch::new()?, self.path(SHIM));
        // With -MG a header may be absent: a flag may name one that each submission has.
        let (mut compiling, mut linking) =
            (self.compiler(&[], scratch.path())?, self.compiler(&[&object], scratch.path())?);
        compiling.args(["-w", "-M", "-MG", "-x", "c", "-"]).args(&self.settings.flags);
        linking.args(linker::SHARED).args(linker::INCOMPLETE).arg("-w").arg(&object);
        linking.arg("-o").arg(scratch.path().join("empty.so")).args(&self.settings.flags);
        for mut job in [compiling, linking] {
            job.args(self.compiler.is_clang.then_some("-Qunused-arguments"));
            let Said { ending, text } = self.run(&mut job, scratch.path())?;
            if ending != Ending::Exited(0) {
                return Err(Error::setup(Words::FlagsRefused {
                    output: text.trim_end().to_owned(),
                }));
            }
        }
        Ok(())
    }

    /// Compiles or links code of our own in the toolchain's folder. That has to work.
    pub(crate) fn build_own(&self, output: &str, arguments: &[&str]) -> Result<(), Error> {
        let mut job = self.compiler(&[], self.folder.path())?;
        // As builtins, memcpy and memset would be inlined, and the sanitizer would not see them.
        job.args(["-std=gnu11", "-O1", "-fPIC", "-fno-builtin", "-fno-omit-frame-pointer", "-w"]);
        // The name is a whole path, since macOS later looks for a library where it was written.
        job.arg("-I").arg(self.path(HEADERS)).arg("-o").arg(self.path(output));
        job.args(arguments).current_dir(self.folder.path());
        match self.run(&mut job, self.folder.path())? {
            // A confined linker cannot change the mode of a file.
            Said { ending: Ending::Exited(0), .. } => {
                Ok(fs::set_permissions(self.path(output), Permissions::from_mode(0o700))?)
            }
            Said { text, .. } => Err(Error::setup(Words::CheckerNotBuilt {
                output: text.trim_end().to_owned(),
                confined: self.settings.sandbox.is_some(),
            })),
        }
    }

    /// The object file with the functions of Windows. Few submissions need it.
    pub(super) fn windows_names(&self) -> Result<PathBuf, Error> {
        let mut is_built =
            self.has_built_windows_names.lock().unwrap_or_else(PoisonError::into_inner);
        if !*is_built {
            self.build_own("windows.o", &["-ffunction-sections", "-c", "windows.c"])?;
            *is_built = true;
        }
        Ok(self.path("windows.o"))
    }
}

//! The C compiler, and the harness that it builds once for any number of submissions.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rayon::prelude::*;
use tempfile::{NamedTempFile, TempDir};

use crate::output::digest;
use crate::process::{self, Group, Limits};
use crate::sandbox::Access;
use crate::{Error, Settings, linker};

macro_rules! embedded {
    ($($folder:expr => $($name:literal)*;)*) => {
        [$($(($name, include_str!(concat!($folder, $name))),)*)*]
    };
}

const FILES: [(&str, &str); 16] = embedded! {
    concat!(env!("HEADERS"), "/") => "cf.h" "course/CF.h" "course/MemoryTest.h";
    "../harness/" => "harness.h" "hooks.h" "weak_main.h" "alone.c" "boards.c" "calls.c" "dispatch.c"
        "faults.c" "main.c" "memory.c" "search.c" "shim.c" "stand_ins.c";
};
const HARNESS: [&str; 8] =
    ["boards", "calls", "dispatch", "faults", "main", "memory", "search", "stand_ins"];

const LIMITS: Limits = Limits { seconds: 20, megabytes: 2048, file_megabytes: 64 };
const MOST_OUTPUT: usize = 32_000;

/// The flags that expose faults, the best first. Older compilers lack some.
const EXPOSING: [&[&str]; 3] =
    [&["-fsanitize=address", "-ftrivial-auto-var-init=pattern"], &["-fsanitize=address"], &[]];

pub struct Toolchain {
    pub settings: Settings,
    pub folder: TempDir,
    pub exposing: &'static [&'static str],
    pub is_clang: bool,
    /// Changes with anything on our side that could change a verdict.
    pub identity: String,
}

/// What the compiler said.
pub struct Said {
    pub success: bool,
    pub text: String,
}

impl Said {
    /// For code of our own, which has to compile.
    fn ours(self) -> Result<(), Error> {
        let complaint =
            || Error::Setup(format!("the compiler cannot build the checker:\n{}", self.text));
        self.success.then_some(()).ok_or_else(complaint)
    }
}

impl Toolchain {
    fn new(settings: Settings) -> Result<Self, Error> {
        let (program, arguments) = settings.compiler.split_first().expect("there is a compiler");
        let version = Command::new(program).args(arguments).arg("--version").output();
        let version = version.map_err(|error| {
            let program = program.display();
            Error::Setup(format!("cannot run the C compiler {program}: {error}; CC names another"))
        })?;
        let is_clang = String::from_utf8_lossy(&version.stdout).contains("clang");
        let folder = process::private_folder("connect4-check-")?;
        let ours = format!(
            "{} {FILES:?} {:?}",
            env!("CARGO_PKG_VERSION"),
            (&settings.compiler, &settings.flags, settings.sandbox.is_some())
        );
        let identity = digest(&[ours.as_bytes(), &version.stdout]);
        let toolchain = Self { settings, folder, exposing: &[], is_clang, identity };
        fs::create_dir(toolchain.path("course"))?;
        FILES.iter().try_for_each(|(name, text)| fs::write(toolchain.path(name), text))?;
        Ok(toolchain)
    }

    pub fn for_playing(settings: Settings) -> Result<Self, Error> {
        let toolchain = Self::new(settings)?;
        toolchain.build_stand_ins().map(|()| toolchain)
    }

    pub fn for_checking(settings: Settings) -> Result<Self, Error> {
        let (mut toolchain, mut built) = (Self::new(settings)?, Ok(()));
        for flags in EXPOSING {
            toolchain.exposing = flags;
            built = toolchain.build_harness();
            if !matches!(built, Err(Error::Setup(_))) {
                break;
            }
        }
        built.map(|()| toolchain)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn is_sanitized(&self) -> bool {
        !self.exposing.is_empty()
    }

    /// Access to the harness and `read`, with `write` as scratch folder.
    pub fn access<'a>(
        &'a self,
        read: impl IntoIterator<Item = &'a Path>,
        write: &'a Path,
    ) -> Access<'a> {
        Access { read: read.into_iter().chain([self.folder.path()]).collect(), write }
    }

    pub fn compiler(&self, access: &Access) -> Command {
        self.settings.command([LIMITS.words(), self.settings.compiler.clone()].concat(), access)
    }

    /// Runs the compiler, whose temporary files go to `scratch`.
    pub fn run(&self, command: &mut Command, scratch: &Path) -> Result<Said, Error> {
        let log = NamedTempFile::new_in(scratch)?;
        command.env("TMPDIR", scratch).stdin(Stdio::null()).stdout(Stdio::null());
        let status = Group::spawn(command.stderr(log.reopen()?))?.wait(&self.settings)?;
        let mut text = process::read_text(log.as_file(), MOST_OUTPUT as u64)?;
        let success = status.is_some_and(|status| status.success());
        let signs = ["internal compiler error", "out of memory", "memory exhausted", "signal"];
        let hit_limit = status.is_none_or(|status| process::signal_of(status).is_some())
            || signs.iter().any(|sign| text.lines().rev().take(8).any(|line| line.contains(sign)));
        if text.len() >= MOST_OUTPUT {
            text += "\n[The rest of the compiler's messages is left out.]\n";
        }
        if !success && hit_limit {
            let Limits { seconds, megabytes, file_megabytes } = LIMITS;
            text = format!(
                "{text}error: compiling may take {seconds} s, {megabytes} MB of memory and \
                 {file_megabytes} MB of output, and this code needs more\n"
            );
        }
        Ok(Said { success, text })
    }

    /// Refuses flags with which nothing compiles, which would otherwise be every student's fault.
    pub fn try_flags(&self) -> Result<(), Error> {
        let mut command = self.compiler(&self.access([], self.folder.path()));
        command.args(&self.settings.flags).args(["-w", "-fsyntax-only", "-x", "c", "-"]);
        let Said { success, text } = self.run(&mut command, self.folder.path())?;
        // A flag may name a header that each submission has.
        if success || ["No such file", "not found"].iter().any(|sign| text.contains(sign)) {
            return Ok(());
        }
        Err(Error::Setup(format!("the compiler refuses the flags:\n{}", text.trim_end())))
    }

    fn own_code(&self) -> Command {
        let mut command = self.compiler(&self.access([], self.folder.path()));
        // As builtins, memcpy and memset would be inlined, and the sanitizer would not see them.
        command.current_dir(&self.folder).args(["-std=gnu11", "-O1", "-fPIC", "-fno-builtin"]);
        command.arg("-fno-omit-frame-pointer");
        command
    }

    fn build_harness(&self) -> Result<(), Error> {
        HARNESS.par_iter().chain(&["shim"]).try_for_each(|unit| {
            let mut command = self.own_code();
            command.args(self.is_sanitized().then_some("-DSANITIZED"));
            command.args(["-fvisibility=hidden", "-c", &format!("{unit}.c")]);
            self.run(&mut command, self.folder.path())?.ours()
        })?;
        let mut link = self.own_code();
        link.args(self.exposing).args(["-w", "-o", "harness"]);
        link.args(HARNESS.map(|unit| format!("{unit}.o"))).args(linker::HOST);
        self.run(&mut link, self.folder.path())?.ours()?;

        // Without arguments it ends with status 2, if the sanitizer can start on this system.
        match process::run_quietly(
            &mut self.harness(&self.access([], self.folder.path())),
            &self.settings,
        )? {
            Some(status) if status.code() == Some(2) => Ok(()),
            _ => Err(Error::Setup("the checker's program was built, but does not run".to_owned())),
        }
    }

    pub fn harness(&self, access: &Access) -> Command {
        let options = "detect_leaks=0:detect_odr_violation=0:verify_asan_link_order=0:symbolize=0:\
            handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:\
            malloc_context_size=20:quarantine_size_mb=4:hard_rss_limit_mb=1024";
        let mut command = self.settings.command(vec![self.path("harness").into()], access);
        command.env("ASAN_OPTIONS", options);
        command
    }

    /// Builds what supplies the missing functions to code that plays at full speed.
    pub fn build_stand_ins(&self) -> Result<(), Error> {
        let (mut library, mut shim) = (self.own_code(), self.own_code());
        // On macOS a library is later looked for under the name that it was written to.
        library.args(linker::SHARED).arg("-o").arg(self.path("stand_ins.so"));
        library.args(["alone.c", "search.c", "stand_ins.c"]);
        shim.args(["-c", "-o", "alone.o", "shim.c"]);
        [library, shim]
            .iter_mut()
            .try_for_each(|command| self.run(command.arg("-DALONE"), self.folder.path())?.ours())
    }
}

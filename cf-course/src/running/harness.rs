//! An exercise's program in C that loads a student's code, runs it, and reports what it sees.

use std::io;
use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;

use super::build::Build;
use super::process::{Ending, Job, Limits};
use super::toolchain::{File, SHIM, Toolchain};
use super::{Error, Settings, linker, with_room};

/// Files of this crate as a list of [`File`]s: for each folder of the toolchain, where they come from.
macro_rules! embedded {
    ($($to:literal $from:expr => $($name:literal)*;)*) => {
        [$($((concat!($to, $name), include_str!(concat!($from, $name))),)*)*]
    };
}
pub(crate) use embedded;

const FAULTS: [File; 2] = embedded! { "" "../../harness/" => "faults.h" "faults.c"; };

const SANITIZER: &str = "detect_leaks=0:detect_odr_violation=0:verify_asan_link_order=0:\
    symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:disable_coredump=0:\
    detect_stack_use_after_return=0:malloc_context_size=20:quarantine_size_mb=4:halt_on_error=0";

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    HarnessDoesNotRun,
    HarnessDidNotStart,
}

pub fn did_not_start() -> Error {
    Error::setup(Words::HarnessDidNotStart)
}

pub struct Harness {
    pub files: &'static [File],
    /// Each object file, with the compiler's arguments for it. One is the [`SHIM`].
    pub units: &'static [(&'static str, &'static str)],
    /// The processor time for one run.
    pub seconds: u64,
}

impl Harness {
    /// A toolchain with the files, of which none is compiled yet.
    pub fn unpack(&self, settings: Settings) -> Result<Toolchain, Error> {
        Toolchain::new(settings, &[self.files, &FAULTS].concat())
    }

    pub fn build(&self, settings: Settings) -> Result<Toolchain, Error> {
        with_room(|| {
            let mut toolchain = self.unpack(settings)?;
            toolchain.expose(|toolchain| self.compile(toolchain)).map(|()| toolchain)
        })
    }

    fn compile(&self, toolchain: &Toolchain) -> Result<(), Error> {
        let variant = if toolchain.is_sanitized() { "-DSANITIZED" } else { "-USANITIZED" };
        self.units.par_iter().try_for_each(|(object, words)| {
            let start = [variant, "-fvisibility=hidden", "-c"].into_iter();
            toolchain.build_own(object, &start.chain(words.split(' ')).collect::<Vec<_>>())
        })?;
        let objects: Vec<_> =
            self.units.iter().map(|&(object, _)| object).filter(|&object| object != SHIM).collect();
        toolchain.build_own("harness", &[toolchain.exposing, &objects, linker::HOST].concat())?;

        // Without arguments it ends with status 2, if the sanitizer can start on this system.
        let program = toolchain.path("harness");
        let mut job = toolchain.program(&program, self.limits(), [], toolchain.folder.path())?;
        job.env("ASAN_OPTIONS", SANITIZER);
        match job.run_quietly(&toolchain.settings.interrupted)? {
            Ending::Exited(2) => Ok(()),
            _ => Err(Error::setup(Words::HarnessDoesNotRun)),
        }
    }

    fn limits(&self) -> Limits {
        Limits {
            seconds: self.seconds,
            megabytes: 1024,
            reserves_addresses: true,
            file_megabytes: 16,
            disk_megabytes: 64,
        }
    }

    pub fn job(&self, build: &Build, scratch: &Path) -> io::Result<Job> {
        let program = build.toolchain.path("harness");
        let mut job = build.program(&program, self.limits(), &[], scratch)?;
        job.env("ASAN_OPTIONS", SANITIZER);
        Ok(job)
    }
}

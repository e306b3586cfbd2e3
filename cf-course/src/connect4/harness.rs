//! The C code that runs with a student's: the harness for checking, and stand-ins for playing.

use std::io;
use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;

use crate::running::build::{Build, Mode};
use crate::running::process::{Ending, Job, Limits};
use crate::running::{Error, SHIM, Settings, Toolchain, linker, with_room};

macro_rules! embedded {
    ($($to:literal $from:expr => $($name:literal)*;)*) => {
        [$($((concat!($to, $name), include_str!(concat!($from, $name))),)*)*]
    };
}

const FILES: [(&str, &str); 15] = embedded! {
    "include/" concat!("../", env!("HEADERS"), "/") => "course/CF.h" "course/MemoryTest.h" "cf.h";
    "" "../../harness/" => "harness.h" "hooks.h" "alone.c" "boards.c" "calls.c" "dispatch.c"
        "faults.c" "main.c" "memory.c" "search.c" "shim.c" "stand_ins.c";
};
/// The harness is built for every check, so that must be quick. Files are compiled together, which
/// reads the system's headers less often, and only those in the innermost loops are optimised.
const UNITS: [(&str, &str); 4] = [
    ("dispatch.o", "-Og -include memory.c dispatch.c"),
    ("search.o", "-include boards.c search.c"),
    ("main.o", "-O0 -include calls.c -include faults.c -include stand_ins.c main.c"),
    (SHIM, "-O0 shim.c"),
];

const LIMITS: Limits = Limits {
    seconds: 20,
    megabytes: 1024,
    reserves_addresses: true,
    file_megabytes: 16,
    disk_megabytes: 64,
};
const SANITIZER: &str = "detect_leaks=0:detect_odr_violation=0:verify_asan_link_order=0:\
    symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:disable_coredump=0:\
    detect_stack_use_after_return=0:malloc_context_size=8:quarantine_size_mb=4";

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    HarnessDoesNotRun,
}

pub fn for_playing(settings: Settings) -> Result<Toolchain, Error> {
    with_room(|| {
        let toolchain = Toolchain::new(settings, &FILES)?;
        toolchain.build_own(SHIM, &["-c", "shim.c"])?;
        build_stand_ins(&toolchain).map(|()| toolchain)
    })
}

pub fn for_checking(settings: Settings) -> Result<Toolchain, Error> {
    with_room(|| {
        let mut toolchain = Toolchain::new(settings, &FILES)?;
        toolchain.expose(build_harness).map(|()| toolchain)
    })
}

fn build_harness(toolchain: &Toolchain) -> Result<(), Error> {
    let variant = if toolchain.is_sanitized() { "-DSANITIZED" } else { "-USANITIZED" };
    UNITS.par_iter().try_for_each(|(object, words)| {
        let start = [variant, "-fvisibility=hidden", "-c"].into_iter();
        toolchain.build_own(object, &start.chain(words.split(' ')).collect::<Vec<_>>())
    })?;
    let objects = ["dispatch.o", "search.o", "main.o"];
    toolchain.build_own("harness", &[toolchain.exposing, &objects, linker::HOST].concat())?;

    // Without arguments it ends with status 2, if the sanitizer can start on this system.
    let program = toolchain.path("harness");
    let mut job = toolchain.program(&program, LIMITS, [], toolchain.folder.path())?;
    job.env("ASAN_OPTIONS", SANITIZER);
    match job.run_quietly(&toolchain.settings.interrupted)? {
        Ending::Exited(2) => Ok(()),
        _ => Err(Error::setup(Words::HarnessDoesNotRun)),
    }
}

/// Builds what supplies the missing functions to code that plays at full speed.
pub fn build_stand_ins(toolchain: &Toolchain) -> Result<(), Error> {
    let sources = ["-DALONE", "alone.c", "search.c", "stand_ins.c"];
    toolchain.build_own(STAND_INS, &[linker::SHARED, &sources].concat())?;
    toolchain.build_own("alone.o", &["-DALONE", "-c", "shim.c"])
}

pub const STAND_INS: &str = "stand_ins.so";

pub fn link(build: &Build, mode: Mode) -> Result<(), Error> {
    build.link(mode, if mode == Mode::Fast { &["alone.o", STAND_INS] } else { &[SHIM] })
}

pub fn job(build: &Build, scratch: &Path) -> io::Result<Job> {
    let mut job = build.program(&build.toolchain.path("harness"), LIMITS, &[], scratch)?;
    job.env("ASAN_OPTIONS", SANITIZER);
    Ok(job)
}

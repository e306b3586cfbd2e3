//! The C code that runs with a student's: the harness for checking, and stand-ins for playing.

use crate::running::build::{Build, Mode};
use crate::running::harness::{Harness, embedded};
use crate::running::{Error, SHIM, Settings, Toolchain, linker, with_room};

pub const HARNESS: Harness = Harness {
    files: &embedded! {
        "include/" concat!("../", env!("HEADERS"), "/") => "course/CF.h" "course/MemoryTest.h" "cf.h";
        "own/" "../../harness/connect4/" => "harness.h" "hooks.h" "alone.c" "boards.c" "calls.c"
            "dispatch.c" "main.c" "memory.c" "search.c" "shim.c" "stand_ins.c";
    },
    // The harness is built for every check, so that must be quick. Files are compiled together, which
    // reads the system's headers less often, and only those in the innermost loops are optimised.
    units: &[
        ("dispatch.o", "-Og -include own/memory.c own/dispatch.c"),
        ("search.o", "-include own/boards.c own/search.c"),
        (
            "main.o",
            "-O0 -include own/calls.c -include faults.c -include own/stand_ins.c own/main.c",
        ),
        (SHIM, "-O0 own/shim.c"),
    ],
    seconds: 20,
};

pub const STAND_INS: &str = "stand_ins.so";

pub fn for_playing(settings: Settings) -> Result<Toolchain, Error> {
    with_room(|| {
        let toolchain = HARNESS.unpack(settings)?;
        toolchain.build_own(SHIM, &["-c", "own/shim.c"])?;
        build_stand_ins(&toolchain).map(|()| toolchain)
    })
}

/// Builds what supplies the missing functions to code that plays at full speed.
pub fn build_stand_ins(toolchain: &Toolchain) -> Result<(), Error> {
    let sources = ["-DALONE", "own/alone.c", "own/search.c", "own/stand_ins.c"];
    toolchain.build_own(STAND_INS, &[linker::SHARED, &sources].concat())?;
    toolchain.build_own("alone.o", &["-DALONE", "-c", "own/shim.c"])
}

pub fn link(build: &Build, mode: Mode) -> Result<(), Error> {
    build.link(mode, if mode == Mode::Fast { &["alone.o", STAND_INS] } else { &[SHIM] })
}

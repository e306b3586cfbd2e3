//! The project that a student starts from.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, path};

use serde::Serialize;

use crate::language::{Language, Message};
use crate::starter::{self, Advice, Error};

/// The files that are the same in every language.
const FILES: [(&str, &str); 5] = [
    ("CF.h", include_str!(concat!("../", env!("HEADERS"), "/course/CF.h"))),
    ("MemoryTest.h", include_str!(concat!("../", env!("HEADERS"), "/course/MemoryTest.h"))),
    ("playHumanVsHuman.c", include_str!(concat!("../", env!("EXAMPLES"), "/playHumanVsHuman.c"))),
    ("playHumanVsAI.c", include_str!(concat!("../", env!("EXAMPLES"), "/playHumanVsAI.c"))),
    (".gitignore", include_str!("../../starter/connect4/gitignore")),
];

/// Where a plain `make install` puts the library. A project that was written without a library
/// looks here, so that it builds once one is installed.
const USUAL_LIBRARY: &str = "/usr/local/lib/libcf.a";

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NextSteps { folder: String },
    NoLibrary,
}

/// The `libcf.a` that belongs to the `connect4` at `program`: the one that `LIBCF` names, or else
/// the one beside it, in the `lib` of its prefix, or known to pkg-config.
fn find_library(program: &Path) -> Option<PathBuf> {
    let inside = |folder: &Path| Some(folder.join("libcf.a")).filter(|file| file.is_file());
    let folder = program.parent()?;
    // The archive in cargo's own folder is unfinished: a student's functions would clash with it.
    let beside = || inside(folder).filter(|_| !folder.join(".cargo-lock").exists());
    let found = env::var_os("LIBCF")
        .map(PathBuf::from)
        .filter(|file| file.is_file())
        .or_else(beside)
        .or_else(|| inside(&folder.parent()?.join("lib")))
        .or_else(|| inside(&pkg_config_folder()?))?;
    path::absolute(found).ok()
}

fn pkg_config_folder() -> Option<PathBuf> {
    let output = Command::new("pkg-config").args(["--variable=libdir", "cf"]).output().ok()?;
    let printed = String::from_utf8(output.stdout).ok()?;
    // cf.pc escapes quotes and backslashes, and pkg-config prints a variable as it is written.
    Some(printed.lines().next()?.replace("\\\"", "\"").replace(r"\\", r"\").into())
}

/// Writes a project into `folder`. Its Makefile checks with `program`, and links its library.
pub fn write(folder: &Path, program: &Path, language: Language) -> Result<Advice, Error> {
    let [code, readme, template] =
        starter::texts!(language, "connect4", "CF.c" "README.md" "Makefile.in");
    let library = find_library(program);
    let linked = library.as_deref().unwrap_or(Path::new(USUAL_LIBRARY));
    let makefile = starter::makefile(template, &[("LIBCF", linked), ("CONNECT4", program)])?;
    let rest = [("README.md", readme), ("Makefile", makefile.as_str())];
    starter::write(folder, &[&[("CF.c", code)][..], &FILES, &rest].concat())?;
    Ok(Advice {
        next_steps: Message::of(Words::NextSteps { folder: folder.display().to_string() }),
        warning: library.is_none().then(|| Message::of(Words::NoLibrary)),
    })
}

//! The project that a student starts from.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, path};

use serde::Serialize;

use crate::language::Language;

macro_rules! written_in {
    ($code:literal) => {
        [
            include_str!(concat!("../../starter/", $code, "/CF.c")),
            include_str!(concat!("../../starter/", $code, "/README.md")),
            include_str!(concat!("../../starter/", $code, "/Makefile.in")),
        ]
    };
}

/// The files that are the same in every language.
const FILES: [(&str, &str); 5] = [
    ("CF.h", include_str!(concat!("../", env!("HEADERS"), "/course/CF.h"))),
    ("MemoryTest.h", include_str!(concat!("../", env!("HEADERS"), "/course/MemoryTest.h"))),
    ("playHumanVsHuman.c", include_str!(concat!("../", env!("EXAMPLES"), "/playHumanVsHuman.c"))),
    ("playHumanVsAI.c", include_str!(concat!("../", env!("EXAMPLES"), "/playHumanVsAI.c"))),
    (".gitignore", include_str!("../../starter/gitignore")),
];

/// Where a plain `make install` puts the library. A project that was written without a library
/// looks here, so that it builds once one is installed.
const USUAL_LIBRARY: &str = "/usr/local/lib/libcf.a";

/// Why no project was written.
#[derive(Debug, Serialize)]
#[serde(tag = "id")]
pub enum Error {
    InTheWay { folder: String, names: Vec<&'static str> },
    NoFolder { path: String },
    OddPath { path: String },
    CannotWriteFile { path: String, cause: String },
}

/// What to tell the student afterwards.
#[derive(Serialize)]
#[serde(tag = "id")]
pub enum Advice {
    NextSteps { folder: String },
    NoLibrary,
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::CannotWriteFile {
        path: path.display().to_string(),
        cause: error.to_string(),
    }
}

/// The `libcf.a` that belongs to the `connect4` at `program`: the one that `LIBCF` names, or else
/// the one beside it, in the `lib` of its prefix, or known to pkg-config.
pub fn find_library(program: &Path) -> Option<PathBuf> {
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

/// Writes a project into `folder`, unless one of its files is there already. Its Makefile checks
/// with `program` and links `library`.
pub fn write(
    folder: &Path,
    program: &Path,
    library: Option<&Path>,
    language: Language,
) -> Result<(), Error> {
    let [code, readme, template] = match language {
        Language::English => written_in!("en"),
        Language::German => written_in!("de"),
    };
    let makefile = makefile(template, program, library.unwrap_or(Path::new(USUAL_LIBRARY)))?;
    let rest = [("README.md", readme), ("Makefile", makefile.as_str())];
    let files = || [("CF.c", code)].into_iter().chain(FILES).chain(rest);

    // Unlike `exists`, this also sees a link that leads nowhere.
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if is_taken(folder) && !folder.is_dir() {
        return Err(Error::NoFolder { path: folder.display().to_string() });
    }
    let names: Vec<_> =
        files().map(|(name, _)| name).filter(|name| is_taken(&folder.join(name))).collect();
    if !names.is_empty() {
        return Err(Error::InTheWay { folder: folder.display().to_string(), names });
    }

    fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    files().try_for_each(|(name, text)| {
        let path = folder.join(name);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(cannot_write(&path))
    })
}

fn makefile(template: &str, program: &Path, library: &Path) -> Result<String, Error> {
    // One pass, so that a path with a placeholder in its name is not filled in again.
    let filled = template.split_inclusive('\n').map(|line| match line.split_once("?= @") {
        Some((name, "LIBCF@\n")) => Ok(format!("{name}?= {}\n", make_value(library)?)),
        Some((name, "CONNECT4@\n")) => Ok(format!("{name}?= {}\n", make_value(program)?)),
        _ => Ok(line.to_owned()),
    });
    filled.collect()
}

/// A path as the value of a variable in a Makefile.
fn make_value(path: &Path) -> Result<String, Error> {
    let text = path.to_str().filter(|text| !text.contains(['\n', '\r']));
    let text = text.ok_or_else(|| Error::OddPath { path: path.display().to_string() })?;
    // `$()` is empty. It keeps a backslash of the path from cancelling the one that escapes `#`.
    Ok(text.replace('$', "$$").replace(r"\#", r"\$()#").replace('#', r"\#"))
}

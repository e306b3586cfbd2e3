//! The project that a student starts from.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, path};

const MAKEFILE: &str = include_str!("../starter/Makefile.in");

/// The files that are the same in every project.
const FILES: [(&str, &str); 7] = [
    ("CF.c", include_str!("../starter/CF.c")),
    ("CF.h", include_str!(concat!(env!("HEADERS"), "/course/CF.h"))),
    ("MemoryTest.h", include_str!(concat!(env!("HEADERS"), "/course/MemoryTest.h"))),
    ("playHumanVsHuman.c", include_str!(concat!(env!("EXAMPLES"), "/playHumanVsHuman.c"))),
    ("playHumanVsAI.c", include_str!(concat!(env!("EXAMPLES"), "/playHumanVsAI.c"))),
    ("README.md", include_str!("../starter/README.md")),
    (".gitignore", include_str!("../starter/gitignore")),
];

/// Where a plain `make install` puts the library. A project that was written without a library
/// looks here, so that it builds once one is installed.
const USUAL_LIBRARY: &str = "/usr/local/lib/libcf.a";

/// Why no project was written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} already has {}. Nothing was written; choose another folder", folder.display(), names.join(", "))]
    InTheWay { folder: PathBuf, names: Vec<&'static str> },
    #[error("{} is not a folder. Nothing was written; choose another name", .0.display())]
    NoFolder(PathBuf),
    #[error("a Makefile cannot name a path that has a line break or is not UTF-8: {}", .0.display())]
    OddPath(PathBuf),
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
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
pub fn write(folder: &Path, program: &Path, library: Option<&Path>) -> Result<(), Error> {
    let makefile = makefile(program, library.unwrap_or(Path::new(USUAL_LIBRARY)))?;
    let files = || FILES.into_iter().chain([("Makefile", makefile.as_str())]);

    // Unlike `exists`, this also sees a link that leads nowhere.
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if is_taken(folder) && !folder.is_dir() {
        return Err(Error::NoFolder(folder.into()));
    }
    let names: Vec<_> =
        files().map(|(name, _)| name).filter(|name| is_taken(&folder.join(name))).collect();
    if !names.is_empty() {
        return Err(Error::InTheWay { folder: folder.into(), names });
    }

    fs::create_dir_all(folder).map_err(|source| Error::Write { path: folder.into(), source })?;
    files().try_for_each(|(name, text)| {
        let path = folder.join(name);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|source| Error::Write { path, source })
    })
}

fn makefile(program: &Path, library: &Path) -> Result<String, Error> {
    // One pass, so that a path with a placeholder in its name is not filled in again.
    let filled = MAKEFILE.split_inclusive('\n').map(|line| match line.split_once("?= @") {
        Some((name, "LIBCF@\n")) => Ok(format!("{name}?= {}\n", make_value(library)?)),
        Some((name, "CONNECT4@\n")) => Ok(format!("{name}?= {}\n", make_value(program)?)),
        _ => Ok(line.to_owned()),
    });
    filled.collect()
}

/// A path as the value of a variable in a Makefile.
fn make_value(path: &Path) -> Result<String, Error> {
    let text = path.to_str().filter(|text| !text.contains(['\n', '\r']));
    let text = text.ok_or_else(|| Error::OddPath(path.into()))?;
    // `$()` is empty. It keeps a backslash of the path from cancelling the one that escapes `#`.
    Ok(text.replace('$', "$$").replace(r"\#", r"\$()#").replace('#', r"\#"))
}

//! Writing the project that a student starts from. Nothing here knows an exercise.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::language::Message;

/// The texts of some files in `starter/`, in a language.
macro_rules! texts {
    ($language:expr, $exercise:literal, $($name:literal)*) => {
        match $language {
            Language::English => [$(include_str!(concat!("../../starter/", $exercise, "/en/", $name))),*],
            Language::German => [$(include_str!(concat!("../../starter/", $exercise, "/de/", $name))),*],
        }
    };
}
pub(crate) use texts;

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
pub struct Advice {
    pub next_steps: Message,
    pub warning: Option<Message>,
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::CannotWriteFile {
        path: path.display().to_string(),
        cause: error.to_string(),
    }
}

/// Writes the files into `folder`, unless one of them is there already.
pub(crate) fn write(folder: &Path, files: &[(&'static str, &str)]) -> Result<(), Error> {
    // Unlike `exists`, this also sees a link that leads nowhere.
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if is_taken(folder) && !folder.is_dir() {
        return Err(Error::NoFolder { path: folder.display().to_string() });
    }
    let names: Vec<_> =
        files.iter().map(|&(name, _)| name).filter(|name| is_taken(&folder.join(name))).collect();
    if !names.is_empty() {
        return Err(Error::InTheWay { folder: folder.display().to_string(), names });
    }

    fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    files.iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(cannot_write(&path))
    })
}

/// Fills each line `NAME ?= @NAME@` with the path of that name.
pub(crate) fn makefile(template: &str, paths: &[(&str, &Path)]) -> Result<String, Error> {
    // One pass, so that a path with a placeholder in its name is not filled in again.
    let filled = template.split_inclusive('\n').map(|line| {
        let path = |(name, path): &(&str, &Path)| {
            let start = line.strip_suffix(&format!("@{name}@\n"))?;
            Some(make_value(path).map(|value| format!("{start}{value}\n")))
        };
        paths.iter().find_map(path).unwrap_or_else(|| Ok(line.to_owned()))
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

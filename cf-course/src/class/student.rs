//! One student's files in a class.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::running::process::private_folder;
use crate::running::submission::is_worth_unpacking;
use crate::running::{Assignment, Error, Functions, Submission};

/// In Moodle's downloads, this follows the student's name and number.
pub const MOODLE: &str = "_assignsubmission_";

pub struct Student {
    pub name: String,
    pub paths: Vec<PathBuf>,
}

/// Bytes that are no UTF-8 show as `\xfc`, so that two names never become one.
pub fn file_name(path: &Path) -> String {
    let chunks = path.file_name().unwrap_or_default().as_encoded_bytes().utf8_chunks();
    chunks.fold(String::new(), |mut name, chunk| {
        let _ = write!(name, "{}{}", chunk.valid(), chunk.invalid().escape_ascii());
        name
    })
}

/// `CF.h` for the file `Ann Lee_4711_assignsubmission_file_CF.h`.
fn name_as_uploaded(path: &Path) -> Option<String> {
    let name = file_name(path);
    let (_, uploaded) = name.split_once(MOODLE)?.1.split_once('_')?;
    (path.is_file() && !uploaded.trim_matches('.').is_empty()).then(|| uploaded.to_owned())
}

impl Student {
    pub fn open(&self, assignment: &'static Assignment) -> Result<Submission, Error> {
        // A Moodle download without folders renames each file. The code includes its headers by
        // their own names, so they get those back, in a folder that holds nobody else's.
        let renamed = private_folder("connect4-files-")?;
        let mut paths = vec![(renamed.path(), String::new())];
        for path in &self.paths {
            match name_as_uploaded(path).map(PathBuf::from) {
                Some(name) if is_worth_unpacking(&name) => {
                    fs::copy(path, renamed.path().join(name))?;
                }
                Some(name) => fs::write(renamed.path().join(name), "")?,
                None if path.is_dir() => paths.push((path, String::new())),
                None => paths.push((path, file_name(path))),
            }
        }
        let mut submission = Submission::open_as(assignment, paths.into_iter())?;
        submission.unpacked.push(renamed);
        Ok(submission)
    }

    pub fn seems_to_define(&self, assignment: &'static Assignment) -> Functions {
        let sources =
            self.open(assignment).map(|submission| submission.sources).unwrap_or_default();
        sources.into_iter().flat_map(|source| source.seems_to_define).collect()
    }
}

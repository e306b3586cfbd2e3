//! A file or folder of a download, with what its name says about it.

use std::fmt::Write;
use std::path::{Path, PathBuf};

/// A person or group that a platform knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Member {
    /// The platform's number, as a worksheet has it.
    pub id: String,
    pub name: String,
    /// The name that the platform expects for this member's file in a zip of feedback.
    pub feedback_entry: Option<String>,
}

/// A file or folder, under the name that the student gave it. A folder's may be empty.
#[derive(Clone, Debug)]
pub struct Upload {
    pub path: PathBuf,
    pub name: String,
}

#[derive(Default)]
pub struct Piece {
    /// The pieces of one owner make one submission.
    pub owner: String,
    pub member: Member,
    /// A platform's own note on a submission is none.
    pub upload: Option<Upload>,
    /// How the platform calls the attempt, and its place in time if we can read that. Only the
    /// latest attempt counts.
    pub attempt: (Option<u64>, String),
    /// Of the uploads of one attempt with the same name, the one with the highest counts.
    pub version: (u64, u64),
    /// Whether its `version` is only a guess.
    pub has_no_order: bool,
    pub is_late: bool,
}

/// Bytes that are no UTF-8 show as `\xfc`, so that two names never become one.
pub fn file_name(path: &Path) -> String {
    let chunks = path.file_name().unwrap_or_default().as_encoded_bytes().utf8_chunks();
    chunks.fold(String::new(), |mut name, chunk| {
        let _ = write!(name, "{}{}", chunk.valid(), chunk.invalid().escape_ascii());
        name
    })
}

impl Upload {
    pub fn new(path: &Path, name: &str) -> Self {
        // What is left of a name must not be `..`.
        let name = if name.trim_matches('.').is_empty() && !path.is_dir() { "file" } else { name };
        Self { path: path.to_owned(), name: name.to_owned() }
    }
}

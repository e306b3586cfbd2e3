//! Who handed in what, in a folder or a download.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::output::Output;
use super::student::{MOODLE, Student, file_name};
use crate::language::one_line;
use crate::running::process::private_folder;
use crate::running::submission::archive::{self, Allowance};
use crate::running::submission::refusal::Refusal;
use crate::running::submission::source::{has_ending, is_code, words_aside};
use crate::running::submission::{OTHER_ARCHIVES, is_litter, is_worth_unpacking};
use crate::running::{Assignment, Error, Functions};

const MOST_ENTRIES: usize = 500_000;
const MOST_MEGABYTES: u64 = 16 << 10;
/// ILIAS puts the submissions of a sheet into a folder with one of these names.
const ILIAS: [&str; 2] = ["Abgaben", "Submissions"];
/// How many folders and zips may wrap a class.
const MOST_WRAPPERS: usize = 4;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoClass { name: String },
    TwoSheets { first: String, second: String },
}

pub struct Roster {
    assignment: &'static Assignment,
    pub students: Vec<Student>,
    /// What lies beside the submissions and is none.
    pub ignored: Vec<String>,
    /// The folder that holds the submissions.
    pub folder: PathBuf,
    unpacked: Vec<TempDir>,
}

fn holds_code(folder: &Path) -> bool {
    let tree = WalkDir::new(folder).into_iter();
    let tree = tree.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name()));
    tree.flatten()
        .any(|entry| entry.depth() > 0 && (is_code(entry.path()) || archive::is_zip(entry.path())))
}

/// `Ann Lee_4711_assignsubmission_file` and `..._onlinetext` are one student's.
fn name_of(path: &Path, others: &[PathBuf]) -> String {
    let name = file_name(path);
    let is_shared = || {
        let has_its_stem =
            |other: &PathBuf| [other.file_name(), other.file_stem()].contains(&path.file_stem());
        others.iter().any(|other| other != path && has_its_stem(other))
    };
    match name.split_once(MOODLE) {
        Some((student, _)) => student.to_owned(),
        None if path.is_dir() || is_shared() => name,
        None => file_name(&path.with_extension("")),
    }
}

impl Roster {
    /// Downloads often wrap the class in a folder or two, as ILIAS does in `Sheet 3/Abgaben`.
    /// Those are looked through.
    pub fn open(assignment: &'static Assignment, path: &Path) -> Result<Self, Error> {
        Self::of(assignment, path)?.unwrapped(MOST_WRAPPERS)
    }

    /// Takes each part of a folder or zip for a submission.
    fn of(assignment: &'static Assignment, path: &Path) -> Result<Self, Error> {
        let name = || one_line(&path.display().to_string());
        let refuse = |why: &dyn std::fmt::Display| {
            Error::setup(Refusal::Unreadable { name: name(), cause: why.to_string() })
        };
        let mut folder = fs::canonicalize(path).map_err(|error| refuse(&error))?;
        let mut unpacked = Vec::new();
        if !folder.is_dir() {
            if !archive::is_zip(path) {
                return Err(Error::setup(Words::NoClass { name: name() }));
            }
            let (place, mut allowance) =
                (private_folder("connect4-class-")?, Allowance::new(MOST_ENTRIES, MOST_MEGABYTES));
            archive::unpack(&folder, place.path(), &mut allowance, is_worth_unpacking)
                .map_err(|fault| Error::setup(Refusal::BadZip { name: name(), fault }))?;
            folder = fs::canonicalize(&place)?;
            unpacked.push(place);
        }
        let (mut submissions, mut ignored) = (Vec::new(), Vec::new());
        for entry in WalkDir::new(&folder).min_depth(1).max_depth(1).sort_by_file_name() {
            let path = entry.map_err(|error| refuse(&error))?.into_path();
            let is_archive = archive::is_zip(&path) || has_ending(&path, &OTHER_ARCHIVES);
            if path.file_name().is_some_and(is_litter) {
                ignored.extend(holds_code(&path).then(|| one_line(&file_name(&path))));
            } else if Output::is_ours(&path) && !holds_code(&path) {
                // The results of an earlier run.
            } else if path.is_dir()
                || is_code(&path)
                || is_archive
                || file_name(&path).contains(MOODLE)
            {
                submissions.push(path);
            } else if !has_ending(&path, &["h"]) {
                ignored.push(one_line(&file_name(&path)));
            }
        }
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for path in &submissions {
            by_name.entry(name_of(path, &submissions)).or_default().push(path.clone());
        }
        let mut students: Vec<_> = by_name
            .into_iter()
            .map(|(name, paths)| Student { name: one_line(&name), paths })
            .collect();
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Ok(Self { assignment, students, ignored, folder, unpacked })
    }

    fn unwrapped(mut self, wrappers: usize) -> Result<Self, Error> {
        let is_ilias = |path: &Path| ILIAS.iter().any(|name| path.ends_with(name)) && path.is_dir();
        let paths = || self.students.iter().map(|student| &student.paths[0]);
        let sheets: Vec<_> =
            paths().filter(|path| ILIAS.iter().any(|name| path.join(name).is_dir())).collect();
        if let [first, second, ..] = sheets[..] {
            let [first, second] = [first, second].map(|path| one_line(&file_name(path)));
            return Err(Error::setup(Words::TwoSheets { first, second }));
        }
        let only = paths()
            .next()
            .filter(|path| self.students.len() == 1 && !file_name(path).contains(MOODLE));
        let wrapped = paths().find(|path| is_ilias(path)).or(only);
        let wrapped = wrapped
            .filter(|path| wrappers > 0 && !is_ilias(&self.folder) && !path.join(".git").exists());
        let Some(Ok(inner)) = wrapped.map(|path| Self::of(self.assignment, path)) else {
            return Ok(self);
        };
        let mut inner = inner.unwrapped(wrappers - 1)?;
        if !inner.is_a_class() {
            return Ok(self);
        }
        let beside = self.students.iter().filter(|student| Some(&student.paths[0]) != wrapped);
        inner.ignored.extend(beside.map(|student| student.name.clone()));
        inner.ignored.append(&mut self.ignored);
        inner.unpacked.append(&mut self.unpacked);
        Ok(inner)
    }

    /// Whether the parts are several students' work, and not those of one project. Unless the names
    /// tell, the sign is that two of them define the same function.
    pub fn is_a_class(&self) -> bool {
        let is_moodle = |student: &Student| file_name(&student.paths[0]).contains(MOODLE);
        if ILIAS.iter().any(|name| self.folder.ends_with(name))
            || self.students.iter().any(is_moodle)
        {
            return true;
        }
        // Beside the file of the usual name, other loose C files are that project's drafts.
        let usual = self.assignment.file.trim_end_matches(".c");
        let has_usual =
            self.students.iter().any(|student| student.name.eq_ignore_ascii_case(usual));
        let counts = |student: &&Student| {
            words_aside(&student.name) == 0 && !(has_usual && is_code(&student.paths[0]))
        };
        let mut seen = Functions::default();
        let students = self.students.iter().filter(counts);
        let mut defined = students.flat_map(|student| student.seems_to_define(self.assignment));
        defined.any(|function| !seen.insert(function))
    }
}

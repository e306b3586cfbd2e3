//! Who handed in what, in a folder or a download.

mod loose;
mod piece;
mod platforms;
mod student;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use walkdir::WalkDir;

use super::output::Output;
use crate::language::{Message, one_line};
use crate::running::submission::archive::{self, Allowance};
use crate::running::submission::kinds::{
    has_ending, is_archive, is_code, is_litter, is_other_archive, words_aside,
};
use crate::running::submission::refusal::Refusal;
use crate::running::{Assignment, Error, Functions, Scratch};
pub use piece::{Member, file_name};
use platforms::ILIAS_FOLDERS;
pub use platforms::Platform;
pub use student::Student;

const MOST_ENTRIES: usize = 500_000;
const MOST_MEGABYTES: u64 = 16 << 10;
/// How many folders and archives may wrap a class.
const MOST_WRAPPERS: usize = 4;
/// ILIAS puts the files of peer feedback beside the submissions.
const PEER_FEEDBACK: &str = "Feedback_files";

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoClass { name: String },
    TwoSheets { first: String, second: String },
    PartsOfOne { first: String, second: String },
    DownloadFrom { platform: String, submissions: usize },
    NoKnownLayout { submissions: usize },
    NotTaken { names: Vec<String> },
}

pub struct Roster {
    assignment: &'static Assignment,
    pub platform: Option<Platform>,
    pub students: Vec<Student>,
    /// The folder that holds the submissions.
    pub folder: PathBuf,
    /// The entries in it that are submissions or parts of one.
    pub entries: Vec<PathBuf>,
    /// Its files that no platform has named.
    loose_files: Vec<PathBuf>,
    /// What lies beside the submissions and is none.
    ignored: Vec<String>,
    unpacked: Vec<Scratch>,
}

fn holds_code(folder: &Path) -> bool {
    let tree = WalkDir::new(folder).into_iter();
    let tree = tree.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name()));
    let mut inside = tree.flatten().filter(|entry| entry.depth() > 0);
    // The results of an earlier run have copies of the students' code.
    let is_result = |path: &Path| {
        path.parent().is_some_and(|up| up.ends_with("code")) || path.ends_with("feedback.zip")
    };
    inside.any(|entry| {
        (is_code(entry.path()) || is_archive(entry.path()))
            && !(Output::is_ours(folder) && is_result(entry.path()))
    })
}

impl Roster {
    /// Downloads often wrap the class in a folder or two, as ILIAS does in `Sheet 3/Abgaben`.
    /// Those are looked through.
    pub fn open(assignment: &'static Assignment, path: &Path) -> Result<Self, Error> {
        Self::of(assignment, path)?.unwrapped(MOST_WRAPPERS)
    }

    /// Takes each part of a folder or archive for a submission, or for a piece of one.
    fn of(assignment: &'static Assignment, path: &Path) -> Result<Self, Error> {
        let name = || one_line(&path.display().to_string());
        let refuse = |why: &dyn std::fmt::Display| {
            Error::setup(Refusal::Unreadable { name: name(), cause: why.to_string() })
        };
        let mut folder = fs::canonicalize(path).map_err(|error| refuse(&error))?;
        let mut unpacked = Vec::new();
        if !folder.is_dir() {
            if !is_archive(path) {
                return Err(Error::setup(Words::NoClass { name: name() }));
            }
            let (place, mut allowance) =
                (Scratch::new()?, Allowance::new(MOST_ENTRIES, MOST_MEGABYTES));
            archive::unpack(&folder, path, place.path(), &mut allowance)
                .map_err(|fault| Error::setup(Refusal::BadArchive { name: name(), fault }))?;
            place.path().clone_into(&mut folder);
            unpacked.push(place);
        }
        let (mut all, mut ignored) = (Vec::new(), Vec::new());
        for entry in WalkDir::new(&folder).min_depth(1).max_depth(1).sort_by_file_name() {
            let path = match entry {
                Ok(entry) => entry.into_path(),
                // One student's folder that cannot be read costs only that mark.
                Err(error) if error.depth() > 0 => continue,
                Err(error) => return Err(refuse(&error)),
            };
            if path.file_name().is_some_and(is_litter) {
                ignored.extend(holds_code(&path).then(|| one_line(&file_name(&path))));
            } else if !path.ends_with(PEER_FEEDBACK)
                && (!Output::is_ours(&path) || holds_code(&path))
            {
                all.push(path);
            }
        }
        let (platform, claims) = platforms::recognise(&folder, &all)?.unzip();
        let claims = claims.unwrap_or_default();
        let is_work = |path: &PathBuf| {
            path.is_dir() || is_code(path) || is_archive(path) || is_other_archive(path)
        };
        let rest: Vec<_> = all.into_iter().filter(|path| !claims.contains_key(path)).collect();
        let works: Vec<_> = rest.iter().filter(|path| is_work(path)).cloned().collect();
        let entries = claims.keys().chain(&works).cloned().collect();

        // A late hand-in that was put beside a download is never a piece of somebody in it.
        let mut by_owner = BTreeMap::<_, Vec<_>>::new();
        let named = claims.into_values().flatten().map(|piece| (false, piece));
        let unnamed = works.iter().flat_map(|path| loose::pieces(assignment, path, &works));
        for (is_loose, piece) in named.chain(unnamed.map(|piece| (true, piece))) {
            by_owner
                .entry((piece.owner.to_lowercase(), piece.owner.clone(), is_loose))
                .or_default()
                .push(piece);
        }
        let mut students: Vec<_> = by_owner.into_values().map(Student::of).collect();
        let is_used = |path: &Path| {
            students.iter().flat_map(|one| &one.uploads).any(|upload| upload.path == path)
        };
        let unused = rest.iter().filter(|path| !is_work(path) && !is_used(path));
        let unused = unused.filter(|path| !has_ending(path, &["h"]) || assignment.is_header(path));
        ignored.extend(unused.map(|path| one_line(&file_name(path))));
        match platform {
            Some(Platform::Moodle) => find_old_teams(&mut students),
            Some(Platform::StudIp) => find_shared_files(&mut students),
            _ => {}
        }
        let loose_files = rest.into_iter().filter(|path| path.is_file()).collect();
        Ok(Self { assignment, platform, students, folder, entries, loose_files, ignored, unpacked })
    }

    fn unwrapped(mut self, wrappers: usize) -> Result<Self, Error> {
        if self.platform.is_some() || wrappers == 0 {
            return Ok(self);
        }
        let is_ilias =
            |path: &Path| ILIAS_FOLDERS.iter().any(|name| path.ends_with(name)) && path.is_dir();
        let is_a_sheet =
            |path: &&PathBuf| ILIAS_FOLDERS.iter().any(|name| path.join(name).is_dir());
        if let [first, second, ..] = self.entries.iter().filter(is_a_sheet).collect::<Vec<_>>()[..]
        {
            let [first, second] = [first, second].map(|path| one_line(&file_name(path)));
            return Err(Error::setup(Words::TwoSheets { first, second }));
        }
        let only = self.entries.first().filter(|_| self.entries.len() == 1);
        let wrapped = self.entries.iter().find(|path| is_ilias(path)).or(only);
        let may_wrap = |path: &&PathBuf| {
            !is_ilias(&self.folder)
                && !path.join(".git").exists()
                && (path.is_dir() || is_archive(path))
        };
        let Some(wrapped) = wrapped.filter(may_wrap) else { return Ok(self) };
        // If it cannot be opened, that is reported when it is marked as a submission.
        let Ok(inner) = Self::of(self.assignment, wrapped) else { return Ok(self) };
        let mut inner = inner.unwrapped(wrappers - 1)?;
        if !inner.is_a_class() {
            return Ok(self);
        }
        let beside = self.entries.iter().filter(|&entry| entry != wrapped);
        inner.ignored.extend(beside.map(|entry| one_line(&file_name(entry))));
        inner.ignored.append(&mut self.ignored);
        inner.unpacked.append(&mut self.unpacked);
        Ok(inner)
    }

    /// Whether the parts are several students' work, and not those of one project. Unless the names
    /// tell, the sign is that two of them define the same function.
    pub fn is_a_class(&self) -> bool {
        if self.platform.is_some() || ILIAS_FOLDERS.iter().any(|name| self.folder.ends_with(name)) {
            return true;
        }
        // Beside the file of the usual name, other loose C files are that project's drafts.
        let is_usual = |path: &PathBuf| file_name(path).eq_ignore_ascii_case(self.assignment.file);
        let has_usual = self.loose_files.iter().any(is_usual);
        let counts = |student: &&Student| {
            words_aside(&student.name) == 0 && !(has_usual && is_code(&student.uploads[0].path))
        };
        let (students, mut seen) = (self.students.iter().filter(counts), Functions::default());
        let mut defined = students.flat_map(|student| student.seems_to_define(self.assignment));
        defined.any(|function| !seen.insert(function))
    }

    /// What to tell the teacher about how the class was read. It fails where marking each loose
    /// file by itself would split a student's work.
    pub fn account(&self) -> Result<Vec<Message>, Error> {
        if let Some([first, second]) = loose::parts_of_one(self.assignment, &self.loose_files) {
            return Err(Error::setup(Words::PartsOfOne { first, second }));
        }
        let submissions = self.students.len();
        let layout = match self.platform {
            Some(platform) => Words::DownloadFrom { platform: platform.to_string(), submissions },
            None => Words::NoKnownLayout { submissions },
        };
        let ignored =
            (!self.ignored.is_empty()).then(|| Words::NotTaken { names: self.ignored.clone() });
        Ok([layout].iter().chain(&ignored).map(Message::of).collect())
    }
}

/// Before version 4.1, Moodle gives each member of a team a folder `Team-Full Name`.
fn find_old_teams(students: &mut [Student]) {
    let team = |student: &Student| Some(student.name.split_once('-')?.0.to_owned());
    if students.iter().all(|student| team(student).is_some()) {
        for student in students {
            student.team = team(student);
        }
    }
}

/// Files of the same name overwrite each other in some of Stud.IP's downloads, but all are in its list.
fn find_shared_files(students: &mut [Student]) {
    let mut owners = BTreeMap::<_, Vec<_>>::new();
    for (index, student) in students.iter().enumerate() {
        student
            .uploads
            .iter()
            .for_each(|upload| owners.entry(upload.path.clone()).or_default().push(index));
    }
    for (file, indices) in owners.into_iter().filter(|(_, indices)| indices.len() > 1) {
        for index in indices {
            students[index].shares(&file);
        }
    }
}

//! A student's files, found in whatever was handed in.

pub mod archive;
pub mod refusal;
pub mod source;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::process::private_folder;
use super::{Assignment, Error, digest};
use crate::language::printable;
use archive::Allowance;
use refusal::{Refusal, ZipFault};
use source::{Source, has_ending, is_code, words_aside};

const MOST_UNPACKED_MEGABYTES: u64 = 64;
const MOST_NESTING: usize = 3;
const MOST_FILES: usize = 20_000;
const MOST_SOURCES: usize = 100;
const INCLUDED: [&str; 3] = ["h", "inc", "def"];
pub const OTHER_ARCHIVES: [&str; 7] = ["tar", "gz", "tgz", "xz", "bz2", "rar", "7z"];

pub struct Submission {
    pub(crate) assignment: &'static Assignment,
    /// The likeliest first.
    pub(crate) sources: Vec<Source>,
    /// The files that code includes, wherever they lie.
    pub(crate) headers: Vec<PathBuf>,
    /// The folders that the files lie in, and how to show their names.
    pub(crate) roots: Vec<(PathBuf, String)>,
    /// What could not be opened.
    pub(crate) unread: Vec<Refusal>,
    /// The files and folders that the student's code may read.
    own: Vec<PathBuf>,
    /// More of them, which a loose file includes.
    followed: Vec<PathBuf>,
    pub(crate) unpacked: Vec<TempDir>,
    allowance: Allowance,
}

/// What tools leave in a folder: `.git`, macOS's companion files, and a build system's test programs.
pub fn is_litter(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "CMakeFiles"
}

pub fn is_worth_unpacking(path: &Path) -> bool {
    let is_text = is_code(path) || has_ending(path, &INCLUDED);
    (is_text || archive::is_zip(path)) && !path.iter().any(is_litter)
}

/// Paths that cover all of a folder but `.git`, where the address of a clone may hold a token.
fn without_repositories(path: &Path) -> Vec<PathBuf> {
    let mut all = WalkDir::new(path).into_iter().flatten().take(MOST_FILES);
    if !all.any(|entry| entry.file_name() == ".git") {
        return vec![path.to_owned()];
    }
    let parts =
        WalkDir::new(path).min_depth(1).max_depth(1).sort_by_file_name().into_iter().flatten();
    let parts = parts.filter(|part| part.file_name() != ".git" && !part.path_is_symlink());
    parts.flat_map(|part| without_repositories(part.path())).collect()
}

impl Submission {
    /// Takes files, folders and zips.
    pub fn open(assignment: &'static Assignment, paths: &[PathBuf]) -> Result<Self, Error> {
        let named = paths.iter().map(|path| (path.as_path(), path.display().to_string()));
        let mut this = Self::open_as(assignment, named)?;
        for path in paths.iter().filter(|path| is_code(path)).flat_map(fs::canonicalize) {
            this.add_included(&path, &path.with_file_name(""));
        }
        Ok(this)
    }

    /// Adds the files in `folder` that a loose file includes. In a class they might be a classmate's.
    fn add_included(&mut self, file: &Path, folder: &Path) {
        let text = source::read(file, "").unwrap_or_default();
        for path in source::included(file, &text) {
            let is_inside = path.strip_prefix(folder).is_ok_and(|rest| !rest.iter().any(is_litter));
            if is_inside && path.is_file() && !self.followed.contains(&path) {
                self.followed.push(path.clone());
                self.add_included(&path, folder);
            }
        }
    }

    /// Whether any of it came out of an archive.
    pub fn has_archive(&self) -> bool {
        !self.unpacked.is_empty()
    }

    /// The same, with the name to show for each path. An empty one leaves a folder's name out.
    pub(crate) fn open_as<'a>(
        assignment: &'static Assignment,
        paths: impl Iterator<Item = (&'a Path, String)>,
    ) -> Result<Self, Error> {
        let mut this = Self {
            assignment,
            sources: Vec::new(),
            headers: Vec::new(),
            followed: Vec::new(),
            roots: Vec::new(),
            unread: Vec::new(),
            own: Vec::new(),
            unpacked: Vec::new(),
            allowance: Allowance::new(MOST_FILES, MOST_UNPACKED_MEGABYTES),
        };
        for (path, name) in paths {
            let real = fs::canonicalize(path).map_err(|error| refusal(&name, &error))?;
            if real.is_dir() {
                this.add_folder(&real, &name, 0)?;
            } else if archive::is_zip(path) {
                this.add_zip(&real, &name, 1)?;
            } else {
                let folder = real.with_file_name("");
                this.roots.push((
                    folder.clone(),
                    name[..name.rfind('/').map_or(0, |at| at + 1)].to_owned(),
                ));
                // The other C files beside it may be other students'.
                let beside = fs::read_dir(&folder).into_iter().flatten().flatten();
                let beside =
                    beside.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
                let mut headers: Vec<_> = beside.map(|entry| entry.path()).collect();
                headers.retain(|path| has_ending(path, &["h"]));
                this.own.extend(headers.iter().chain([&real]).cloned());
                this.headers.extend(headers);
                if !has_ending(path, &["h"]) {
                    this.sources.push(Source::read(assignment, real, name));
                }
            }
        }
        this.sources.sort_by_cached_key(Source::rank);
        // A longer path must be replaced before one that it starts with.
        this.roots.sort_by_key(|(path, _)| std::cmp::Reverse(path.as_os_str().len()));
        if this.sources.is_empty() {
            return Err(Error::no_code(this.unread.first().unwrap_or(&Refusal::NoCFile)));
        }
        Ok(this)
    }

    fn add_zip(&mut self, zip: &Path, name: &str, nesting: usize) -> Result<(), Error> {
        let folder = private_folder("connect4-zip-")?;
        let unpacked = if fs::metadata(zip).is_ok_and(|zip| zip.len() > archive::MOST_BYTES_EACH) {
            Err(ZipFault::ZipTooLarge { megabytes: archive::MOST_BYTES_EACH >> 20 })
        } else if nesting > MOST_NESTING {
            Err(ZipFault::ZipTooDeep { most: MOST_NESTING })
        } else {
            archive::unpack(zip, folder.path(), &mut self.allowance, is_worth_unpacking)
        };
        match unpacked {
            Ok(()) => self.add_folder(&fs::canonicalize(&folder)?, name, nesting)?,
            Err(fault) => self.unread.push(Refusal::BadZip { name: name.to_owned(), fault }),
        }
        self.unpacked.push(folder);
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, name: &str, nesting: usize) -> Result<(), Error> {
        let prefix = if name.is_empty() {
            String::new()
        } else {
            format!("{}/", name.trim_end_matches('/'))
        };
        self.roots.push((folder.join(""), prefix.clone()));
        self.own.extend(without_repositories(folder));
        // Links are not followed: one could lead to a file that is not the student's.
        let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for (count, entry) in
            entries.filter_entry(|entry| !is_litter(entry.file_name())).enumerate()
        {
            if count == MOST_FILES || self.sources.len() > MOST_SOURCES {
                let (files, sources) = (MOST_FILES, MOST_SOURCES);
                return Err(Error::no_code(Refusal::TooManyFiles { files, sources }));
            }
            let entry = match entry {
                Ok(entry) if entry.file_type().is_file() => entry,
                Ok(_) => continue,
                Err(error) => return Err(refusal(name, &error)),
            };
            let path = entry.path();
            let name = format!("{prefix}{}", path.strip_prefix(folder).unwrap_or(path).display());
            if is_code(path) {
                self.sources.push(Source::read(self.assignment, path.to_owned(), name));
            } else if archive::is_zip(path) {
                self.add_zip(path, &name, nesting + 1)?;
            } else if has_ending(path, &OTHER_ARCHIVES) {
                self.unread.push(Refusal::OtherArchive { name });
            } else if has_ending(path, &["h"]) {
                self.headers.push(path.to_owned());
            }
        }
        Ok(())
    }

    /// How many files seem to define the same functions, without being named as backups. More than
    /// one may mean that this is several students' work.
    pub(crate) fn solution_count(&self) -> usize {
        let meant = self.sources.iter().filter(|source| words_aside(&source.name) == 0);
        let defined = meant.map(|source| &source.seems_to_define).filter(|some| !some.is_empty());
        let first = defined.clone().next().cloned().unwrap_or_default();
        defined.filter(|other| !other.is_disjoint(&first)).count()
    }

    pub(crate) fn readable(&self) -> impl Iterator<Item = &Path> {
        self.own.iter().chain(&self.followed).map(PathBuf::as_path)
    }

    pub(crate) fn header_folders(&self) -> Vec<&Path> {
        let mut folders = Vec::new();
        for folder in self.headers.iter().filter_map(|header| header.parent()) {
            if !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        folders
    }

    /// Changes with any file that could change a verdict.
    pub(crate) fn fingerprint(&self) -> String {
        let mut files: Vec<_> = self.sources.iter().map(|source| source.path.clone()).collect();
        for root in &self.own {
            let tree = WalkDir::new(root).into_iter();
            let tree =
                tree.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name()));
            let tree = tree.flatten().filter(|entry| entry.file_type().is_file());
            files.extend(
                tree.map(walkdir::DirEntry::into_path).filter(|path| has_ending(path, &INCLUDED)),
            );
        }
        let one = |path: &PathBuf| {
            let mut contents = Vec::new();
            // If it cannot be read, the check will say so.
            let _ = fs::File::open(path)
                .and_then(|file| file.take(archive::MOST_BYTES_EACH).read_to_end(&mut contents));
            digest(&[self.show(&path.to_string_lossy()).as_bytes(), &contents])
        };
        let unread = self.unread.iter().map(|refusal| format!("{refusal:?}"));
        let mut digests: Vec<_> = files.iter().map(one).chain(unread).collect();
        digests.sort();
        digest(&[digests.concat().as_bytes()])
    }

    /// Text that names the student's files, with the names that the user knows.
    pub(crate) fn show(&self, text: &str) -> String {
        let rename = |text: String, (path, name): &(PathBuf, String)| {
            text.replace(&*path.to_string_lossy(), name)
        };
        // A file that lies in the root folder must not make every slash disappear.
        let roots = self.roots.iter().filter(|(path, _)| path.parent().is_some());
        printable(&roots.fold(text.to_owned(), rename))
    }
}

fn refusal(name: &str, error: &dyn std::error::Error) -> Error {
    Error::no_code(Refusal::Unreadable { name: name.to_owned(), cause: error.to_string() })
}

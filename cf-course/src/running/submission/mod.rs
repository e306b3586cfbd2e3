//! A student's files, found in whatever was handed in.

pub mod archive;
pub mod kinds;
pub mod refusal;
pub mod source;

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Assignment, Error, Scratch};
use crate::language::printable;
use archive::Allowance;
use kinds::{
    has_ending, is_archive, is_build_folder, is_code, is_litter, is_other_archive, words_aside,
};
use refusal::{ArchiveFault, Refusal};
use source::Source;

const MOST_UNPACKED_MEGABYTES: u64 = 64;
const MOST_NESTING: usize = 3;
const MOST_FILES: usize = 20_000;
const MOST_SOURCES: usize = 100;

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
    pub(crate) unpacked: Vec<Scratch>,
    allowance: Allowance,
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

fn unreadable(name: &str, cause: &dyn std::fmt::Display) -> Refusal {
    Refusal::Unreadable { name: name.to_owned(), cause: cause.to_string() }
}

impl Submission {
    /// Takes files, folders and archives.
    pub fn open(assignment: &'static Assignment, paths: &[PathBuf]) -> Result<Self, Error> {
        Self::open_as(
            assignment,
            paths.iter().map(|path| (path.as_path(), path.display().to_string())),
        )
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
            roots: Vec::new(),
            unread: Vec::new(),
            own: Vec::new(),
            unpacked: Vec::new(),
            allowance: Allowance::new(MOST_FILES, MOST_UNPACKED_MEGABYTES),
        };
        for (path, name) in paths {
            match fs::canonicalize(path) {
                Ok(real) if real.is_dir() => this.add_folder(&real, &name, 0)?,
                Ok(real) if is_archive(Path::new(&name)) => this.add_archive(&real, &name, 1)?,
                Ok(real) => this.add_loose_file(real, name),
                // A grader that is told the file's name must still give 0 to a student who lacks it.
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                    return Err(Error::no_code(unreadable(&name, &error)));
                }
                Err(error) => return Err(unreadable(&name, &error).into()),
            }
        }
        this.sources.sort_by_cached_key(|source| source.rank(assignment));
        // A longer path must be replaced before one that it starts with.
        this.roots.sort_by_key(|(path, _)| std::cmp::Reverse(path.as_os_str().len()));

        // What we cannot read may hold the solution or a part of it. An archive of another kind is
        // usually a second copy, if the functions are there without it.
        let has_solution = this.sources.iter().any(|source| !source.seems_to_define.is_empty());
        let meant = this.sources.iter().filter(|source| words_aside(&source.name) == 0);
        let mut problems =
            this.unread.iter().chain(meant.filter_map(|source| source.problem.as_ref()));
        let matters = |refusal: &&Refusal| {
            refusal.is_ours() && !(has_solution && matches!(refusal, Refusal::OtherArchive { .. }))
        };
        match problems.find(matters) {
            Some(refusal) => Err(refusal.clone().into()),
            None if this.sources.is_empty() => {
                Err(this.unread.pop().unwrap_or(Refusal::NoCFile).into())
            }
            None => Ok(this),
        }
    }

    fn add_loose_file(&mut self, file: PathBuf, name: String) {
        let folder = file.with_file_name("");
        self.roots
            .push((folder.clone(), name[..name.rfind('/').map_or(0, |at| at + 1)].to_owned()));
        let beside = fs::read_dir(&folder).into_iter().flatten().flatten();
        let beside = beside.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let mut headers: Vec<_> = beside.map(|entry| entry.path()).collect();
        headers.retain(|path| has_ending(path, &["h"]));
        self.own.extend(headers.iter().chain([&file]).cloned());
        self.own.extend(source::included_within(&file, &folder, &|_| true));
        self.headers.extend(headers);
        if !has_ending(&file, &["h"]) {
            self.sources.push(Source::read(self.assignment, file, name));
        }
    }

    fn add_archive(&mut self, file: &Path, name: &str, nesting: usize) -> Result<(), Error> {
        let folder = Scratch::new()?;
        let unpacked = if fs::metadata(file).is_ok_and(|file| file.len() > archive::MOST_BYTES_EACH)
        {
            Err(ArchiveFault::ArchiveTooLarge { megabytes: archive::MOST_BYTES_EACH >> 20 })
        } else if nesting > MOST_NESTING {
            Err(ArchiveFault::NestedTooDeep { most: MOST_NESTING })
        } else {
            archive::unpack(file, Path::new(name), folder.path(), &mut self.allowance)
        };
        match unpacked {
            Ok(()) => self.add_folder(folder.path(), name, nesting)?,
            Err(fault) => self.unread.push(Refusal::BadArchive { name: name.to_owned(), fault }),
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
        let shown = |path: &Path| {
            format!("{prefix}{}", path.strip_prefix(folder).unwrap_or(path).display())
        };
        self.roots.push((folder.join(""), prefix.clone()));
        self.own.extend(without_repositories(folder));
        // Links are not followed: one could lead to a file that is not the student's.
        let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for (count, entry) in
            entries.filter_entry(|entry| !is_litter(entry.file_name())).enumerate()
        {
            if count == MOST_FILES || self.sources.len() > MOST_SOURCES {
                return Err(
                    Refusal::TooManyFiles { files: MOST_FILES, sources: MOST_SOURCES }.into()
                );
            }
            let path = match entry {
                Ok(entry) if entry.file_type().is_file() => entry.into_path(),
                Ok(_) => continue,
                // A build in a container leaves such a folder behind.
                Err(error) if error.depth() > 0 && error.path().is_some_and(is_build_folder) => {
                    continue;
                }
                Err(error) => {
                    let name = shown(error.path().unwrap_or(folder));
                    let name = if name.is_empty() { "." } else { &name };
                    return Err(unreadable(
                        name,
                        &error.into_io_error().map_or(String::new(), |io| io.to_string()),
                    )
                    .into());
                }
            };
            let name = shown(&path);
            if is_code(&path) {
                self.sources.push(Source::read(self.assignment, path, name));
            } else if is_archive(&path) {
                self.add_archive(&path, &name, nesting + 1)?;
            } else if is_other_archive(&path) {
                self.unread.push(Refusal::OtherArchive { name });
            } else if has_ending(&path, &["h"]) {
                self.unread
                    .extend(fs::File::open(&path).err().map(|error| unreadable(&name, &error)));
                self.headers.push(path);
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
        self.own.iter().map(PathBuf::as_path)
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

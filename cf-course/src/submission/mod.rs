//! A student's files, found in whatever was handed in.

pub mod archive;
pub mod source;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::output::digest;
use crate::{Error, printable};
use archive::Allowance;
use source::{Source, has_ending, is_code, words_aside};

const ALLOWANCE: Allowance =
    Allowance { entries: 20_000, bytes: 64 << 20, stated: "20,000 entries, and 64 MB of code" };
const MOST_NESTING: usize = 3;
const MOST_FILES: usize = 20_000;
const MOST_SOURCES: usize = 100;
const INCLUDED: [&str; 3] = ["h", "inc", "def"];
pub const OTHER_ARCHIVES: [&str; 7] = ["tar", "gz", "tgz", "xz", "bz2", "rar", "7z"];

pub struct Submission {
    /// The likeliest first.
    pub(crate) sources: Vec<Source>,
    pub(crate) header_folders: Vec<PathBuf>,
    /// The folders that the files lie in, and how to show their names.
    pub(crate) roots: Vec<(PathBuf, String)>,
    /// What could not be opened, each in a line.
    pub(crate) unread: Vec<String>,
    /// The files and folders that the student's code may read.
    own: Vec<PathBuf>,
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
    pub fn open(paths: &[PathBuf]) -> Result<Self, Error> {
        Self::open_as(paths.iter().map(|path| (path.as_path(), path.display().to_string())))
    }

    /// The same, with the name to show for each path. An empty one leaves a folder's name out.
    pub(crate) fn open_as<'a>(
        paths: impl Iterator<Item = (&'a Path, String)>,
    ) -> Result<Self, Error> {
        let mut this = Self {
            sources: Vec::new(),
            header_folders: Vec::new(),
            roots: Vec::new(),
            unread: Vec::new(),
            own: Vec::new(),
            unpacked: Vec::new(),
            allowance: ALLOWANCE,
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
                this.own.extend(
                    beside.map(|entry| entry.path()).filter(|path| has_ending(path, &["h"])),
                );
                this.own.push(real.clone());
                this.header_folders.push(folder);
                if !has_ending(path, &["h"]) {
                    this.sources.push(Source::read(real, name));
                }
            }
        }
        this.sources.sort_by_cached_key(Source::rank);
        // A longer path must be replaced before one that it starts with.
        this.roots.sort_by_key(|(path, _)| std::cmp::Reverse(path.as_os_str().len()));
        if this.sources.is_empty() {
            let cause = this.unread.first().map_or("there is no C file", String::as_str);
            return Err(Error::NoCode(printable(cause)));
        }
        Ok(this)
    }

    fn add_zip(&mut self, zip: &Path, name: &str, nesting: usize) -> Result<(), Error> {
        let folder = crate::process::private_folder("connect4-zip-")?;
        let unpacked = if fs::metadata(zip).is_ok_and(|zip| zip.len() > archive::MOST_BYTES_EACH) {
            Err(format!("the zip file is larger than {} MB", archive::MOST_BYTES_EACH >> 20))
        } else if nesting > MOST_NESTING {
            Err(format!(
                "zip files may lie {MOST_NESTING} deep inside each other, and this is deeper"
            ))
        } else {
            archive::unpack(zip, folder.path(), &mut self.allowance, is_worth_unpacking)
        };
        match unpacked {
            Ok(()) => self.add_folder(&fs::canonicalize(&folder)?, name, nesting)?,
            Err(cause) => self.unread.push(format!("{name}: {cause}")),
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
                let limits = format!(
                    "a submission may have {MOST_FILES} files, {MOST_SOURCES} of them C files"
                );
                return Err(Error::NoCode(format!("there are too many files: {limits}")));
            }
            let entry = match entry {
                Ok(entry) if entry.file_type().is_file() => entry,
                Ok(_) => continue,
                Err(error) => return Err(refusal(name, &error)),
            };
            let path = entry.path();
            let name = format!("{prefix}{}", path.strip_prefix(folder).unwrap_or(path).display());
            if is_code(path) {
                self.sources.push(Source::read(path.to_owned(), name));
            } else if archive::is_zip(path) {
                self.add_zip(path, &name, nesting + 1)?;
            } else if has_ending(path, &OTHER_ARCHIVES) {
                self.unread.push(format!("{name}: of archives, only .zip is read"));
            } else if has_ending(path, &["h"])
                && !self.header_folders.contains(&path.with_file_name(""))
            {
                self.header_folders.push(path.with_file_name(""));
            }
        }
        Ok(())
    }

    /// How many files seem to define the same functions, without being named as backups. More than
    /// one may mean that this is several students' work.
    pub(crate) fn solution_count(&self) -> usize {
        let meant = self.sources.iter().filter(|source| words_aside(&source.name) == 0);
        let defined = meant.map(|source| source.seems_to_define).filter(|some| !some.is_empty());
        let first = defined.clone().next().unwrap_or_default();
        defined.filter(|other| other.intersects(first)).count()
    }

    pub(crate) fn readable(&self) -> impl Iterator<Item = &Path> {
        self.own.iter().map(PathBuf::as_path)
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
        let mut digests: Vec<_> = files.iter().map(one).chain(self.unread.clone()).collect();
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
    Error::NoCode(printable(&format!("{name}: {error}")))
}

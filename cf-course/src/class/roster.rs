//! Who handed in what, in a folder or a download.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::output::Output;
use crate::submission::archive::{self, Allowance};
use crate::submission::source::{has_ending, is_code};
use crate::submission::{OTHER_ARCHIVES, is_litter, is_worth_unpacking};
use crate::{Error, Submission, one_line};

const ALLOWANCE: Allowance = Allowance {
    entries: 500_000,
    bytes: 16 << 30,
    stated: "500,000 entries, and 16 GB of code and zips",
};
/// In Moodle's downloads, this follows the student's name and number.
const MOODLE: &str = "_assignsubmission_";

pub struct Student {
    pub name: String,
    pub paths: Vec<PathBuf>,
}

impl Student {
    pub fn open(&self) -> Result<Submission, Error> {
        let shown = |path: &Path| if path.is_dir() { String::new() } else { file_name(path) };
        Submission::open_as(self.paths.iter().map(|path| (path.as_path(), shown(path))))
    }
}

pub struct Roster {
    pub students: Vec<Student>,
    /// Files beside the submissions that are none.
    pub ignored: Vec<String>,
    /// The folder that holds the submissions.
    pub folder: PathBuf,
    _unpacked: TempDir,
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The submissions directly in a folder, and its other files.
fn entries(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Error> {
    let all =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Error>>()?;
    let mut all: Vec<_> = all
        .into_iter()
        .filter(|path| !path.file_name().is_some_and(is_litter) && !Output::is_ours(path))
        .collect();
    all.sort();
    Ok(all.into_iter().partition(|path| {
        let is_archive = archive::is_zip(path) || has_ending(path, &OTHER_ARCHIVES);
        path.is_dir() || is_code(path) || is_archive || file_name(path).contains(MOODLE)
    }))
}

/// Whether a folder is plainly one student's work.
pub fn is_one_project(folder: &Path) -> bool {
    let has_the_usual_file =
        ["CF.c", "cf.c", "Cf.c", "src/CF.c"].iter().any(|name| folder.join(name).exists());
    has_the_usual_file || file_name(folder).contains(MOODLE)
}

/// Downloads often wrap the submissions in a folder or two, as ILIAS does in `Sheet 3/Abgaben`.
fn unwrapped(folder: &Path) -> Result<Option<PathBuf>, Error> {
    match &entries(folder)?.0[..] {
        [only]
            if only.is_dir()
                && !only.is_symlink()
                && !is_one_project(only)
                && !only.join(".git").exists() =>
        {
            unwrapped(only)
        }
        [only]
            if only.is_dir()
                && ["Abgaben", "Submissions"].contains(&file_name(folder).as_str()) =>
        {
            Ok(Some(folder.to_owned()))
        }
        [] | [_] => Ok(None),
        _ => Ok(Some(folder.to_owned())),
    }
}

/// `Ann Lee_4711_assignsubmission_file` and `..._onlinetext` are one student's.
fn name_of(path: &Path, others: &[PathBuf]) -> String {
    let name = file_name(path);
    let stem = path.file_stem().filter(|_| !path.is_dir()).map(|stem| stem.to_string_lossy());
    let is_shared = |stem: &str| {
        others.iter().any(|other| {
            other != path && (file_name(other) == stem || other.file_stem() == path.file_stem())
        })
    };
    match (name.split_once(MOODLE), stem) {
        (Some((student, _)), _) => student.to_owned(),
        (None, Some(stem)) if !is_shared(&stem) => stem.into_owned(),
        _ => name,
    }
}

impl Roster {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let refuse = |why: &dyn std::fmt::Display| {
            Error::Setup(one_line(&format!("{}: {why}", path.display())))
        };
        let unpacked = crate::process::private_folder("connect4-class-")?;
        let mut root = fs::canonicalize(path).map_err(|error| refuse(&error))?;
        if !root.is_dir() {
            if !archive::is_zip(path) {
                return Err(refuse(
                    &"this is no folder and no .zip file; `connect4 check` takes a single file",
                ));
            }
            archive::unpack(&root, unpacked.path(), &mut { ALLOWANCE }, is_worth_unpacking)
                .map_err(|why| refuse(&why))?;
            root = fs::canonicalize(&unpacked)?;
        }
        let folder = unwrapped(&root)?.unwrap_or(root);
        let (submissions, others) = entries(&folder)?;
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for path in &submissions {
            by_name.entry(name_of(path, &submissions)).or_default().push(path.clone());
        }
        let mut students: Vec<_> = by_name
            .into_iter()
            .map(|(name, paths)| Student { name: one_line(&name), paths })
            .collect();
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        let ignored = others.iter().map(|path| one_line(&file_name(path))).collect();
        Ok(Self { students, ignored, folder, _unpacked: unpacked })
    }
}

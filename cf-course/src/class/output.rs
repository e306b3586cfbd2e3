//! A folder of results, in which only our own files are ever replaced.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;

use crate::language::{Message, one_line};
use crate::running::{Error, digest};

const OWN_FOLDER: &str = ".connect4";

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    CannotWrite { folder: &'a str, cause: String },
    FolderInUse { folder: &'a str },
    LeftAlone { file: &'a str, instead: &'a str },
}

pub struct Output {
    folder: PathBuf,
    /// A line with the digest of the name and the contents of each file that was ever written here.
    /// A file that is not among them is somebody else's, or was edited.
    ledger: Mutex<(File, HashSet<String>)>,
    /// The files of this run, each with the name that it got.
    written: Mutex<Vec<(String, String)>>,
}

impl Output {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let name = &folder.display().to_string();
        let refuse = |error: io::Error| {
            Error::setup(Words::CannotWrite { folder: name, cause: error.to_string() })
        };
        fs::create_dir_all(folder.join(OWN_FOLDER)).map_err(refuse)?;
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(folder.join(OWN_FOLDER).join("written"));
        let (mut file, mut lines) = (file.map_err(refuse)?, String::new());
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::setup(Words::FolderInUse { folder: name }));
        }
        file.read_to_string(&mut lines).map_err(refuse)?;
        let ledger = Mutex::new((file, lines.lines().map(str::to_owned).collect()));
        Ok(Self { folder: fs::canonicalize(folder)?, ledger, written: Mutex::default() })
    }

    pub fn is_ours(folder: &Path) -> bool {
        folder.join(OWN_FOLDER).is_dir()
    }

    /// Writes `STEM.ENDING`, or where that is not ours to replace `STEM.new.ENDING`, and so on.
    /// Returns the name that it got.
    pub fn write(&self, stem: &str, ending: &str, contents: &[u8]) -> io::Result<String> {
        let (ledger, written) = &mut *self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = |name: &str, contents: &[u8]| digest(&[name.as_bytes(), contents]);
        let is_free = |name: &String| match fs::symlink_metadata(self.folder.join(name)) {
            Ok(found) if found.is_file() => fs::read(self.folder.join(name))
                .is_ok_and(|old| written.contains(&entry(name, &old))),
            found => found.is_err(),
        };
        let wanted = format!("{stem}.{ending}");
        let others = (1..u32::MAX).map(|n| {
            if n == 1 { format!("{stem}.new.{ending}") } else { format!("{stem}.new{n}.{ending}") }
        });
        let name = [wanted.clone()]
            .into_iter()
            .chain(others)
            .find(is_free)
            .ok_or(io::ErrorKind::AlreadyExists)?;
        // The ledger first, so that a kill in between cannot make our file look like a stranger's.
        if written.insert(entry(&name, contents)) {
            ledger.write_all(format!("{}\n", entry(&name, contents)).as_bytes())?;
        }
        replace(&self.folder.join(&name), contents)?;
        self.written.lock().unwrap_or_else(PoisonError::into_inner).push((wanted, name.clone()));
        Ok(name)
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.folder.join(name))
    }

    /// A word on each file that was not ours to replace.
    pub fn kept(self) -> Vec<Message> {
        let written = self.written.into_inner().unwrap_or_else(PoisonError::into_inner);
        let kept = written.iter().filter(|(wanted, got)| wanted != got);
        kept.map(|(file, instead)| Message::of(Words::LeftAlone { file, instead })).collect()
    }

    /// The files in one of the folders for which this run has no use.
    pub fn not_of_this_run(&self, folder: &str) -> Vec<String> {
        let written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        let current: HashSet<_> = written.iter().flat_map(|(wanted, got)| [wanted, got]).collect();
        let all = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            all.map(|entry| one_line(&entry.file_name().to_string_lossy())).collect();
        names.retain(|name| !current.contains(&format!("{folder}/{name}")));
        names.sort();
        names
    }

    /// What an earlier run has noted under `key`.
    pub fn recall(&self, key: &str) -> Option<Vec<u8>> {
        fs::read(self.folder.join(OWN_FOLDER).join(key)).ok()
    }

    pub fn remember(&self, key: &str, contents: &[u8]) -> io::Result<()> {
        replace(&self.folder.join(OWN_FOLDER).join(key), contents)
    }
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let write = || {
        if fs::read(path).is_ok_and(|old| old == contents) {
            return Ok(());
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

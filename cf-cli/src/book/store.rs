//! A book on disk that survives being killed: each score goes to a journal at once, and the book's
//! file is only ever replaced whole.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use cf_core::{BookBuilder, Position, Score};
use cli_support::{Failure, note};

use crate::engine::read_book;

pub struct Store {
    pub builder: BookBuilder,
    path: PathBuf,
    /// Where `path` leads. Replacing that file leaves a symbolic link as it is.
    target: PathBuf,
    journal: File,
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Unlike `canonicalize`, this also follows a link to a file that is yet to be made.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), link) if error.kind() == io::ErrorKind::NotFound => {
            link.map_or(Ok(path.to_owned()), |link| behind_links(&path.with_file_name(link)))
        }
        (found, _) => found,
    }
}

impl Store {
    /// Everything that the file, its journal and the `others` hold, with room for `plies`.
    pub fn open(path: &Path, plies: u32, others: &[PathBuf]) -> Result<Self, Failure> {
        let mut builder = BookBuilder::new(plies);
        for file in others.iter().map(PathBuf::as_path).chain(path.exists().then_some(path)) {
            builder.merge(&read_book(file)?).map_err(Failure::about(file))?;
        }
        let journal_path = beside(path, ".journal");
        // Windows cannot shorten a file that is open for appending.
        let journal =
            File::options().read(true).write(true).create(true).truncate(false).open(&journal_path);
        let mut journal = journal.map_err(Failure::about(path))?;
        if let Err(fs::TryLockError::WouldBlock) = journal.try_lock() {
            return Err(Failure::about(path)(
                "another build is writing it; give each shard its own file",
            ));
        }
        let mut records = Vec::new();
        journal.read_to_end(&mut records).map_err(Failure::about(&journal_path))?;
        let read = builder.replay(&records).map_err(Failure::about(&journal_path))?;
        if read < records.len() {
            note(format_args!(
                "{}: damaged from byte {read} on; that part is solved again",
                journal_path.display()
            ));
        }
        let target = behind_links(path).map_err(Failure::about(path))?;
        let store = Self { builder, path: path.to_owned(), target, journal };
        store.save()?;
        Ok(store)
    }

    pub fn insert(&mut self, position: &Position, score: Score) -> Result<(), Failure> {
        self.builder.insert(position, score).map_err(Failure::about(&self.path))?;
        let record = BookBuilder::record(position, score);
        record
            .map_or(Ok(()), |record| self.journal.write_all(&record))
            .map_err(Failure::about(&self.path))
    }

    /// Moves the journal's contents into the book's file.
    pub fn save(&self) -> Result<(), Failure> {
        let save = || -> io::Result<()> {
            let mut file = AtomicWriteFile::open(&self.target)?;
            file.write_all(self.builder.to_book().as_bytes())?;
            file.commit()?;
            self.journal.set_len(0)?;
            (&self.journal).rewind()
        };
        save().map_err(Failure::about(&self.path))
    }

    pub fn close(self) -> Result<(), Failure> {
        self.save()?;
        fs::remove_file(beside(&self.path, ".journal")).map_err(Failure::about(&self.path))
    }
}

//! Zip and tar files, unpacked within limits.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use super::kinds::{has_ending, is_archive, is_code, is_litter, is_tar};
use super::refusal::ArchiveFault;
use crate::running::digest;

/// No file of a submission can be used beyond this size.
pub const MOST_BYTES_EACH: u64 = 256 << 20;
/// Code may include any file, such as a table of weights. But a larger one is a document or a program.
const MOST_BYTES_OF_DATA: u64 = 1 << 20;
/// Stands for such a file, so that including it is an error that names the cause.
const LEFT_OUT: &str =
    "#error This file is no C file or header, and those are unpacked only up to 1 MB.\n";
/// File systems allow 255, and a name may get a suffix.
const LONGEST_NAME: usize = 240;

/// What may still be unpacked.
pub struct Allowance {
    entries: usize,
    code_bytes: u64,
    data_bytes: u64,
    beyond: ArchiveFault,
}

impl Allowance {
    pub fn new(entries: usize, megabytes: u64) -> Self {
        let beyond = ArchiveFault::HoldsTooMuch { entries, megabytes };
        Self { entries, code_bytes: megabytes << 20, data_bytes: megabytes << 22, beyond }
    }
}

fn is_essential(path: &Path) -> bool {
    (is_code(path) || is_archive(path) || has_ending(path, &["h", "inc", "def", "csv"]))
        && !path.iter().any(is_litter)
}

/// Copies a file of a submission, if it would be unpacked.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    if is_essential(Path::new(to.file_name().unwrap_or_default()))
        || from.metadata()?.len() <= MOST_BYTES_OF_DATA
    {
        io::copy(&mut File::open(from)?.take(MOST_BYTES_EACH + 1), &mut File::create(to)?).map(drop)
    } else {
        fs::write(to, LEFT_OUT)
    }
}

/// The two ends of a name say whose file it is and of what kind, so the middle gives way.
fn shortened(name: &[u8]) -> PathBuf {
    if name.len() <= LONGEST_NAME {
        return OsStr::from_bytes(name).into();
    }
    let part = |bytes| String::from_utf8_lossy(bytes).replace('\u{fffd}', "");
    format!("{}~{:.8}~{}", part(&name[..100]), digest(&[name]), part(&name[name.len() - 130..]))
        .into()
}

/// Where an entry goes, or `None` if it would leave the folder.
fn place(name: &[u8]) -> Option<PathBuf> {
    // Some Windows programs write backslashes.
    let parts = name.split(|byte| b"/\\".contains(byte)).filter(|part| !matches!(*part, [] | b"."));
    parts.map(|part| (part != b"..").then(|| shortened(part))).collect()
}

/// An error of the system is ours. Any other comes from what the archive holds.
fn fault_of(error: &io::Error) -> ArchiveFault {
    let cause = error.to_string();
    match error.raw_os_error() {
        Some(_) => ArchiveFault::CannotUnpack { cause },
        None => ArchiveFault::Damaged { cause },
    }
}

struct Unpacker<'a> {
    folder: &'a Path,
    left: &'a mut Allowance,
}

impl Unpacker<'_> {
    fn count(&mut self, entries: usize) -> Result<(), ArchiveFault> {
        let left = self.left.entries.checked_sub(entries);
        left.map(|left| self.left.entries = left).ok_or_else(|| self.left.beyond.clone())
    }

    fn add_folder(&self, name: &[u8]) -> Result<(), ArchiveFault> {
        let made = place(name).map_or(Ok(()), |path| fs::create_dir_all(self.folder.join(path)));
        made.map_err(|error| fault_of(&error))
    }

    /// Makes the file for an entry, and gives it back if it is to get the entry's contents.
    fn start_file(&mut self, name: &[u8], size: u64) -> Result<Option<File>, ArchiveFault> {
        let is_of_a_tool = |path: &PathBuf| {
            path.parent()
                .is_some_and(|up| up.iter().any(|part| part == ".git" || part == "__MACOSX"))
        };
        let Some(relative) = place(name).filter(|path| path.file_name().is_some()) else {
            return Ok(None);
        };
        let (path, failed) = (self.folder.join(&relative), |error| fault_of(&error));
        fs::create_dir_all(path.with_file_name("")).map_err(failed)?;
        if is_of_a_tool(&relative) {
            return Ok(None);
        }
        let mut file = File::create_new(&path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => ArchiveFault::NameTwice,
            _ => failed(error),
        })?;
        let left = &mut *self.left;
        if !is_essential(&relative) {
            let Some(rest) =
                left.data_bytes.checked_sub(size).filter(|_| size <= MOST_BYTES_OF_DATA)
            else {
                return io::Write::write_all(&mut file, LEFT_OUT.as_bytes())
                    .map(|()| None)
                    .map_err(failed);
            };
            left.data_bytes = rest;
        } else if size > MOST_BYTES_EACH {
            // A hole of that size takes no room, and gets this file refused instead of the whole archive.
            return file.set_len(MOST_BYTES_EACH + 1).map(|()| None).map_err(failed);
        } else {
            left.code_bytes =
                left.code_bytes.checked_sub(size).ok_or_else(|| left.beyond.clone())?;
        }
        Ok(Some(file))
    }

    fn zip(&mut self, file: File) -> Result<(), ArchiveFault> {
        let failed = |error: ZipError| match error {
            ZipError::Io(error) => fault_of(&error),
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                ArchiveFault::CannotUnpack { cause: error.to_string() }
            }
            _ => ArchiveFault::Damaged { cause: error.to_string() },
        };
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(failed)?;
        if archive.has_duplicate_names() {
            return Err(ArchiveFault::NameTwice);
        }
        self.count(archive.len())?;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(failed)?;
            // macOS writes UTF-8 without saying so.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => entry.name().map_err(failed)?.into_owned(),
            };
            let (is_folder, is_link) = (entry.is_dir() || name.ends_with('\\'), entry.is_symlink());
            let (size, is_locked) = (entry.size(), entry.encrypted());
            drop(entry);
            if is_folder {
                self.add_folder(name.as_bytes())?;
            } else if is_locked {
                return Err(ArchiveFault::Locked);
            } else if !is_link && let Some(file) = self.start_file(name.as_bytes(), size)? {
                fill(file, archive.by_index(index).map_err(failed)?, size)?;
            }
        }
        Ok(())
    }

    fn tar(&mut self, stream: impl Read) -> Result<(), ArchiveFault> {
        // Even what is skipped has to be read, so the stream itself needs a limit.
        let most = self.left.code_bytes + 4 * self.left.data_bytes;
        let (mut archive, failed) =
            (tar::Archive::new(stream.take(most)), |error| fault_of(&error));
        let mut unpack = || {
            for entry in archive.entries().map_err(failed)? {
                let entry = entry.map_err(failed)?;
                let (name, kind, size) =
                    (entry.path_bytes().into_owned(), entry.header().entry_type(), entry.size());
                self.count(1)?;
                if kind.is_dir() {
                    self.add_folder(&name)?;
                } else if kind.is_file()
                    && let Some(file) = self.start_file(&name, size)?
                {
                    fill(file, entry, size)?;
                }
            }
            Ok(())
        };
        let unpacked = unpack();
        if archive.into_inner().limit() == 0 { Err(self.left.beyond.clone()) } else { unpacked }
    }
}

fn fill(mut file: File, entry: impl Read, size: u64) -> Result<(), ArchiveFault> {
    // One byte more than stated shows a size that is a lie, and lets the checksum be tested.
    let copied =
        io::copy(&mut entry.take(size + 1), &mut file).map_err(|error| fault_of(&error))?;
    if copied == size { Ok(()) } else { Err(ArchiveFault::MisstatesSize) }
}

/// Unpacks into `folder`. Links are left out. `name` is that of the archive, which says its kind.
pub fn unpack(
    archive: &Path,
    name: &Path,
    folder: &Path,
    left: &mut Allowance,
) -> Result<(), ArchiveFault> {
    let file = File::open(archive).map_err(|error| fault_of(&error))?;
    let mut unpacker = Unpacker { folder, left };
    if !is_tar(name) {
        unpacker.zip(file)
    } else if has_ending(name, &["tar"]) {
        unpacker.tar(BufReader::new(file))
    } else {
        unpacker.tar(MultiGzDecoder::new(file))
    }
}

//! Where input comes from.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// A file, or standard input.
#[derive(Clone, Debug)]
pub struct Source(Option<PathBuf>);

impl Source {
    /// The sources that a command line names. No file, or `-`, is standard input.
    pub fn all(files: &[PathBuf]) -> Vec<Self> {
        if files.is_empty() {
            return vec![Self(None)];
        }
        files.iter().map(|path| Self((path.as_os_str() != "-").then(|| path.clone()))).collect()
    }

    /// Whether a person is typing the input.
    pub fn is_terminal(&self) -> bool {
        self.0.is_none() && io::stdin().is_terminal()
    }

    /// Whether all of it is there already, so that reading ahead keeps nobody waiting.
    pub fn is_file(&self) -> bool {
        self.0.as_deref().unwrap_or(Path::new("/dev/stdin")).is_file()
    }

    /// # Errors
    /// If the file cannot be read.
    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        match &self.0 {
            Some(path) => Ok(Box::new(File::open(path)?)),
            None => Ok(Box::new(io::stdin())),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}

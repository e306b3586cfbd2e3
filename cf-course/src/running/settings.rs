//! Which compiler builds the students' code, and how that code is run.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::{Error, Sandbox};

/// The flags of gcc and clang that a path can follow without a space.
const BEFORE_A_PATH: [&str; 10] = [
    "",
    "-I",
    "-L",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-include",
    "-imacros",
    "--sysroot=",
    "@",
];

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    OpenQuote { variable: &'static str },
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// The compiler with its first arguments.
    pub compiler: Vec<OsString>,
    /// For the student's files.
    pub flags: Vec<OsString>,
    /// Without one, the code runs with the user's rights.
    pub sandbox: Option<Sandbox>,
    /// What confined code may read besides its own submission.
    pub readable: Vec<PathBuf>,
    /// Setting it ends all work with [`Error::Interrupted`].
    pub interrupted: Arc<AtomicBool>,
}

/// `cc` without flags, confined wherever that is possible.
impl Default for Settings {
    fn default() -> Self {
        Self {
            compiler: vec!["cc".into()],
            flags: Vec::new(),
            sandbox: Sandbox::new().ok(),
            readable: Vec::new(),
            interrupted: Arc::default(),
        }
    }
}

impl Settings {
    /// As `CC` and `CFLAGS` say, which are split into words as a shell does.
    pub fn from_environment(sandbox: Option<Sandbox>) -> Result<Self, Error> {
        let words = |variable| match shlex::split(&env::var(variable).unwrap_or_default()) {
            Some(words) => Ok(words.into_iter().map(OsString::from).collect::<Vec<_>>()),
            None => Err(Error::setup(Words::OpenQuote { variable })),
        };
        let mut compiler = match env::var_os("CC") {
            Some(path) if Path::new(&path).is_file() => vec![path],
            _ if words("CC")?.is_empty() => vec!["cc".into()],
            _ => words("CC")?,
        };
        // Our own code is compiled in another folder.
        for word in compiler.iter_mut().filter(|word| word.as_encoded_bytes().contains(&b'/')) {
            if Path::new(word).exists() {
                *word = std::path::absolute(&*word)?.into();
            }
        }
        let (flags, interrupted) = (words("CFLAGS")?, Arc::default());
        Ok(Self { compiler, flags, sandbox, readable: Vec::new(), interrupted })
    }

    /// The files and folders that the flags name.
    pub fn named_by_flags(&self) -> Vec<PathBuf> {
        let flags = self.flags.iter().filter_map(|flag| flag.to_str());
        let paths = flags.flat_map(|flag| BEFORE_A_PATH.map(|start| flag.strip_prefix(start)));
        paths.flatten().flat_map(std::fs::canonicalize).collect()
    }

    /// Whether the user gives the compiler a flag that starts with one of these.
    pub(super) fn has_flag(&self, starts: &[&str]) -> bool {
        let mut words = self.compiler.iter().chain(&self.flags).filter_map(|word| word.to_str());
        words.any(|word| starts.iter().any(|start| word.starts_with(start)))
    }
}

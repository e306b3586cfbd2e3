//! Which compiler builds the students' code, and how that code is run.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::sandbox::Access;
use crate::{Error, Sandbox};

#[derive(Clone, Debug)]
pub struct Settings {
    /// The compiler with its first arguments.
    pub compiler: Vec<OsString>,
    /// For the student's files.
    pub flags: Vec<OsString>,
    /// Without one, the code runs with the user's rights.
    pub sandbox: Option<Sandbox>,
    /// Setting it ends all work with [`Error::Interrupted`].
    pub interrupted: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            compiler: vec!["cc".into()],
            flags: Vec::new(),
            sandbox: None,
            interrupted: Arc::default(),
        }
    }
}

impl Settings {
    /// As `CC` and `CFLAGS` say, which are split into words as a shell does.
    pub fn from_environment() -> Result<Self, Error> {
        let words = |variable| match shlex::split(&env::var(variable).unwrap_or_default()) {
            Some(words) => Ok(words.into_iter().map(OsString::from).collect::<Vec<_>>()),
            None => Err(Error::Setup(format!("{variable} has a quote that is never closed"))),
        };
        let mut settings = Self { flags: words("CFLAGS")?, ..Self::default() };
        match env::var_os("CC") {
            Some(path) if Path::new(&path).is_file() => settings.compiler = vec![path],
            _ if words("CC")?.is_empty() => {}
            _ => settings.compiler = words("CC")?,
        }
        Ok(settings)
    }

    /// A command of these words, confined to `access` if there is a sandbox.
    pub(crate) fn command(&self, words: Vec<OsString>, access: &Access) -> Command {
        if let Some(sandbox) = &self.sandbox {
            return sandbox.command(words, access);
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }
}

//! Confinement for strangers' code, with two features of Linux that need no privilege.
//!
//! Landlock decides which files a process can open. A seccomp filter refuses every system call that
//! a compiler or a course program does not need, among them those for networks and other processes.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Serialize;

use super::Error;
use crate::language::Message;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    RefusesUnconfined { cause: String },
    RunsUnconfined { cause: String },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confinement {
    Off,
    /// Wherever it is possible.
    Preferred,
    Required,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It starts other programs, and removes its temporary files.
    Compiler,
    /// It may start threads, but no process.
    Student,
}

/// What a process may touch besides the system's programs, libraries and headers.
pub struct Access<'a> {
    pub read: Vec<&'a Path>,
    pub write: &'a Path,
}

/// Proof that this system can confine a process.
#[derive(Clone, Copy, Debug)]
pub struct Sandbox(());

impl Sandbox {
    /// `tell` hears if code will run unconfined although the user would prefer otherwise.
    pub fn as_wanted(
        wanted: Confinement,
        tell: impl FnOnce(Message),
    ) -> Result<Option<Self>, Error> {
        match (wanted != Confinement::Off).then(Self::new).transpose() {
            Ok(sandbox) => Ok(sandbox),
            Err(cause) if wanted == Confinement::Required => {
                Err(Error::setup(Words::RefusesUnconfined { cause }))
            }
            Err(cause) => {
                tell(Message::of(Words::RunsUnconfined { cause }));
                Ok(None)
            }
        }
    }

    /// Tries it out, and says why if it does not work.
    pub fn new() -> Result<Self, String> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "exit"]).stdin(Stdio::null());
        let access = Access { read: Vec::new(), write: Path::new("/dev/null") };
        let tried = Self(()).confine(&mut command, Role::Compiler, &access);
        match tried.and_then(|()| command.output()) {
            Ok(output) if output.status.success() => Ok(Self(())),
            Ok(output) => Err(output.status.to_string()),
            Err(error) => Err(error.to_string()),
        }
    }

    #[allow(clippy::unused_self, reason = "it is the proof that this can work")]
    pub(super) fn confine(
        self,
        command: &mut Command,
        role: Role,
        access: &Access,
    ) -> io::Result<()> {
        cfg_if::cfg_if! {
            if #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))] {
                linux::confine(command, role == Role::Compiler, &access.read, access.write)
            } else {
                let _ = (command, role, &access.read);
                Err(io::ErrorKind::Unsupported.into())
            }
        }
    }
}

//! Child processes that stay within their limits, end on time, and leave nothing running.

use std::fs::{File, Permissions};
use std::io::{self, Read};
use std::ops::{Deref, DerefMut};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};
use serde::Serialize;
use tempfile::TempDir;
use wait_timeout::ChildExt;

use super::{Error, usage};

/// The real limits are on processor time, so that a busy machine fails nobody. This one is for a
/// process that waits for ever, such as a compiler that is told to include a pipe.
pub const PATIENCE: Duration = Duration::from_secs(180);
/// How often a process's use of memory and disk is looked at.
const WATCH: Duration = Duration::from_millis(20);
const MOST_THREADS: u64 = 256;
const MOST_FILES: u64 = 1000;

/// What one process may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: u64,
    pub megabytes: u64,
    /// Whether the process reserves far more addresses than it uses, as the sanitizer does.
    pub reserves_addresses: bool,
    pub file_megabytes: u64,
    /// For all files in its scratch folder together.
    pub disk_megabytes: u64,
}

/// The limit that a process was stopped for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id")]
pub enum Excess {
    MemoryLimit { megabytes: u64 },
    ThreadLimit { threads: u64 },
    DiskQuota { megabytes: u64, files: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Exceeded(Excess),
    OutOfPatience,
}

/// A command with limits.
pub struct Job {
    command: Command,
    watched: Option<(Limits, PathBuf)>,
}

impl Job {
    /// A command of the user's own.
    pub fn unlimited(command: Command) -> Self {
        Self { command, watched: None }
    }

    pub fn new(mut command: Command, limits: Limits, scratch: &Path) -> Self {
        let addresses = if limits.reserves_addresses { u64::MAX } else { limits.megabytes << 20 };
        // At the first figure for time comes a signal that can be caught and reported.
        let wanted = [
            (Resource::Cpu, limits.seconds, limits.seconds + 1),
            (Resource::As, addresses, addresses),
            (Resource::Fsize, limits.file_megabytes << 20, limits.file_megabytes << 20),
            (Resource::Core, 0, 0),
            (Resource::Nofile, 256, 256),
            // A verdict must not depend on the stack that the user's shell allows.
            (Resource::Stack, 8 << 20, 64 << 20),
        ];
        let limit = move || {
            for (resource, soft, hard) in wanted {
                let most = getrlimit(resource).maximum.unwrap_or(u64::MAX);
                let [current, maximum] = [soft, hard].map(|value| Some(value.min(most)));
                // macOS refuses a limit on addresses.
                let _ = setrlimit(resource, Rlimit { current, maximum });
            }
            Ok(())
        };
        #[allow(unsafe_code)]
        // SAFETY: between fork and exec, the closure only makes system calls. It takes no lock.
        unsafe {
            command.pre_exec(limit)
        };
        Self { command, watched: Some((limits, scratch.to_owned())) }
    }

    pub fn start(&mut self) -> io::Result<Group> {
        let child = self.command.process_group(0).spawn()?;
        Ok(Group { child, watched: self.watched.clone(), last_look: Instant::now() })
    }

    /// Runs it without input, and discards what it prints.
    pub fn run_quietly(&mut self, interrupted: &AtomicBool) -> Result<Ending, Error> {
        self.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        self.start()?.wait(PATIENCE, interrupted)
    }
}

impl Deref for Job {
    type Target = Command;

    fn deref(&self) -> &Command {
        &self.command
    }
}

impl DerefMut for Job {
    fn deref_mut(&mut self) -> &mut Command {
        &mut self.command
    }
}

/// A child with all that it starts. Dropping it kills them.
pub struct Group {
    pub child: Child,
    watched: Option<(Limits, PathBuf)>,
    last_look: Instant,
}

impl Group {
    fn look(&mut self) -> Option<Excess> {
        self.last_look = Instant::now();
        let (limits, scratch) = self.watched.as_ref()?;
        let (memory, threads) = usage::of_process(self.child.id());
        let (disk, files) = usage::of_folder(scratch);
        if memory > limits.megabytes {
            Some(Excess::MemoryLimit { megabytes: limits.megabytes })
        } else if threads > MOST_THREADS {
            Some(Excess::ThreadLimit { threads: MOST_THREADS })
        } else if disk >= limits.disk_megabytes || files > MOST_FILES {
            Some(Excess::DiskQuota { megabytes: limits.disk_megabytes, files: MOST_FILES })
        } else {
            None
        }
    }

    /// The limit that it is beyond, if any. Whoever does not [`wait`](Self::wait) must ask often.
    pub fn excess(&mut self) -> Option<Excess> {
        if self.last_look.elapsed() < WATCH { None } else { self.look() }
    }

    pub fn wait(&mut self, patience: Duration, interrupted: &AtomicBool) -> Result<Ending, Error> {
        let start = Instant::now();
        loop {
            let status = self.child.wait_timeout(WATCH)?;
            if interrupted.load(Relaxed) {
                return Err(Error::Interrupted);
            }
            // Also after its end, so that being quick does not excuse a full folder.
            if let Some(excess) = self.look() {
                return Ok(Ending::Exceeded(excess));
            }
            match status.map(|status| (status.code(), status.signal())) {
                Some((Some(code), _)) => return Ok(Ending::Exited(code)),
                Some((_, signal)) => return Ok(Ending::Signalled(signal.unwrap_or_default())),
                None if start.elapsed() > patience => return Ok(Ending::OutOfPatience),
                None => {}
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if nothing is left to end.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

/// Up to `most` bytes of a file, as text.
pub fn read_text(file: &File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A temporary folder that other users of a shared computer cannot look into.
pub fn private_folder(prefix: &str) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(prefix).permissions(Permissions::from_mode(0o700)).tempdir()
}

//! Child processes that stay within their limits, end on time, and leave nothing running.

use std::fs::File;
use std::io::{self, Read};
use std::ops::{Deref, DerefMut};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};
use serde::Serialize;
use wait_timeout::ChildExt;

use super::usage::{self, Usage};
use super::{Error, scratch};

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
    TimeLimit { seconds: u64 },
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

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    LowUlimit { flag: char },
    StoppedFromOutside { signal: i32 },
    NeverEnded { seconds: u64 },
}

impl Ending {
    /// Itself, unless it says nothing about the code that ran.
    pub fn if_its_own(self) -> Result<Self, Error> {
        match self {
            // These come from a person, or from a system that is out of memory.
            Self::Signalled(
                signal @ (libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP),
            ) => Err(Error::setup(Words::StoppedFromOutside { signal })),
            Self::OutOfPatience => {
                Err(Error::setup(Words::NeverEnded { seconds: PATIENCE.as_secs() }))
            }
            own => Ok(own),
        }
    }
}

/// Fails if the user's shell would stop code that is within our own limits.
pub fn require_usual_limits() -> Result<(), Error> {
    let needed = [
        ('t', Resource::Cpu, 30),
        ('f', Resource::Fsize, 16 << 20),
        ('s', Resource::Stack, 8 << 20),
    ];
    let is_low = |&(_, resource, least): &(_, _, u64)| {
        getrlimit(resource).maximum.is_some_and(|most| most < least)
    };
    needed
        .into_iter()
        .find(is_low)
        .map_or(Ok(()), |(flag, ..)| Err(Error::setup(Words::LowUlimit { flag })))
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
        let addresses = if limits.reserves_addresses { u64::MAX } else { limits.megabytes << 22 };
        // Those on time and addresses are for systems where we cannot watch, so they are wider.
        let wanted = [
            (Resource::Cpu, limits.seconds + 5, limits.seconds + 6),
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
        scratch::look_at_room(scratch);
        let Usage { megabytes: memory, threads, seconds } = usage::of_process(self.child.id());
        let (disk, files) = usage::of_folder(scratch);
        if memory > limits.megabytes {
            Some(Excess::MemoryLimit { megabytes: limits.megabytes })
        } else if seconds >= limits.seconds {
            Some(Excess::TimeLimit { seconds: limits.seconds })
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

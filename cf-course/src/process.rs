//! Child processes that end on time, and leave nothing running.

use std::ffi::OsString;
use std::fs::{File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;
use wait_timeout::ChildExt;

use crate::{Error, Settings};

/// The real limits are on processor time, so that a busy machine fails nobody. This one is for a
/// process that waits for ever, such as a compiler that is told to include a pipe.
const PATIENCE: Duration = Duration::from_secs(180);

/// What a process may use, as the shell's `ulimit` counts it.
#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: u32,
    pub megabytes: u32,
    pub file_megabytes: u32,
}

impl Limits {
    /// The start of a command line whose rest runs within the limits. One that is lower already stays.
    pub fn words(self) -> Vec<OsString> {
        let Self { seconds, megabytes, file_megabytes } = self;
        let (kilobytes, blocks) = (megabytes << 10, file_megabytes << 11);
        let limits =
            format!("ulimit -c 0; ulimit -t {seconds}; ulimit -v {kilobytes}; ulimit -f {blocks}");
        let script = format!("{{ {limits}; }} 2>/dev/null; exec \"$@\"");
        ["/bin/sh", "-c", &script, "sh"].map(OsString::from).into()
    }
}

/// The signal that ended a process. A shell or a sandbox in between passes it on as 128 more.
pub fn signal_of(status: ExitStatus) -> Option<Signal> {
    Signal::from_named_raw(status.signal().or(status.code().map(|code| code - 128))?)
}

/// A child with all that it starts. Dropping it kills them.
pub struct Group(pub Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    /// The exit status, or `None` if it outlasts all patience.
    pub fn wait(mut self, settings: &Settings) -> Result<Option<ExitStatus>, Error> {
        let start = Instant::now();
        loop {
            let status = self.0.wait_timeout(Duration::from_millis(50))?;
            if settings.interrupted.load(Relaxed) {
                return Err(Error::Interrupted);
            }
            if status.is_some() || start.elapsed() > PATIENCE {
                return Ok(status);
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if nothing is left to end.
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Runs a command without input, and discards what it prints.
pub fn run_quietly(
    command: &mut Command,
    settings: &Settings,
) -> Result<Option<ExitStatus>, Error> {
    let command = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    Group::spawn(command)?.wait(settings)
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

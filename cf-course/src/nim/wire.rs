//! One process of the harness, and the events that `harness/nim/harness.h` describes.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use tempfile::TempDir;

use super::sheet::Function;
use crate::running::Error;
use crate::running::build::{Build, Mode};
use crate::running::crash::{self, Crash};
use crate::running::harness::{self, Harness, embedded};
use crate::running::places::Stack;
use crate::running::process::{Ending, Group, PATIENCE};

pub const HARNESS: Harness = Harness {
    files: &embedded! {
        "own/" "../../harness/nim/" => "harness.h" "hooks.h" "console.c" "main.c" "shim.c";
    },
    units: &[
        ("main.o", "-O0 -include faults.c -include own/console.c own/main.c"),
        (crate::running::SHIM, "-O0 own/shim.c"),
    ],
    seconds: 4,
};

const MARK: &[u8] = b"\x01\x02\x7f\x03";
/// No screen of Nim is this long.
const MOST_BYTES: usize = 256 << 10;

pub type Fault = (Crash, Vec<Stack>);

pub enum Event {
    Ready,
    WaitsForLine,
    WaitsForKey,
    Enters(Function, [i32; 2]),
    Returns(i32),
    Forgiven(Fault),
    Stops(Fault),
    Floods,
}

pub struct Wire<'a> {
    process: Group,
    answers: ChildStdin,
    output: ChildStdout,
    unread: Vec<u8>,
    build: &'a Build<'a>,
    _scratch: TempDir,
}

impl Event {
    fn read(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split(' ').collect();
        Some(match words[..] {
            ["ready"] => Self::Ready,
            ["line"] => Self::WaitsForLine,
            ["key"] => Self::WaitsForKey,
            ["enters", name, first, second] => Self::Enters(
                Function::ALL.into_iter().find(|function| function.name() == name)?,
                [first.parse().ok()?, second.parse().ok()?],
            ),
            ["returns", _, result] => Self::Returns(result.parse().ok()?),
            _ if text.starts_with('?') => Self::Forgiven(crash::read(&text[1..])),
            _ => Self::Stops(crash::read(text.strip_prefix('!')?)),
        })
    }
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    memchr::memmem::find(bytes, wanted)
}

impl<'a> Wire<'a> {
    /// `arguments` are those of the harness after the library.
    pub fn start(build: &'a Build<'a>, arguments: &[String]) -> Result<Self, Error> {
        let scratch = TempDir::new_in(build.folder.path())?;
        let mut job = HARNESS.job(build, scratch.path())?;
        job.arg(build.library(Mode::Forgiving)).args(arguments);
        job.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = job.start()?;
        let (answers, output) =
            process.child.stdin.take().zip(process.child.stdout.take()).expect("they are piped");
        let mut wire =
            Self { process, answers, output, unread: Vec::new(), build, _scratch: scratch };
        match wire.next()? {
            (_, Event::Ready) => Ok(wire),
            _ => Err(harness::did_not_start()),
        }
    }

    pub fn answer(&mut self, line: &str) {
        // If it has ended, the next event says so.
        let _ = self.answers.write_all(format!("{line}\n").as_bytes());
    }

    /// The next event, with what was printed before it.
    pub fn next(&mut self) -> Result<(String, Event), Error> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        loop {
            if let Some(start) = find(&self.unread, MARK)
                && let Some(length) = find(&self.unread[start..], b"\n\n")
            {
                let event = Event::read(&text(&self.unread[start + MARK.len()..start + length]));
                let printed = text(&self.unread[..start]);
                self.unread.drain(..start + length + 2);
                return Ok((printed, event.unwrap_or(Event::Stops((Crash::Garbled, Vec::new())))));
            }
            if self.unread.len() > MOST_BYTES {
                return Ok((text(&self.unread[..2000]), Event::Floods));
            }
            if let Some(ending) = self.receive()? {
                // Walking a broken stack may have ended it in the middle of a report.
                if find(&self.unread, MARK).is_some() {
                    self.unread.extend(b"\n\n");
                    continue;
                }
                let crash = Crash::of(ending.if_its_own()?);
                return Ok((text(&self.unread), Event::Stops((crash, Vec::new()))));
            }
        }
    }

    /// Waits for more bytes, or else gives the process's ending.
    fn receive(&mut self) -> Result<Option<Ending>, Error> {
        let (start, interrupted) = (Instant::now(), &self.build.toolchain.settings.interrupted);
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        loop {
            if interrupted.load(Relaxed) {
                return Err(Error::Interrupted);
            }
            if let Some(excess) = self.process.excess() {
                return Ok(Some(Ending::Exceeded(excess)));
            }
            match poll(&mut [PollFd::new(&self.output, PollFlags::IN)], Some(&moment)) {
                Ok(1..) => break,
                _ if start.elapsed() > PATIENCE => return Ok(Some(Ending::OutOfPatience)),
                Ok(0) | Err(rustix::io::Errno::INTR) => {}
                Err(error) => return Err(io::Error::from(error).into()),
            }
        }
        let mut bytes = [0; 4096];
        let length = self.output.read(&mut bytes)?;
        self.unread.extend(&bytes[..length]);
        (length == 0).then(|| self.process.wait(PATIENCE, interrupted)).transpose()
    }
}

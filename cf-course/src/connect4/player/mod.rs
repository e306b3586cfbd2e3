//! A process that plays: it reads a line with the moves so far, and answers a line with its column.

mod serve;

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use cf_core::{Column, Game};
use serde::Serialize;
use tempfile::TempDir;

use super::function::{Function, Functions};
use super::harness::STAND_INS;
use crate::language::one_line;
use crate::running::build::{Build, Mode};
use crate::running::process::{Ending, Excess, Group, Job, Limits};
use crate::running::{Error, Settings};
pub use serve::serve_moves;

const LIMITS: Limits = Limits {
    seconds: 86_400,
    megabytes: 1024,
    reserves_addresses: false,
    file_megabytes: 16,
    disk_megabytes: 64,
};

/// A command may take this much longer over its first move, to start up.
const START: Duration = Duration::from_secs(10);

/// How a student's code finds its moves.
#[derive(Clone, Debug)]
pub struct Thinking {
    /// `connect4`, whose hidden command `serve-moves` calls [`serve_moves`].
    pub program: PathBuf,
    pub depth: u32,
    /// Whether its own `cfBestMove` plays, if it has one, instead of our search on its `cfState`.
    pub own_search: bool,
    /// Processor time for a move.
    pub time: Duration,
}

pub enum Answer {
    Move(Column),
    /// Why there is no legal move. The player is of no more use.
    Forfeit(Forfeit),
}

#[derive(Serialize)]
#[serde(tag = "id")]
pub enum Forfeit {
    TakesTooLong,
    PlaysFullColumn { column: u8 },
    AnswersNoColumn { answer: String },
    CrashesOnPointer,
    CrashesOtherwise,
    CommandNotFound,
    EndsWithoutMove,
    GoesBeyond { excess: Excess },
}

pub struct Player<'a> {
    process: Group,
    questions: ChildStdin,
    answers: Receiver<String>,
    patience: Duration,
    head_start: Duration,
    settings: &'a Settings,
    _scratch: Option<TempDir>,
}

impl<'a> Player<'a> {
    pub fn of_code(build: &Build<'a>, thinking: &Thinking) -> Result<Self, Error> {
        let Thinking { program, depth, own_search, time } = thinking;
        let (scratch, toolchain) = (TempDir::new_in(build.folder.path())?, build.toolchain);
        let mut job =
            build.program(program, LIMITS, &[&toolchain.path(STAND_INS)], scratch.path())?;
        job.arg("serve-moves").arg(build.library(Mode::Fast)).stderr(Stdio::null());
        job.args([depth.to_string(), time.as_millis().to_string()]);
        job.args(
            (*own_search && Functions::of(build).contains(Function::BestMove))
                .then_some("--own-search"),
        );
        // It keeps its own processor time. The clock is only for code that waits.
        let player = Self::start(job, START.max(*time * 10), &toolchain.settings)?;
        Ok(Self { _scratch: Some(scratch), ..player })
    }

    /// The user's own command, which is not confined. Its complaints go to the terminal.
    pub fn of_command(
        command: &str,
        time: Duration,
        settings: &'a Settings,
    ) -> Result<Self, Error> {
        let mut job = Job::unlimited(Command::new("/bin/sh"));
        job.args(["-c", command]);
        Self::start(job, time, settings)
    }

    fn start(mut job: Job, patience: Duration, settings: &'a Settings) -> Result<Self, Error> {
        job.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = job.start()?;
        let (questions, output) =
            process.child.stdin.take().zip(process.child.stdout.take()).expect("they are piped");
        let (sender, answers) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while let Ok(1..) = output.by_ref().take(200).read_until(b'\n', &mut line)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(Self {
            process,
            questions,
            answers,
            patience,
            head_start: START,
            settings,
            _scratch: None,
        })
    }

    pub fn ask(&mut self, game: &Game) -> Result<Answer, Error> {
        // If it has ended, the missing answer says so.
        let _ = self.questions.write_all(format!("{game}\n").as_bytes());
        let deadline = Instant::now() + self.patience + std::mem::take(&mut self.head_start);
        let line = loop {
            if self.settings.interrupted.load(Relaxed) {
                return Err(Error::Interrupted);
            }
            if let Some(excess) = self.process.excess() {
                return Ok(Answer::Forfeit(Forfeit::GoesBeyond { excess }));
            }
            match self.answers.recv_timeout(Duration::from_millis(20)) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => {
                    return self.why_ended().map(Answer::Forfeit);
                }
                Err(_) if Instant::now() > deadline => {
                    return Ok(Answer::Forfeit(Forfeit::TakesTooLong));
                }
                Err(_) => {}
            }
        };
        Ok(match line.parse().ok().and_then(|number| game.position().size().column(number)) {
            Some(column) if game.position().play(column).is_ok() => Answer::Move(column),
            Some(column) => Answer::Forfeit(Forfeit::PlaysFullColumn { column: column.number() }),
            None => Answer::Forfeit(Forfeit::AnswersNoColumn {
                answer: one_line(&format!("{line:.60}")),
            }),
        })
    }

    fn why_ended(&mut self) -> Result<Forfeit, Error> {
        let ending = match self.process.wait(Duration::from_secs(5), &self.settings.interrupted)? {
            // A shell passes on the signal that ended its command as 128 more.
            Ending::Exited(status @ 129..=159) => Ending::Signalled(status - 128),
            ending => ending,
        };
        Ok(match ending {
            Ending::Signalled(libc::SIGPROF) => Forfeit::TakesTooLong,
            Ending::Signalled(libc::SIGSEGV | libc::SIGBUS) => Forfeit::CrashesOnPointer,
            Ending::Signalled(_) => Forfeit::CrashesOtherwise,
            Ending::Exceeded(excess) => Forfeit::GoesBeyond { excess },
            Ending::Exited(127) => Forfeit::CommandNotFound,
            Ending::Exited(_) | Ending::OutOfPatience => Forfeit::EndsWithoutMove,
        })
    }
}

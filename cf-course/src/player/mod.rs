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
use rustix::process::Signal;
use tempfile::TempDir;
use wait_timeout::ChildExt;

use crate::compile::{Build, Mode};
use crate::process::{self, Group, Limits};
use crate::{Error, Function, Settings, one_line};
pub use serve::serve_moves;

const LIMITS: Limits = Limits { seconds: 86_400, megabytes: 1024, file_megabytes: 16 };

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
    Forfeit(String),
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
        let (scratch, toolchain) = (TempDir::new_in(&build.folder)?, build.toolchain);
        let access = toolchain.access(
            build.submission.readable().chain([build.folder.path(), program]),
            scratch.path(),
        );
        let mut command = toolchain.settings.command(LIMITS.words(), &access);
        command
            .arg(program)
            .arg("serve-moves")
            .arg(build.library(Mode::Fast))
            .current_dir(&scratch)
            .stderr(Stdio::null());
        command.args([depth.to_string(), time.as_millis().to_string()]);
        command.args(
            (*own_search && build.defined.contains(Function::BestMove)).then_some("--own-search"),
        );
        // It keeps its own processor time. The clock is only for code that waits.
        let player = Self::start(&mut command, START.max(*time * 10), &toolchain.settings)?;
        Ok(Self { _scratch: Some(scratch), ..player })
    }

    /// The user's own command, which is not confined. Its complaints go to the terminal.
    pub fn of_command(
        command: &str,
        time: Duration,
        settings: &'a Settings,
    ) -> Result<Self, Error> {
        Self::start(Command::new("/bin/sh").args(["-c", command]), time, settings)
    }

    fn start(
        command: &mut Command,
        patience: Duration,
        settings: &'a Settings,
    ) -> Result<Self, Error> {
        let mut process = Group::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let (questions, output) =
            process.0.stdin.take().zip(process.0.stdout.take()).expect("they are piped");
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
            match self.answers.recv_timeout(Duration::from_millis(50)) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => {
                    return self.why_ended().map(Answer::Forfeit);
                }
                Err(_) if Instant::now() > deadline => {
                    return Ok(Answer::Forfeit(TOO_SLOW.to_owned()));
                }
                Err(_) => {}
            }
        };
        Ok(match line.parse().ok().and_then(|number| game.position().size().column(number)) {
            Some(column) if game.position().play(column).is_ok() => Answer::Move(column),
            Some(column) => Answer::Forfeit(format!("it plays column {column}, which is full")),
            None => Answer::Forfeit(one_line(&format!(
                "it answers \"{line:.60}\", which is no column from 1 to 7"
            ))),
        })
    }

    fn why_ended(&mut self) -> Result<String, Error> {
        let status = self.process.0.wait_timeout(Duration::from_secs(5))?;
        Ok(match status.and_then(process::signal_of) {
            Some(Signal::PROF) => TOO_SLOW.to_owned(),
            Some(Signal::SEGV | Signal::BUS) => {
                "it crashes on an invalid pointer or index".to_owned()
            }
            Some(_) => "it crashes".to_owned(),
            None if status.is_some_and(|status| status.code() == Some(127)) => {
                "its command is not found".to_owned()
            }
            None => "it ends without a move".to_owned(),
        })
    }
}

const TOO_SLOW: &str = "it takes too long";

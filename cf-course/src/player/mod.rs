//! A process that plays: it reads a line with the moves so far, and answers a line with its column.

mod serve;

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use cf_core::{Column, Game};
use rustix::process::Signal;
use wait_timeout::ChildExt;

use crate::compile::{Build, Mode};
use crate::process::{Group, Limits};
use crate::{Error, Settings, printable};
pub use serve::serve_moves;

/// The processor time for a move. The player keeps it itself.
const SECONDS: u32 = 10;
const LIMITS: Limits = Limits { seconds: 86_400, megabytes: 1024, file_megabytes: 16 };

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
    settings: &'a Settings,
}

impl<'a> Player<'a> {
    /// `program` is `connect4`, whose hidden command calls [`serve_moves`].
    pub fn of_code(build: &Build<'a>, program: &Path, depth: u32) -> Result<Self, Error> {
        let mut command = LIMITS.command(program);
        command.arg("serve-moves").arg(build.library(Mode::Fast)).current_dir(&build.folder);
        command.args([depth, SECONDS].map(|number| number.to_string()));
        Self::start(&mut command, Duration::from_secs(10) * SECONDS, &build.toolchain.settings)
    }

    fn start(
        command: &mut Command,
        patience: Duration,
        settings: &'a Settings,
    ) -> Result<Self, Error> {
        let mut process = Group::spawn(
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()),
        )?;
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
        Ok(Self { process, questions, answers, patience, settings })
    }

    pub fn ask(&mut self, game: &Game) -> Result<Answer, Error> {
        // If it has ended, the missing answer says so.
        let _ = self.questions.write_all(format!("{game}\n").as_bytes());
        let asked = Instant::now();
        let line = loop {
            if self.settings.interrupted.load(Relaxed) {
                return Err(Error::Interrupted);
            }
            match self.answers.recv_timeout(Duration::from_millis(50)) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => {
                    return self.why_ended().map(Answer::Forfeit);
                }
                Err(_) if asked.elapsed() > self.patience => {
                    return Ok(Answer::Forfeit(TOO_SLOW.to_owned()));
                }
                Err(_) => {}
            }
        };
        Ok(match line.parse().ok().and_then(Column::new) {
            Some(column) if game.position().play(column).is_ok() => Answer::Move(column),
            Some(column) => Answer::Forfeit(format!("it plays column {column}, which is full")),
            None => Answer::Forfeit(printable(&format!(
                "it answers \"{line:.60}\", which is no column from 1 to 7"
            ))),
        })
    }

    fn why_ended(&mut self) -> Result<String, Error> {
        let status = self.process.0.wait_timeout(Duration::from_secs(5))?;
        Ok(match status.and_then(|status| status.signal()).and_then(Signal::from_named_raw) {
            Some(Signal::XCPU) => TOO_SLOW.to_owned(),
            Some(Signal::SEGV | Signal::BUS) => {
                "it crashes on an invalid pointer or index".to_owned()
            }
            Some(_) => "it crashes".to_owned(),
            None => "it ends without a move".to_owned(),
        })
    }
}

const TOO_SLOW: &str = "it takes too long";

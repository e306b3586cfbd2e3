//! One run of the harness, in a child process of its own.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use super::cases::Case;
use super::compile::Build;
use super::function::{Function, Functions};

/// The harness keeps its own time. This is for code that disables its clocks.
const SILENCE: Duration = Duration::from_secs(40);

#[derive(Clone, Copy)]
pub enum Task {
    Call(Function),
    List,
    Layout,
    Rate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Fault(String),
    Endless,
}

pub struct Run {
    /// What the harness saw in each case that it finished.
    pub seen: Vec<String>,
    pub called: Functions,
    /// Why it did not finish the next one.
    pub stop: Option<Stop>,
}

pub struct Runner {
    pub build: Build,
    /// How the student's boards lie in memory, as the harness described it.
    pub layout: String,
}

impl Runner {
    /// The functions outside `own` are replaced by stand-ins.
    pub fn run(&self, task: Task, own: Functions, cases: &[Case]) -> io::Result<Run> {
        let folder = TempDir::new_in(self.build.path(""))?;
        let (input, report) = (folder.path().join("cases"), folder.path().join("report"));
        fs::write(&input, cases.iter().map(Case::encode).collect::<String>())?;
        let task = match task {
            Task::Call(function) => function as usize,
            Task::List => Function::ALL.len(),
            Task::Layout => Function::ALL.len() + 1,
            Task::Rate => Function::ALL.len() + 2,
        };
        let mut child = Command::new(self.build.path("harness"))
            .args([&self.build.path("student.so"), &input, &report])
            .args([&task.to_string(), &own.0.to_string(), &self.layout])
            .env(
                "ASAN_OPTIONS",
                "detect_leaks=0:detect_odr_violation=0:log_path=sanitizer:hard_rss_limit_mb=1024:verify_asan_link_order=0",
            )
            .current_dir(&folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;

        let (mut length, mut since) = (0, Instant::now());
        while child.try_wait()?.is_none() && since.elapsed() < SILENCE {
            thread::sleep(Duration::from_millis(2));
            let now = fs::metadata(&report).map_or(0, |file| file.len());
            if now != length {
                (length, since) = (now, Instant::now());
            }
        }
        // This also ends whatever the student's code has started. It fails if nothing is left.
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        let status = child.wait()?;

        let text = String::from_utf8_lossy(&fs::read(&report).unwrap_or_default()).into_owned();
        let lines: Vec<_> =
            text.lines().map_while(|line| line.rsplit_once('\t')).take(cases.len()).collect();
        let called =
            Functions(lines.last().and_then(|(_, called)| called.parse().ok()).unwrap_or(0));
        let stop = (lines.len() < cases.len()).then(|| match text.split_once("\n!") {
            Some((_, fault)) => Stop::Fault(fault.trim_end().to_owned()),
            None => explain(status, folder.path()),
        });
        Ok(Run { seen: lines.into_iter().map(|(seen, _)| seen.to_owned()).collect(), called, stop })
    }
}

fn explain(status: ExitStatus, folder: &Path) -> Stop {
    Stop::Fault(
        match (sanitizer_report(folder), status.signal().and_then(Signal::from_named_raw)) {
            (Some(report), _) => report,
            (_, Some(Signal::PROF | Signal::ALARM | Signal::KILL)) => return Stop::Endless,
            (_, Some(Signal::SEGV | Signal::BUS)) => {
                "it crashes on an invalid pointer or index".to_owned()
            }
            (_, Some(Signal::ABORT)) => {
                "it aborts: an assert failed, or memory was freed twice or overwritten".to_owned()
            }
            (_, Some(Signal::XFSZ)) => "it writes a file of more than 16 MB".to_owned(),
            (_, Some(_)) => format!("it crashes ({status})"),
            (_, None) => format!("it ends the program ({status})"),
        },
    )
}

fn sanitizer_report(folder: &Path) -> Option<String> {
    let is_log =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with("sanitizer.");
    let log = fs::read(fs::read_dir(folder).ok()?.flatten().find(is_log)?.path()).ok()?;
    let log = String::from_utf8_lossy(&log);
    let kind = log.split_once("SUMMARY: AddressSanitizer: ")?.1.split_whitespace().next()?;
    let verb = if log.contains("WRITE of size") { "writes" } else { "reads" };
    let what = match kind {
        "SEGV" => "it crashes on an invalid pointer or index".to_owned(),
        "stack-overflow" => "it overflows the stack, as an endless recursion does".to_owned(),
        "heap-use-after-free" => format!("it {verb} memory that was freed"),
        "double-free" => "it frees a block twice".to_owned(),
        "bad-free" => "it frees memory that is not a block from malloc".to_owned(),
        _ if kind.contains("buffer-") => {
            format!("it {verb} outside an array or a block from malloc")
        }
        _ => format!("the sanitizer stops it: {kind}"),
    };
    // The first stack frame that is neither the sanitizer's nor the harness's.
    let frames = log.lines().filter(|line| line.trim_start().starts_with('#'));
    let place =
        frames.filter_map(|line| line.split_once(" in ")?.1.split_once(' ')).find(|(_, place)| {
            !["connect4-check-", "sanitizer", "sysdeps", "csu/"]
                .iter()
                .any(|ours| place.contains(ours))
                && !place.starts_with('(')
        });
    Some(match place {
        Some((function, place)) => format!("{what} (in {function}, {place})"),
        None => what,
    })
}

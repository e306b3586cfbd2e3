//! One run of the harness, in a child process of its own.

use std::fs::{self, File};

use tempfile::TempDir;

use crate::cases::Case;
use crate::compile::{Build, Mode};
use crate::function::{Function, Functions};
use crate::layout::Layout;
use crate::{Error, process};

#[derive(Clone, Copy)]
pub enum Task {
    Call(Function),
    Load,
    Layout,
}

/// What the harness noticed in calls between the functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    BoundIsIntMin,
    DepthIsNegative,
    /// `cfNextGeneration` is left to the library, and is given `CF`s to fill.
    LibraryGetsCfs,
}

/// What ended a case early.
#[derive(Clone, Debug)]
pub struct Fault {
    pub reason: String,
    /// What the harness had seen of the case by then.
    pub seen: String,
    /// Call stacks in the student's code, each with its role: `at`, `allocated` or `freed`.
    pub stacks: Vec<(String, Vec<u64>)>,
}

impl Fault {
    pub fn is_slow(&self) -> bool {
        self.reason.starts_with("it does not return in time")
    }
}

pub struct Run {
    /// What the harness saw in each case that it finished.
    pub seen: Vec<String>,
    pub called: Functions,
    pub sightings: Vec<Sighting>,
    /// Why it did not finish the next case.
    pub fault: Option<Fault>,
}

/// The student's functions outside `own` are replaced by stand-ins.
pub fn run(
    build: &Build,
    layout: &Layout,
    task: Task,
    own: Functions,
    cases: &[Case],
) -> Result<Run, Error> {
    let folder = TempDir::new_in(&build.folder)?;
    let (input, report) = (folder.path().join("cases"), folder.path().join("report"));
    fs::write(&input, cases.iter().map(Case::encode).collect::<String>())?;
    let task = match task {
        Task::Call(function) => function as usize,
        Task::Load => Function::ALL.len(),
        Task::Layout => Function::ALL.len() + 1,
    };
    // Opened now, since the student's code could put a link to any file in its place.
    let written = File::options().read(true).write(true).create_new(true).open(&report)?;
    let access = build
        .toolchain
        .access(build.submission.readable().chain([build.folder.path()]), folder.path());
    let mut command = build.toolchain.harness(&access);
    command.args([&build.library(Mode::Sanitized), &build.library(Mode::Plain), &input, &report]);
    command.args([task.to_string(), own.0.to_string(), layout.to_string()]).current_dir(&folder);
    let status = process::run_quietly(&mut command, &build.toolchain.settings)?;

    let mut run = Run::read(&process::read_text(&written, 16 << 20)?);
    run.seen.truncate(cases.len());
    if run.seen.len() < cases.len() && run.fault.is_none() {
        let reason = match status {
            None => "it does not return in time".to_owned(),
            Some(status) if process::signal_of(status).is_some() => {
                format!("it crashes ({status})")
            }
            Some(status) => format!("it ends the program ({status})"),
        };
        run.fault = Some(Fault { reason, seen: String::new(), stacks: Vec::new() });
    }
    Ok(run)
}

impl Run {
    fn read(report: &str) -> Self {
        let (cases, fault) = report.split_once("\n!").map_or((report, None), |(a, b)| (a, Some(b)));
        let lines: Vec<_> = cases.lines().map_while(|line| line.rsplit_once('\t')).collect();
        let called: u32 = lines.last().and_then(|(_, called)| called.parse().ok()).unwrap_or(0);
        // What follows a vertical tab comes from calling the function once more.
        let first_answer =
            |(seen, _): &(&str, _)| seen.split('\x0b').next().unwrap_or_default().to_owned();
        let mut seen: Vec<_> = lines.iter().map(first_answer).collect();
        let fault = fault.map(|text| {
            let mut parts = text.trim_end().split("\n@");
            let stack = |line: &str| {
                let mut words = line.split(' ');
                (words.next().unwrap_or_default().to_owned(), words.flat_map(str::parse).collect())
            };
            Fault {
                reason: parts.next().unwrap_or_default().chars().take(300).collect(),
                seen: seen.pop().unwrap_or_default(),
                stacks: parts.take(3).map(stack).collect(),
            }
        });
        let sightings =
            [Sighting::BoundIsIntMin, Sighting::DepthIsNegative, Sighting::LibraryGetsCfs];
        let sightings = sightings.into_iter().filter(|&one| called >> 16 >> one as u32 & 1 == 1);
        Self { seen, called: Functions(called as u16), sightings: sightings.collect(), fault }
    }
}

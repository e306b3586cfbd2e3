//! Runs of the harness, each in a child process of its own.

use std::fs::{self, File};

use serde::Serialize;
use tempfile::TempDir;

use super::cases::Case;
use super::fault::Fault;
use super::function::{Function, Functions};
use super::harness::HARNESS;
use super::layout::{Layout, Orientation};
use crate::running::build::{Build, Mode};
use crate::running::crash::{self, Crash};
use crate::running::places::Stack;
use crate::running::process::{self, Ending};
use crate::running::{self, Error};

#[derive(Clone, Copy)]
enum Task {
    Call,
    Load,
    Layout,
}

/// What the harness noticed in calls between the functions, in the order of `harness.h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id")]
pub enum Sighting {
    BoundIsIntMin,
    DepthIsNegative,
    /// `cfNextGeneration` is left to the library, and is given `CF`s to fill.
    LibraryGetsCfs,
    MoveIntoFullColumn,
}

/// What ended a case early.
#[derive(Clone, Debug)]
pub struct Stop {
    pub fault: Fault,
    /// What the harness had seen of the case by then.
    pub seen: String,
    pub stacks: Vec<Stack>,
}

pub struct Run {
    /// What the harness saw in each case that it finished.
    pub seen: Vec<String>,
    pub called: Functions,
    /// For each case that it started.
    pub sightings: Vec<Vec<Sighting>>,
    /// Why it did not finish the next case.
    pub stop: Option<Stop>,
}

#[derive(Clone)]
pub struct Runner<'a> {
    pub build: &'a Build<'a>,
    /// The student's functions that can be called.
    pub usable: Functions,
    pub layout: Layout,
    orientation: Orientation,
    /// Whether the student's `cfNewCF` is called first, since it may fill tables.
    starts_a_game: bool,
    /// The build for the cases that are to run under the sanitizer.
    pub exposing: Mode,
    /// How far below 0 the stand-in for a faulty `cfEvalState` puts a lost game.
    pub loss: u32,
}

impl<'a> Runner<'a> {
    /// Fails if the code cannot even be loaded.
    pub fn new(build: &'a Build<'a>, usable: Functions) -> Result<Self, Error> {
        let orientation = Orientation::AsTheHeaderSays;
        let [layout, ..] = Layout::usual(orientation);
        let (starts_a_game, exposing) = (usable.contains(Function::NewCF), Mode::Sanitized);
        let mut runner =
            Self { build, usable, layout, orientation, starts_a_game, exposing, loss: 1000 };
        let start = [Case::start(Function::NextPlayer)];
        while let Some(Stop { fault, .. }) = runner.run(Task::Load, usable, &start)?.stop {
            if !std::mem::take(&mut runner.starts_a_game) {
                let crash = if let Fault::Crash(crash) = &fault { Some(crash) } else { None };
                return Err(crash::while_loading(build, &fault, crash));
            }
        }
        runner.turned(orientation)
    }

    /// A runner whose boards have this orientation, and are laid out like the student's.
    pub fn turned(&self, orientation: Orientation) -> Result<Self, Error> {
        let usual =
            Layout::usual(orientation).map(|layout| Self { layout, orientation, ..self.clone() });
        let makers = [Function::NewCF, Function::MakeMove];
        let Some(maker) = makers.into_iter().find(|&maker| self.usable.contains(maker)) else {
            return Ok(usual[0].clone());
        };
        let seen = usual[0].run(Task::Layout, maker.into(), &[Case::start(maker)])?.seen;
        let numbers: Vec<usize> = seen.concat().split_whitespace().flat_map(str::parse).collect();
        if numbers.len() == 3 * (1 + orientation.lines()) {
            return Ok(Self { layout: Layout(numbers.as_chunks().0.to_vec()), ..usual[0].clone() });
        }
        // That function is faulty, and the others must not suffer for it. What the student's
        // cfDeleteCF can free shows what was meant.
        let delete = Function::DeleteCF;
        for runner in &usual {
            if runner.call(delete.into(), &[Case::start(delete)])?.stop.is_none() {
                return Ok(runner.clone());
            }
        }
        Ok(usual[0].clone())
    }

    /// The student's functions outside `own` are replaced by stand-ins.
    pub fn call(&self, own: Functions, cases: &[Case]) -> Result<Run, Error> {
        self.run(Task::Call, own, cases)
    }

    fn run(&self, task: Task, own: Functions, cases: &[Case]) -> Result<Run, Error> {
        let folder = TempDir::new_in(self.build.folder.path())?;
        let (input, report) = (folder.path().join("cases"), folder.path().join("report"));
        fs::write(&input, cases.iter().map(Case::encode).collect::<String>())?;
        // Opened now, since code that is not confined could put a link to any file in its place.
        let written = File::options().read(true).write(true).create_new(true).open(&report)?;
        let starts_a_game = self.starts_a_game
            && cases.first().is_some_and(|case| case.function != Function::NewCF);
        let numbers = [task as u16, own.0, starts_a_game.into(), self.orientation as u16];
        let mut job = HARNESS.job(self.build, folder.path())?;
        job.args([self.exposing, Mode::Plain].map(|mode| self.build.library(mode)));
        job.args([input, report]).args(numbers.map(|number| number.to_string()));
        job.args([self.layout.to_string(), self.loss.to_string()]);
        let ending = job.run_quietly(&self.build.toolchain.settings.interrupted)?.if_its_own()?;

        // The harness writes an empty line before it loads the student's code.
        let text = process::read_text(&written, 16 << 20)?;
        let mut run = Run::read(text.get(1..).ok_or_else(running::harness::did_not_start)?);
        // A limit may be noticed only after the last case, and still counts.
        let is_excessive = matches!(ending, Ending::Exceeded(_));
        run.seen.truncate(cases.len() - usize::from(is_excessive));
        if is_excessive || (run.seen.len() < cases.len() && run.stop.is_none()) {
            let fault = Crash::of(ending).into();
            run.stop = Some(Stop { fault, seen: String::new(), stacks: Vec::new() });
        }
        Ok(run)
    }
}

impl Run {
    fn read(report: &str) -> Self {
        use Sighting::{BoundIsIntMin, DepthIsNegative, LibraryGetsCfs, MoveIntoFullColumn};
        let (cases, fault) = report.split_once("\n!").map_or((report, None), |(a, b)| (a, Some(b)));
        let lines = cases.lines().map_while(|line| line.rsplit_once('\t'));
        // What follows a vertical tab comes from calling the function once more.
        let read = |(seen, bits): (&str, &str)| {
            (
                seen.split('\x0b').next().unwrap_or_default().to_owned(),
                bits.parse().unwrap_or(0_u32),
            )
        };
        let (mut seen, bits): (Vec<_>, Vec<_>) = lines.map(read).unzip();
        let stop = fault.map(|text| {
            let (fault, stacks) = crash::read(text);
            Stop { fault, seen: seen.pop().unwrap_or_default(), stacks }
        });
        let sightings = |bits: &u32| {
            let all = [BoundIsIntMin, DepthIsNegative, LibraryGetsCfs, MoveIntoFullColumn];
            all.into_iter().filter(|&one| bits >> 16 >> one as u32 & 1 == 1).collect()
        };
        let called = Functions(bits.last().map_or(0, |&bits| bits as u16));
        Self { seen, called, sightings: bits.iter().map(sightings).collect(), stop }
    }
}

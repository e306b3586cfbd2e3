//! `connect4 check`.

mod cases;
mod compile;
mod examine;
mod function;
mod judge;
mod rate;
mod report;
mod runner;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use cf_core::Game;
use cli_support::{Failure, note};
use serde_json::json;

use cases::Case;
use compile::{Compiled, Mode, Sources};
use examine::Verdict;
use function::{Function, Functions};
use runner::{Runner, Stop, Task};

const AFTER_HELP: &str = "This runs the student's code with your rights. It is no sandbox.
CC names the compiler, and CFLAGS adds flags.

Examples:
  connect4 check CF.c
  connect4 check CF.c helpers.c --rate
  connect4 check --json CF.c -- -std=c99 -Wall";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The student's C files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also measure how well the student's heuristic plays
    #[arg(long)]
    rate: bool,
    /// How many positions --rate uses
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "rate", value_parser = clap::value_parser!(u32).range(10..=1_000_000))]
    positions: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Flags for the compiler
    #[arg(last = true, value_name = "FLAG")]
    flags: Vec<OsString>,
}

struct Loaded {
    runner: Runner,
    defined: Functions,
    warnings: Vec<u8>,
}

enum Refusal {
    /// What the compiler or the linker says about the student's code.
    Code(Vec<u8>),
    /// The harness cannot be built or started in this mode.
    Harness(Vec<u8>),
}

fn load(sources: &Sources, mode: Mode) -> Result<Result<Loaded, Refusal>, Failure> {
    let (build, warnings) = match sources.compile(mode)? {
        Compiled::Ready(build, warnings) => (build, warnings),
        Compiled::Rejected(errors) => return Ok(Err(Refusal::Code(errors))),
        Compiled::NoHarness(errors) => return Ok(Err(Refusal::Harness(errors))),
    };
    let (mut runner, start) =
        (Runner { build, layout: String::new() }, [Case { game: Game::default(), argument: 0 }]);
    let list = runner.run(Task::List, Functions::default(), &start)?;
    let Some(defined) = list.seen.first().and_then(|bits| bits.parse().ok()).map(Functions) else {
        let reason =
            if let Some(Stop::Fault(reason)) = &list.stop { reason } else { "it takes too long" };
        return Ok(Err(match reason.split_once("undefined symbol: ") {
            Some((_, name)) => Refusal::Code(
                [warnings, format!("{name} is used, but none of the files defines it\n").into()]
                    .concat(),
            ),
            None => {
                Refusal::Harness(format!("the compiled code cannot be loaded: {reason}\n").into())
            }
        }));
    };
    for maker in
        [Function::NewCF, Function::MakeMove].into_iter().filter(|&maker| defined.contains(maker))
    {
        if runner.layout.is_empty() {
            runner.layout =
                runner.run(Task::Layout, Functions::from_iter([maker]), &start)?.seen.concat();
        }
    }
    Ok(Ok(Loaded { runner, defined, warnings }))
}

fn refuse(options: &Options, refusal: Refusal) -> Failure {
    let (Refusal::Code(errors) | Refusal::Harness(errors)) = refusal;
    let _ = io::stderr().write_all(&errors);
    if options.json {
        let _ = writeln!(
            io::stdout(),
            "{}",
            json!({"compiled": false, "errors": String::from_utf8_lossy(&errors)})
        );
    }
    Failure::new("the code could not be built, so nothing was checked")
}

pub fn run(options: &Options) -> Result<(), Failure> {
    for file in &options.files {
        fs::metadata(file).map_err(Failure::about(file))?;
    }
    let sources = Sources { files: &options.files, flags: &options.flags };
    let (loaded, sanitized) = match load(&sources, Mode::Sanitized)? {
        Err(Refusal::Harness(_)) => (load(&sources, Mode::Plain)?, false),
        loaded => (loaded, true),
    };
    let Loaded { runner, defined, warnings } =
        loaded.map_err(|refusal| refuse(options, refusal))?;
    let _ = io::stderr().write_all(&warnings);
    if !sanitized {
        note("This compiler has no working address sanitizer, so some memory errors go unseen.");
    }

    let verdicts = examine::examine(&runner, defined)?;
    let out = &mut io::stdout();
    if !options.json {
        report::write_verdicts(out, &verdicts)?;
    }
    let rating = options.rate.then(|| rate(options, &sources, &verdicts)).transpose();
    let found = rating.as_ref().ok().and_then(Option::as_ref);
    if options.json {
        writeln!(out, "{}", report::json(&verdicts, found, sanitized))?;
    } else if let Some(rating) = found {
        report::write_rating(out, rating)?;
    }
    rating?;
    if verdicts.iter().all(|verdict| matches!(verdict, Verdict::Pass { .. })) {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn rate(
    options: &Options,
    sources: &Sources,
    verdicts: &[Verdict],
) -> Result<rate::Rating, Failure> {
    if matches!(verdicts[Function::State as usize], Verdict::Missing) {
        return Err(Failure::new("--rate needs a cfState"));
    }
    note(format_args!("Rating cfState on {} positions...", options.positions));
    let fast = load(sources, Mode::Fast)?
        .map_err(|_| Failure::new("the code cannot be built with -O2 for --rate"))?;
    rate::rate(&fast.runner, Functions::from_iter([Function::State]), options.positions)
}

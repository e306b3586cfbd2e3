//! A student's code, compiled and ready to be called.

use std::io;

use cf_core::Game;

use crate::cases::Case;
use crate::compile::{Compiled, Mode, Sources};
use crate::examine::{self, Verdict};
use crate::function::{Function, Functions};
use crate::rate::{self, Rating};
use crate::runner::{Runner, Stop, Task};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// With what the compiler or the linker says about the student's code.
    #[error("the code could not be built, so nothing was checked")]
    Code(Vec<u8>),
    /// The harness cannot be built or started.
    #[error("the code could not be built, so nothing was checked")]
    Harness(Vec<u8>),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Loaded {
    runner: Runner,
    defined: Functions,
    pub warnings: Vec<u8>,
    pub sanitized: bool,
}

impl Loaded {
    pub fn new(sources: &Sources) -> Result<Self, Error> {
        match load(sources, Mode::Sanitized) {
            Err(Error::Harness(_)) => load(sources, Mode::Plain),
            loaded => loaded,
        }
    }

    /// A verdict for each of [`Function::ALL`].
    pub fn examine(&self) -> io::Result<Vec<Verdict>> {
        examine::examine(&self.runner, self.defined)
    }
}

impl Rating {
    pub fn of(sources: &Sources, positions: u32) -> Result<Self, Error> {
        let fast = load(sources, Mode::Fast)
            .map_err(|_| Error::Other("the code cannot be built with -O2".to_owned()))?;
        rate::rate(&fast.runner, Functions::from_iter([Function::State]), positions)
    }
}

fn load(sources: &Sources, mode: Mode) -> Result<Loaded, Error> {
    let (build, warnings) = match sources.compile(mode)? {
        Compiled::Ready(build, warnings) => (build, warnings),
        Compiled::Rejected(errors) => return Err(Error::Code(errors)),
        Compiled::NoHarness(errors) => return Err(Error::Harness(errors)),
    };
    let (mut runner, start) =
        (Runner { build, layout: String::new() }, [Case { game: Game::default(), argument: 0 }]);
    let list = runner.run(Task::List, Functions::default(), &start)?;
    let Some(defined) = list.seen.first().and_then(|bits| bits.parse().ok()).map(Functions) else {
        let reason =
            if let Some(Stop::Fault(reason)) = &list.stop { reason } else { "it takes too long" };
        return Err(match reason.split_once("undefined symbol: ") {
            Some((_, name)) => Error::Code(
                [warnings, format!("{name} is used, but none of the files defines it\n").into()]
                    .concat(),
            ),
            None => {
                Error::Harness(format!("the compiled code cannot be loaded: {reason}\n").into())
            }
        });
    };
    for maker in
        [Function::NewCF, Function::MakeMove].into_iter().filter(|&maker| defined.contains(maker))
    {
        if runner.layout.is_empty() {
            runner.layout =
                runner.run(Task::Layout, Functions::from_iter([maker]), &start)?.seen.concat();
        }
    }
    Ok(Loaded { runner, defined, warnings, sanitized: mode == Mode::Sanitized })
}

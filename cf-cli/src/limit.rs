//! Ending a search that takes too long.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use cf_core::Query;
use cli_support::Failure;
use signal_hook::consts::SIGINT;

#[derive(clap::Args, Clone, Copy)]
pub struct TimeLimit {
    /// Give a position up after so long, and print the bounds on its score. Ctrl-C does so too
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("a time limit is a number of seconds above 0 and below 10^19")
}

pub struct Limit {
    time: Option<Duration>,
    interrupted: Arc<AtomicBool>,
}

impl TimeLimit {
    /// From here on, the first Ctrl-C only ends the searches. A second one ends the program.
    pub fn start(self) -> io::Result<Limit> {
        let interrupted = Arc::default();
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        Ok(Limit { time: self.time_limit, interrupted })
    }
}

impl Limit {
    /// Makes Ctrl-C stop a query.
    pub fn interruptible<'a>(&'a self, query: Query<'a>) -> Query<'a> {
        query.cancel_on(&self.interrupted)
    }

    /// The query for one position. Its time starts now.
    pub fn apply<'a>(&'a self, query: Query<'a>) -> Query<'a> {
        self.interruptible(self.time.map_or(query, |time| query.time_limit(time)))
    }

    pub fn result(&self) -> Result<(), Failure> {
        if self.interrupted.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

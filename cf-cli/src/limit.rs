//! Ending a search that takes too long, and saying what it has proved.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use cf_core::any::{Bounds, Position};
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
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    pub fn ends(&self, search: &Search) -> bool {
        self.is_interrupted()
            || self.time.is_some_and(|time| search.start.get_or_init(Instant::now).elapsed() > time)
    }

    pub fn result(&self) -> Result<(), Failure> {
        if self.is_interrupted() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

/// How the work on one position goes.
#[derive(Default)]
pub struct Search {
    start: OnceLock<Instant>,
    latest: Mutex<Option<(Position, Bounds)>>,
}

impl Search {
    pub fn hear(&self, position: &Position, bounds: Bounds) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some((*position, bounds));
    }

    /// What is proved of `root`, or of the column that is being searched.
    pub fn so_far(&self, root: &Position) -> Option<String> {
        let (position, bounds) = (*self.latest.lock().unwrap_or_else(PoisonError::into_inner))?;
        match root.moves().find(|(_, next)| *next == position) {
            Some((column, _)) => Some(format!("column {column} scores {}", -bounds)),
            None => (position == *root).then(|| format!("score {bounds}")),
        }
    }
}

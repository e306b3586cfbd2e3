//! What the commands that run students' code share.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use cf_course::{Error, Settings};
use cli_support::Failure;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

/// The compiler's settings from the environment and `flags`. From here on Ctrl-C ends the work
/// with an error instead of killing the program, so that its temporary folders are removed.
pub fn settings(flags: &[OsString]) -> Result<Settings, Failure> {
    let mut settings = Settings::from_environment()?;
    settings.flags.extend_from_slice(flags);
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&settings.interrupted))?;
    }
    Ok(settings)
}

pub fn failure(error: Error) -> Failure {
    match error {
        Error::Interrupted => Failure::Interrupted,
        error => error.into(),
    }
}

/// The arguments with which this program starts itself, to play on a student's code.
#[derive(clap::Args)]
pub struct ServeMoves {
    library: PathBuf,
    depth: u32,
    seconds: u32,
}

impl ServeMoves {
    pub fn run(&self) -> Result<(), Failure> {
        Ok(cf_course::serve_moves(&self.library, self.depth, self.seconds)?)
    }
}

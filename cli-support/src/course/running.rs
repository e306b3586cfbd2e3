//! What the commands that run students' code share.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use cf_course::Language;
use cf_course::class::Listener;
use cf_course::report::Scheme;
use cf_course::running::{Assignment, Confinement, Error, Sandbox, Settings};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::exit::{Failure, note};

pub fn failure(error: &Error, language: Language) -> Failure {
    match error {
        Error::Interrupted => Failure::Interrupted,
        error => Failure::new(language.say(error.message())),
    }
}

/// How students' code is compiled and run.
#[derive(clap::Args)]
pub struct Running {
    /// Run the code with your rights, instead of confining it
    #[arg(long)]
    no_sandbox: bool,
    /// Flags for the compiler
    #[arg(last = true, value_name = "FLAG")]
    flags: Vec<OsString>,
}

impl Running {
    /// The settings from the environment and the flags.
    pub fn settings(
        &self,
        wanted: Confinement,
        interrupted: Arc<AtomicBool>,
        language: Language,
    ) -> Result<Settings, Error> {
        let wanted = if self.no_sandbox { Confinement::Off } else { wanted };
        let sandbox = Sandbox::as_wanted(wanted, |remark| note(language.say(remark)))?;
        let mut settings = Settings { interrupted, ..Settings::from_environment(sandbox)? };
        settings.flags.extend_from_slice(&self.flags);
        Ok(settings)
    }
}

/// From here on Ctrl-C sets this flag instead of killing the program. The work then ends with an
/// error, and its temporary folders are removed.
pub fn catch_signals() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::default();
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    Ok(interrupted)
}

#[derive(clap::Args)]
pub struct PointsFile {
    /// A file of lines such as `NAME = 3`. Whatever it does not name is worth 1 point
    #[arg(long, value_name = "FILE")]
    points: Option<PathBuf>,
}

impl PointsFile {
    pub fn read(&self, assignment: &'static Assignment) -> Result<Scheme, Failure> {
        let mut scheme = Scheme::new(assignment);
        let Some(path) = &self.points else { return Ok(scheme) };
        for line in cf_formats::lines(File::open(path).map_err(Failure::about(path))?) {
            let line = line.map_err(Failure::about(path))?;
            let read = line
                .text
                .map_err(|error| error.to_string())
                .and_then(|text| scheme.read_line(&text).map_err(|why| Language::English.say(why)));
            read.map_err(|why| {
                Failure::new(format_args!("{}, line {}: {why}", path.display(), line.number))
            })?;
        }
        if scheme.is_empty() {
            Err(Failure::about(path)(format!(
                "it has no line such as `{} = 3`",
                assignment.parts[0]
            )))
        } else {
            Ok(scheme)
        }
    }
}

/// Runs `work` with a bar on a terminal, or else with a line in the log for every tenth.
pub fn with_progress<R>(language: Language, work: impl FnOnce(&Listener) -> R) -> R {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta}");
    let bar = ProgressBar::new(0).with_style(style.expect("the template is valid"));
    let progress = &|done, total| {
        if !io::stderr().is_terminal() && 10 * done / total > 10 * bar.position() as usize / total {
            note(format_args!("{done}/{total}"));
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let result =
        work(&Listener { progress, tell: &|remark| bar.suspend(|| note(language.say(remark))) });
    bar.finish_and_clear();
    result
}

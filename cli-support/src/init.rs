//! The command `init`.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cf_course::Language;
use cf_course::starter::{Advice, Error};

use crate::exit::{Failure, note};

/// Its arguments.
#[derive(clap::Args)]
pub struct Options {
    /// The folder for the project; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language of the project: en or de
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    lang: Language,
}

/// Has an exercise `write` its project, which checks with this very program.
///
/// # Errors
/// If a file is in the way, or cannot be written.
pub fn run(
    options: &Options,
    write: fn(&Path, &Path, Language) -> Result<Advice, Error>,
) -> Result<(), Failure> {
    let written = write(&options.folder, &env::current_exe()?, options.lang);
    let advice = written.map_err(|error| Failure::new(options.lang.say(error)))?;
    writeln!(io::stdout(), "{}", options.lang.say(advice.next_steps))?;
    if let Some(warning) = advice.warning {
        note(format_args!("\n{}", options.lang.say(warning)));
    }
    Ok(())
}

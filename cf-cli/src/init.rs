//! `connect4 init`.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::Language;
use cf_course::connect4::starter::{self, Advice};
use cli_support::{Failure, note};

const AFTER_HELP: &str =
    "The project needs a C compiler, make, and the library libcf.a, which supplies \
each function until you have written it. No file is overwritten.

Example:
  connect4 init my-game
  cd my-game
  make play";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The folder for the project; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language of the project: en or de
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    lang: Language,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let program = env::current_exe()?;
    let library = starter::find_library(&program);
    let written = starter::write(&options.folder, &program, library.as_deref(), options.lang);
    written.map_err(|error| Failure::new(options.lang.say(error)))?;
    let folder = options.folder.display().to_string();
    writeln!(io::stdout(), "{}", options.lang.say(Advice::NextSteps { folder }))?;
    if library.is_none() {
        note(format_args!("\n{}", options.lang.say(Advice::NoLibrary)));
    }
    Ok(())
}

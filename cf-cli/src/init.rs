//! `connect4 init`.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use cf_course::starter;
use cli_support::{Failure, note};

const AFTER_HELP: &str =
    "The project needs a C compiler, make, and the library libcf.a, which supplies \
each function until you have written it. No file is overwritten.

Example:
  connect4 init my-game
  cd my-game
  make play";

const NEXT_STEPS: &str = "Go into that folder, and then:
  make play     play against the computer
  edit CF.c     write the 16 functions, one at a time
  make check    test what you have written
README.md has the rest.";

const NO_LIBRARY: &str = "
The library libcf.a was not found. 'make check' works without it, but the games do not.
To get it, run 'make' and 'sudo make install' in the source folder of connect4.
If it is somewhere else, say where: make LIBCF=/path/to/libcf.a";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The folder for the project; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let program = env::current_exe()?;
    let library = starter::find_library(&program);
    starter::write(&options.folder, &program, library.as_deref())?;
    writeln!(io::stdout(), "Your project is in {}\n{NEXT_STEPS}", options.folder.display())?;
    if library.is_none() {
        note(NO_LIBRARY);
    }
    Ok(())
}

//! The commands that run students' code.

mod check;
mod tournament;

use std::path::PathBuf;
use std::time::Duration;

use cf_course::connect4::Checker;
pub use check::Options as Check;
use cli_support::Failure;
pub use tournament::Options as Tournament;

pub type Grade = cli_support::course::Grade<Checker>;

/// The arguments with which this program starts itself, to play on a student's code.
#[derive(clap::Args)]
pub struct ServeMoves {
    library: PathBuf,
    depth: u32,
    milliseconds: u64,
    #[arg(long)]
    own_search: bool,
}

impl ServeMoves {
    pub fn run(&self) -> Result<(), Failure> {
        let time = Duration::from_millis(self.milliseconds);
        Ok(cf_course::connect4::serve_moves(&self.library, self.depth, time, self.own_search)?)
    }
}

//! The flags that several commands share.

use std::num::NonZeroUsize;

use cf_core::Solver;
use cf_core::notation::{self, Numbering, Setup};
use cli_support::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
pub struct Engine {
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory for the table, which grows as the work needs it
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_MEGABYTES as u64, value_parser = clap::value_parser!(u64).range(1..))]
    table_mb: u64,
}

impl Engine {
    pub fn threads(&self) -> NonZeroUsize {
        let chosen = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    pub fn solver(&self) -> Result<Solver, Failure> {
        let solver = Solver::new(self.table_mb.try_into().unwrap_or(usize::MAX));
        solver.map_err(|error| Failure::new(format_args!("{error}; try a smaller --table-mb")))
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Columns {
    /// Read columns as 0 to 6. They are still printed as 1 to 7
    #[arg(long)]
    zero_based: bool,
}

impl Columns {
    pub fn numbering(self) -> Numbering {
        if self.zero_based { Numbering::FromZero } else { Numbering::FromOne }
    }

    /// The position in a command's arguments, which need no quotes around them.
    pub fn parse(self, arguments: &[String]) -> Result<Setup, Failure> {
        Ok(notation::parse(&arguments.join(" "), self.numbering())?)
    }
}

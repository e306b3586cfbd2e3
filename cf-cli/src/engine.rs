//! The flags that several commands share.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use cf_core::{Book, Solver};
use cli_support::Failure;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Solver")]
pub struct Engine {
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    table: TableSize,
    /// Use this opening book instead of the built-in one
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Search every position
    #[arg(long, conflicts_with = "book")]
    no_book: bool,
}

impl Engine {
    pub fn solver(&self) -> Result<Solver, Failure> {
        let book = if self.no_book { None } else { chosen_book(self.book.as_deref())? };
        Ok(self.table.searcher()?.with_book(book))
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct TableSize {
    /// The most memory for the table, which grows as the work needs it [default: 240, or less if
    /// memory is short]
    #[arg(long, value_name = "N")]
    table_mb: Option<NonZeroUsize>,
}

impl TableSize {
    pub fn searcher(self) -> Result<Solver, Failure> {
        searcher(self.table_mb, Solver::DEFAULT_MEGABYTES)
    }
}

/// A solver without a book. If the user `chose` a size for its table, it fails rather than use less.
pub fn searcher(chose: Option<NonZeroUsize>, default: usize) -> Result<Solver, Failure> {
    match chose.map_or_else(|| Solver::up_to(default), |megabytes| Solver::new(megabytes.get())) {
        Ok(solver) => Ok(solver.with_book(None)),
        Err(error) => Err(Failure::new(format_args!("{error}; try a smaller --table-mb"))),
    }
}

pub fn chosen_book(path: Option<&Path>) -> Result<Option<Book>, Failure> {
    path.map_or(Ok(Book::built_in()), |path| read_book(path).map(Some))
}

pub fn read_book(path: &Path) -> Result<Book, Failure> {
    File::open(path).map_err(Into::into).and_then(Book::read).map_err(Failure::about(path))
}

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(self) -> NonZeroUsize {
        let chosen = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

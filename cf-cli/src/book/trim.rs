//! `connect4 book trim`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use cf_core::Book;
use cli_support::Failure;
use indicatif::ProgressBar;

use crate::engine::read_book;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  connect4 book trim deep.book small.book --keep 1000000")]
pub struct Options {
    /// The book to choose from. It stays as it is
    from: PathBuf,
    /// The book to write, which must not exist yet
    to: PathBuf,
    /// Keep every position with up to this many discs
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(..=i64::from(Book::MAX_PLIES)))]
    whole: u32,
    /// Keep this many of the deeper positions. Each takes two bytes
    #[arg(long, value_name = "N")]
    keep: usize,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let (from, to) = (read_book(&options.from)?, &options.to);
    let spinner = ProgressBar::new_spinner().with_message("Weighing every position of the book");
    spinner.enable_steady_tick(Duration::from_millis(200));
    let book = from.trimmed(options.whole, options.keep);
    spinner.finish_and_clear();
    File::create_new(to)
        .and_then(|mut file| file.write_all(book.as_bytes()))
        .map_err(Failure::about(to))?;
    let (count, whole) = (book.chosen_count(), book.whole_plies());
    Ok(writeln!(io::stdout(), "{} has {count} positions beyond {whole} discs", to.display())?)
}

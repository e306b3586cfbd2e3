//! `connect4 book verify`.

use std::io::{self, Write};
use std::iter::successors;
use std::path::PathBuf;

use cf_core::notation::Setup;
use cf_core::{BookBuilder, Position};
use cli_support::{Failure, note};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::solving::solve_all;
use crate::engine::{self, TableSize, Threads};

#[derive(clap::Args)]
pub struct Options {
    /// The book to check [default: the built-in one]
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    book: Option<PathBuf>,
    /// The same as --book
    file: Option<PathBuf>,
    /// How many of its positions to solve again
    #[arg(long, value_name = "N", default_value_t = 500)]
    sample: usize,
    /// Chooses the sample
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    table: TableSize,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let book = engine::chosen_book(options.file.as_deref().or(options.book.as_deref()))?;
    let book = book.ok_or(Failure::new("this build has no built-in book"))?;
    let solver = options.table.searcher()?;
    note(format_args!("Going through every position with up to {} discs...", book.whole_plies()));
    let (out, mut held) = (&mut io::stdout(), Vec::new());
    let mut contents = BookBuilder::new(0);
    contents.merge(&book)?;
    for plies in 0..=book.whole_plies() {
        let layer = BookBuilder::layer(&Position::START, plies);
        let covered = layer.iter().filter(|position| !contents.lacks(position)).count();
        writeln!(out, "{plies:>2} discs: {covered} of {} positions", layer.len())?;
        held.extend(layer.into_iter().filter(|position| book.get(position).is_some()));
    }
    let rng = &mut Pcg64::seed_from_u64(options.seed);
    if book.plies() > book.whole_plies() {
        let count = book.chosen_count();
        writeln!(out, "Up to {} discs: {count} chosen positions", book.plies())?;
        // There are too many positions of that depth to go through them all. The chosen ones are
        // those that random games often reach, so random games find them.
        let mut game = || {
            let next = |last: &Position| last.moves().map(|(_, next)| next).choose(rng);
            successors(Some(Position::START), next)
                .take(book.plies() as usize + 1)
                .collect::<Vec<_>>()
        };
        let deep = (0..100_000).flat_map(|_| game()).filter(|position| {
            position.disc_count() as u32 > book.whole_plies() && book.get(position).is_some()
        });
        let share = options.sample.saturating_mul(count).div_ceil(count + held.len() + 1);
        let deep: Vec<_> = deep.take(share).collect();
        held = held.partial_shuffle(rng, options.sample - deep.len()).0.to_vec();
        held.extend(deep);
    }
    let (sample, _) = held.partial_shuffle(rng, options.sample);

    let mut wrong = 0;
    solve_all(&solver, options.threads, &*sample, |position, score, progress| {
        if let Some(stored) = book.get(position).filter(|&stored| stored != score) {
            wrong += 1;
            let board = Setup::Board(*position);
            progress.suspend(|| {
                note(format_args!("{board}: the book has {stored}, the search finds {score}"))
            });
        }
        Ok(())
    })?;
    writeln!(out, "{} positions solved again, {wrong} wrong", sample.len())?;
    if wrong == 0 { Ok(()) } else { Err(Failure::Reported) }
}

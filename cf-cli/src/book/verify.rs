//! `connect4 book verify`.

use std::io::{self, Write};
use std::iter::successors;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cf_core::notation::Setup;
use cf_core::{BookBuilder, Position};
use cli_support::{Failure, note};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::engine::{self, TableSize, Threads};
use crate::progress::Progress;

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
        // They are too few to go through all. Random games meet them, as that is how they were chosen.
        let mut game = || {
            let next = |last: &Position| last.moves().map(|(_, next)| next).choose(rng);
            successors(Some(Position::START), next)
                .take(book.plies() as usize + 1)
                .collect::<Vec<_>>()
        };
        let deep = (0..100_000).flat_map(|_| game()).filter(|position| {
            position.board().disc_count() > book.whole_plies() && book.get(position).is_some()
        });
        let share = options.sample.saturating_mul(count).div_ceil(count + held.len() + 1);
        let deep: Vec<_> = deep.take(share).collect();
        held = held.partial_shuffle(rng, options.sample - deep.len()).0.to_vec();
        held.extend(deep);
    }
    let (sample, _) = held.partial_shuffle(rng, options.sample);

    let (next, wrong, progress) = (AtomicUsize::new(0), AtomicUsize::new(0), Progress::default());
    let work = || {
        while let Some(position) = sample.get(next.fetch_add(1, Relaxed)) {
            let score = solver.solve(position)?;
            if let Some(stored) = book.get(position).filter(|&stored| stored != score) {
                wrong.fetch_add(1, Relaxed);
                progress.suspend(|| {
                    note(format_args!(
                        "{}: the book has {stored}, the search finds {score}",
                        Setup::Board(*position)
                    ))
                });
            }
        }
        Ok(())
    };
    progress.watch(
        &solver,
        || (next.load(Relaxed) as u64, sample.len() as u64),
        || options.threads.run(work),
    )?;
    let wrong = wrong.into_inner();
    writeln!(out, "{} positions solved again, {wrong} wrong", sample.len())?;
    if wrong == 0 { Ok(()) } else { Err(Failure::Reported) }
}

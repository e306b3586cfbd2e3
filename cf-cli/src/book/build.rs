//! `connect4 book build`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use cf_core::{Book, BookBuilder, Position, Size, Solver};
use cli_support::{Failure, note};

use super::solving::solve_all;
use super::store::Store;
use crate::engine::{self, Threads};
use crate::input::Notation;

const SAVE_EVERY: Duration = Duration::from_secs(60);
/// Shards take turns in runs of this many positions, since neighbours share much of their search.
const RUN: usize = 4096;

const EXAMPLES: &str = "Examples:
  connect4 book build my.book --plies 8
  connect4 book build part1.book --shard 1/2
  connect4 book build all.book --extend part1.book --extend part2.book";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The book to write. What it already holds is kept
    file: PathBuf,
    /// Cover the positions with up to this many discs
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(..=i64::from(Book::MAX_PLIES)))]
    plies: u32,
    /// Of each number of discs, cover only the positions that random games meet most often
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=100))]
    likeliest: Option<u8>,
    /// Solve only share K of N
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    /// Take over what this book holds; may be repeated
    #[arg(long, value_name = "FILE")]
    extend: Vec<PathBuf>,
    /// Cover only what can follow this position
    #[arg(long, value_name = "POSITION", default_value = "start")]
    from: String,
    /// The most memory for the table. More makes the build faster [default: 4096, or less if
    /// memory is short]
    #[arg(long, value_name = "N")]
    table_mb: Option<NonZeroUsize>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy)]
struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(k, n)| Some((k.parse::<usize>().ok()?, n.parse().ok()?)));
        match numbers {
            Some((k, count)) if (1..=count).contains(&k) => Ok(Self { index: k - 1, count }),
            _ => Err("a shard is K/N with K from 1 to N, such as 2/8"),
        }
    }
}

impl Shard {
    fn of(self, layer: &[Position]) -> impl Iterator<Item = &Position> {
        let run = (layer.len() / self.count / 8).clamp(1, RUN);
        layer.chunks(run).skip(self.index).step_by(self.count).flatten()
    }
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let root = *Notation::default().parse(std::slice::from_ref(&options.from))?.position();
    if root.size() != Size::STANDARD {
        return Err(Failure::new("a book is for the board of 7x6"));
    }
    if root.is_over() {
        return Err(Failure::new("--from is a finished game, so nothing follows it"));
    }
    let first_ply = root.disc_count() as u32;
    if first_ply > options.plies {
        return Err(Failure::new(format_args!("--from has {first_ply} discs, more than --plies")));
    }
    let searcher = engine::searcher(options.table_mb, 4096)?;
    let mut store = Store::open(&options.file, options.plies, &options.extend)?;
    let mut solver = searcher.with_book(Some(store.builder.to_book()));

    let solve_layer = |solver: &Solver, store: &mut Store, plies| {
        let layer = BookBuilder::likeliest(&root, plies, options.likeliest.unwrap_or(100));
        let to_solve: Vec<_> =
            options.shard.of(&layer).filter(|position| store.builder.lacks(position)).collect();
        note(format_args!(
            "{} of the {} positions with {plies} discs are to be solved",
            to_solve.len(),
            layer.len(),
        ));
        add_all(solver, options.threads, &to_solve, store)?;
        Ok::<_, Failure>(layer.iter().filter(|position| store.builder.lacks(position)).count())
    };
    let mut missing = solve_layer(&solver, &mut store, options.plies)?;

    // Every earlier position is the best of its moves, once all of those are known.
    for plies in (first_ply..options.plies).rev() {
        solver = solver.with_book(Some(store.builder.to_book()));
        if options.likeliest.is_some() {
            missing += solve_layer(&solver, &mut store, plies)?;
            continue;
        }
        for position in BookBuilder::layer(&root, plies) {
            if !store.builder.lacks(&position) {
                continue;
            }
            if position.moves().any(|(_, next)| store.builder.lacks(&next)) {
                missing += 1;
            } else if let Some(score) =
                solver.query().column_scores(&position)?.into_iter().flatten().max()
            {
                store.builder.insert(&position, score)?;
            }
        }
    }
    store.close()?;
    let state = if missing == 0 {
        "is complete".to_owned()
    } else {
        format!("still lacks {missing} positions")
    };
    Ok(writeln!(io::stdout(), "{} {state}", options.file.display())?)
}

/// Solves the positions into the store, and saves that now and then.
fn add_all(
    solver: &Solver,
    threads: Threads,
    positions: &[&Position],
    store: &mut Store,
) -> Result<(), Failure> {
    let (start, total, mut done) = (Instant::now(), positions.len(), 0);
    let mut saved = start;
    solve_all(solver, threads, positions.iter().copied(), |position, score, progress| {
        store.insert(position, score)?;
        done += 1;
        if saved.elapsed() > SAVE_EVERY {
            store.save()?;
            saved = Instant::now();
            // A log file shows no progress bar, so it gets these lines.
            let seconds = start.elapsed().as_secs();
            progress.suspend(|| {
                note(format_args!("{done} of {total} solved and saved after {seconds} s"))
            });
        }
        Ok(())
    })
}

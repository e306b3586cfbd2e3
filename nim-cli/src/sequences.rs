//! `nim-game table` and `nim-game period`.

use std::io::{self, BufWriter, Write};

use cli_support::Failure;
use nim_core::{Game, Period};

pub fn table(game: &mut Game, last: &str) -> Result<(), Failure> {
    let last = cf_formats::nim::number(last)?;
    // A table past the limit on work is refused before its first row.
    game.grundy(last)?;
    let width = last.to_string().len().max("heap".len());
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{:>width$}  outcome  grundy  winning moves", "heap")?;
    for heap in 0..=last {
        let takes: Vec<String> =
            game.winning_moves(&[heap])?.iter().map(|win| win.take.to_string()).collect();
        let takes = if takes.is_empty() { "-".to_owned() } else { takes.join(",") };
        writeln!(
            out,
            "{heap:>width$}  {:<7}  {:>6}  {takes}",
            game.outcome(&[heap])?,
            game.grundy(heap)?
        )?;
    }
    Ok(out.flush()?)
}

pub fn period(game: &mut Game, outcomes: bool) -> Result<(), Failure> {
    let (found, subject) = if outcomes {
        (game.outcome_period()?, "win and loss")
    } else {
        (game.value_period()?, "the Grundy values")
    };
    let mut out = io::stdout();
    match found {
        Some(Period { preperiod, period }) => {
            writeln!(out, "preperiod {preperiod} period {period}")?;
            writeln!(out, "From a heap of {preperiod} on, {subject} repeat every {period} heaps.")?;
        }
        None => writeln!(
            out,
            "no period: when a move takes any amount, a heap's Grundy value is its size"
        )?,
    }
    Ok(writeln!(out, "Rules: {}.", game.rules())?)
}

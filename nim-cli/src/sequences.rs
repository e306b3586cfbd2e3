//! `nim-game table` and `nim-game period`.

use std::io::{self, BufWriter, Write};

use cli_support::Failure;
use nim_core::{Game, Move, Period, Splitting, Variant};

use crate::words;

pub fn table(game: &mut Game, last: &str) -> Result<(), Failure> {
    let last = cf_formats::nim::number(last)?;
    // Asking for the last value first refuses a table that is too long before any row is printed.
    game.grundy(last)?;
    let width = last.to_string().len().max("heap".len());
    let mut out = BufWriter::new(io::stdout().lock());
    let splits = game.rules().is_splitting();
    let what = if splits { ", as what they leave" } else { "" };
    writeln!(out, "{:>width$}  outcome  grundy  winning moves{what}", "heap")?;
    for heap in 0..=last {
        let winning = game.winning_moves(&[heap])?;
        let name = |&win: &Move| {
            if splits { words::left(win, &[heap]).replace(' ', "") } else { win.take.to_string() }
        };
        let more = (!winning.is_complete).then(|| "...".to_owned());
        let takes: Vec<String> = winning.moves.iter().map(name).chain(more).collect();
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
        None if *game.rules().variant() == Variant::Splitting(Splitting::GRUNDY) => {
            writeln!(out, "no period is known for Grundy's game, and none is looked for")?
        }
        None if game.rules().is_splitting() => writeln!(
            out,
            "no period: a heap's Grundy value is its size, except that 3 and 4, 7 and 8, and so on change places"
        )?,
        None => writeln!(
            out,
            "no period: when a move takes any amount, a heap's Grundy value is its size"
        )?,
    }
    Ok(writeln!(out, "Rules: {}.", game.rules())?)
}

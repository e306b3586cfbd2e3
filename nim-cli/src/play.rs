//! `nim-game play`.

use std::io::{self, Write};

use cf_formats::Lines;
use cli_support::Failure;
use nim_core::{Computer, Ending, Game, Move, Rules};

use crate::args::Play;
use crate::heaps;

pub fn run(game: &mut Game, options: &Play) -> Result<(), Failure> {
    let mut heaps = match &options.heaps[..] {
        [] if options.marienbad => vec![1, 3, 5, 7],
        [] => vec![13],
        given => heaps::from_arguments(given)?,
    };
    let mut computer = Computer::new(options.seed.unwrap_or_else(cli_support::fresh_seed));
    let (out, mut input, mut mover) = (&mut io::stdout(), Lines::new(io::stdin()), 1);
    writeln!(out, "Rules: {}.", game.rules())?;
    loop {
        show(out, &heaps)?;
        if game.rules().is_over(&heaps) {
            break;
        }
        if mover != options.computer {
            if !human_move(out, &mut input, game.rules(), &mut heaps, mover)? {
                return Ok(writeln!(out, "\nThe game was left unfinished.")?);
            }
        } else if let Some(chosen) = computer.choose(game, &heaps, options.level)? {
            let from = if heaps.len() > 1 {
                format!(" from heap {}", chosen.heap + 1)
            } else {
                String::new()
            };
            writeln!(out, "Computer takes {}{from}", chosen.take)?;
            game.rules().play(&mut heaps, chosen)?;
        }
        mover = 3 - mover;
    }
    let winner = if game.rules().ending == Ending::Misere { mover } else { 3 - mover };
    if winner == options.computer {
        writeln!(out, "Computer wins")?;
    } else {
        writeln!(out, "Player {winner} wins")?;
    }
    Ok(())
}

fn show(out: &mut impl Write, heaps: &[u64]) -> io::Result<()> {
    const MOST_DRAWN: u64 = 40;
    writeln!(out)?;
    for (number, &size) in (1..).zip(heaps) {
        let more = if size > MOST_DRAWN { "..." } else { "" };
        writeln!(
            out,
            "Heap {number}: {}{more} ({size})",
            "|".repeat(size.min(MOST_DRAWN) as usize)
        )?;
    }
    Ok(())
}

/// Asks until a legal move has been made. False means that the player has left.
fn human_move(
    out: &mut impl Write,
    input: &mut Lines,
    rules: &Rules,
    heaps: &mut [u64],
    mover: u8,
) -> io::Result<bool> {
    let wanted = if heaps.len() > 1 { "heap and amount, such as 2 1" } else { "amount" };
    loop {
        write!(out, "Player {mover}, {wanted}: ")?;
        out.flush()?;

        let Some(line) = input.next() else { return Ok(false) };
        let text = line?.text.unwrap_or_default();
        if matches!(text.trim(), "q" | "quit") {
            return Ok(false);
        }
        let (number, take) = match cf_formats::nim::heaps(&text).as_deref() {
            Ok(&[take]) if heaps.len() == 1 => (1, take),
            Ok(&[number, take]) => (number, take),
            _ => {
                writeln!(out, "Please type the {wanted}, or q to quit.")?;
                continue;
            }
        };
        match (1..=heaps.len()).position(|heap| heap as u64 == number) {
            None => writeln!(out, "There is no heap {number}.")?,
            Some(heap) if rules.play(heaps, Move { heap, take }).is_ok() => return Ok(true),
            Some(heap) => writeln!(
                out,
                "Take {}, and no more than the {} in the heap.",
                rules.amounts, heaps[heap]
            )?,
        }
    }
}

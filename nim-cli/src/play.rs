//! `nim-game play`.

use std::io::{self, Write};

use cli_support::Failure;
use nim_core::{Computer, Game, Level, Move, Outcome, Rules, Splitting};

use crate::args::Play;
use crate::{heaps, words};

enum Reply {
    Move(Move),
    Undo,
    Quit,
}

pub fn run(game: &mut Game, options: &Play) -> Result<(), Failure> {
    let mut heaps = match &options.heaps[..] {
        [] if options.marienbad => vec![1, 3, 5, 7],
        [] => vec![13],
        given => heaps::from_arguments(given)?,
    };
    // If the heaps are past the limit on work, say so now and not after the first move.
    if game.rules().is_splitting() && options.computer != 0 && options.level == Level::Perfect {
        game.outcome(&heaps)?;
    }
    let mut computer = Computer::new(options.seed.unwrap_or_else(cli_support::fresh_seed));
    let (out, mut input, mut mover) = (&mut io::stdout(), cf_formats::lines(io::stdin()), 1);
    // The position before each of a person's moves, so that it can be undone.
    let mut earlier = Vec::new();
    writeln!(out, "Rules: {}.\nType h for a hint, u to undo, or q to quit.", game.rules())?;
    loop {
        show(out, &heaps)?;
        if game.rules().is_over(&heaps) {
            break;
        }
        let chosen = if mover == options.computer {
            let Some(chosen) = computer.choose(game, &heaps, options.level)? else { break };
            let ((verb, rest), left) = (words::action(chosen, &heaps), words::left(chosen, &heaps));
            let left = if chosen.split > 0 { format!(", leaving {left}") } else { String::new() };
            writeln!(out, "Computer {verb}s {rest}{left}")?;
            chosen
        } else {
            match ask(out, &mut input, game, &heaps, mover)? {
                Reply::Quit => return Ok(writeln!(out, "\nThe game was left unfinished.")?),
                Reply::Undo => {
                    match earlier.pop() {
                        Some(turn) => (heaps, mover) = turn,
                        None => writeln!(out, "There is no move to take back.")?,
                    }
                    continue;
                }
                Reply::Move(chosen) => {
                    earlier.push((heaps.clone(), mover));
                    chosen
                }
            }
        };
        (heaps, mover) = (game.rules().after(&heaps, chosen)?, 3 - mover);
    }
    let mover_wins = game.rules().final_outcome(&heaps) == Some(Outcome::Win);
    let winner = if mover_wins { mover } else { 3 - mover };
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

/// A legal move for the prompt to show as an example. A move that splits is preferred.
fn example(rules: &Rules, heaps: &[u64]) -> Option<Move> {
    let takes = || 0..=Splitting::MAX_DIGITS as u64;
    let on = |split| {
        (0..heaps.len()).flat_map(move |heap| takes().map(move |take| Move { heap, take, split }))
    };
    on(1).chain(on(0)).find(|&one| rules.allows(heaps, one))
}

fn typed(Move { heap, take, split }: Move) -> String {
    format!("{} {take} {split}", heap + 1)
}

fn hint(game: &mut Game, heaps: &[u64]) -> String {
    match game.winning_moves(heaps).as_ref().map(|winning| winning.moves.first()) {
        Ok(Some(&win)) if win.split > 0 => {
            format!("{} (type {})", words::in_full(win, heaps), typed(win))
        }
        Ok(Some(&win)) => words::in_full(win, heaps),
        Ok(None) => "every move loses against perfect play".to_owned(),
        Err(error) => error.to_string(),
    }
}

/// Asks until the reply is a legal move or a command that ends the turn.
fn ask(
    out: &mut impl Write,
    input: &mut impl Iterator<Item = io::Result<cf_formats::Line>>,
    game: &mut Game,
    heaps: &[u64],
    mover: u8,
) -> io::Result<Reply> {
    let splits = game.rules().is_splitting();
    let wanted = match example(game.rules(), heaps) {
        Some(example) if splits => {
            format!("heap, amount to take and size to split off, such as {}", typed(example))
        }
        _ if heaps.len() == 1 => "amount".to_owned(),
        _ => "heap and amount, such as 2 1".to_owned(),
    };
    loop {
        write!(out, "Player {mover}, {wanted}: ")?;
        out.flush()?;

        let Some(line) = input.next() else { return Ok(Reply::Quit) };
        let text = line?.text.unwrap_or_default();
        let (number, take, split) =
            match (text.trim().to_lowercase().as_str(), cf_formats::nim::heaps(&text).as_deref()) {
                ("q" | "quit", _) => return Ok(Reply::Quit),
                ("u" | "undo", _) => return Ok(Reply::Undo),
                ("h" | "hint", _) => {
                    writeln!(out, "Hint: {}.", hint(game, heaps))?;
                    continue;
                }
                (_, Ok(&[take])) if heaps.len() == 1 => (1, take, 0),
                (_, Ok(&[number, take])) => (number, take, 0),
                (_, Ok(&[number, take, split])) if splits => (number, take, split),
                _ => {
                    writeln!(
                        out,
                        "Please type the {wanted}, or q to quit. h gives a hint, and u undoes."
                    )?;
                    continue;
                }
            };
        let heap = usize::try_from(number).unwrap_or(usize::MAX).wrapping_sub(1);
        let chosen = Move { heap, take, split };
        match game.rules().check(heaps, chosen) {
            Ok(()) => return Ok(Reply::Move(chosen)),
            Err(cause) => writeln!(out, "Not possible: {cause}.")?,
        }
    }
}

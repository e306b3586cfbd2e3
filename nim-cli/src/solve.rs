//! `nim-game solve`: the answer, and the reason as a teacher would give it.

use std::io::{self, Write};

use cli_support::Failure;
use nim_core::{Ending, Game, Groups, Move, Outcome};
use serde_json::json;

pub fn run(game: &mut Game, arguments: &[String], as_json: bool) -> Result<(), Failure> {
    let heaps = crate::heaps::from_arguments(arguments)?;
    let (outcome, moves) = (game.outcome(&heaps)?, game.winning_moves(&heaps)?);
    // One huge heap can have a known outcome while its Grundy value is out of reach.
    let values: Option<Vec<u64>> = heaps.iter().map(|&heap| game.grundy(heap).ok()).collect();
    let out = &mut io::stdout().lock();
    let left = |win: &Move| heaps[win.heap] - win.take;

    if as_json {
        let moves: Vec<_> = moves
            .iter()
            .map(|win| json!({"heap": win.heap + 1, "take": win.take, "leaves": left(win)}))
            .collect();
        let answer = json!({
            "outcome": outcome.to_string(),
            "heaps": heaps,
            "take": game.rules().amounts.to_string(),
            "misere": game.rules().ending == Ending::Misere,
            "grundy": values,
            "xor": values.as_deref().map(xor),
            "winning_moves": moves,
        });
        return Ok(writeln!(out, "{answer}")?);
    }

    writeln!(out, "{outcome}\nRules: {}.", game.rules())?;
    if game.rules().is_over(&heaps) {
        return Ok(writeln!(out, "No move is left, so the game is over.")?);
    }
    writeln!(out, "Winning moves:{}", if moves.is_empty() { " none" } else { "" })?;
    for win in &moves {
        let from =
            if heaps.len() > 1 { format!(" from heap {}", win.heap + 1) } else { String::new() };
        writeln!(out, "  take {}{from}, leaving {}", win.take, left(win))?;
    }
    writeln!(out)?;
    match (&heaps[..], game.groups(heaps[0]), values) {
        ([_], Some(groups), _) => explain_groups(out, groups)?,
        (_, _, Some(values)) => explain_values(out, &heaps, &values, game.rules().ending, outcome)?,
        (_, _, None) => writeln!(
            out,
            "Win and loss repeat, which decides this heap: see `nim-game period --outcomes`."
        )?,
    }
    Ok(())
}

fn xor(values: &[u64]) -> u64 {
    values.iter().fold(0, |xor, value| xor ^ value)
}

fn explain_groups(
    out: &mut impl Write,
    Groups { size, full, rest, reserved }: Groups,
) -> io::Result<()> {
    if full * size + rest <= 48 {
        let groups =
            std::iter::repeat_n(size, full as usize).chain([rest]).filter(|&count| count > 0);
        let last = (reserved > 0).then(|| "(*)".to_owned());
        let groups: Vec<String> =
            groups.map(|count| "*".repeat(count as usize)).chain(last).collect();
        writeln!(out, "{}", groups.join(" | "))?;
    }
    if reserved > 0 {
        writeln!(out, "Whoever takes the last one loses, so set it aside.")?;
    }
    writeln!(out, "Groups of {size}: {full} complete, and {rest} left over.")?;
    if rest > 0 {
        writeln!(
            out,
            "Take the {rest}. Then, whenever the opponent takes x from a group, take the other {size} - x."
        )
    } else {
        writeln!(out, "Whatever x you take from a group, the opponent takes the other {size} - x.")
    }
}

fn explain_values(
    out: &mut impl Write,
    heaps: &[u64],
    values: &[u64],
    ending: Ending,
    outcome: Outcome,
) -> io::Result<()> {
    let (total, largest) = (xor(values), values.iter().copied().max().unwrap_or(0));
    let bits = largest.max(1).ilog2() as usize + 1;
    let width = heaps.iter().map(|heap| heap.to_string().len() + 1).fold(6, usize::max);
    writeln!(out, "{:>width$}  {:>width$}  binary", "heap", "Grundy")?;
    for (heap, value) in heaps.iter().zip(values) {
        writeln!(out, "{heap:>width$}  {value:>width$}  {value:0bits$b}")?;
    }
    writeln!(out, "{:>width$}  {total:>width$}  {total:0bits$b}", "XOR")?;
    writeln!(
        out,
        "A heap's Grundy value is the smallest number that is not the value of a heap one move away."
    )?;
    let rule = match ending {
        Ending::Normal => "The player to move loses exactly when the XOR is 0.",
        Ending::Misere if largest >= 2 => {
            "While some value is 2 or more, the player to move loses exactly when the XOR is 0."
        }
        Ending::Misere => {
            "No value is 2 or more, so in misère play the player to move loses exactly when the XOR is 1."
        }
    };
    let advice = match (outcome, ending) {
        (Outcome::Loss, _) => "Every move hands the opponent a win.",
        (Outcome::Win, Ending::Normal) => "A winning move makes it 0.",
        (Outcome::Win, Ending::Misere) => {
            "A winning move makes it 0 with a value of 2 or more left, or 1 with none left."
        }
    };
    writeln!(out, "{rule}\nHere it is {total}. {advice}")
}

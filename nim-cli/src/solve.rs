//! `nim-game solve`: the answer, and the reason as a teacher would give it.

use std::io::{self, Write};

use cli_support::Failure;
use nim_core::{Ending, Game, Groups, Move, NimSum, Outcome, Rules, Variant, WinningMoves};
use serde_json::json;

use crate::words;

pub fn run(game: &mut Game, arguments: &[String], as_json: bool) -> Result<(), Failure> {
    let heaps = crate::heaps::from_arguments(arguments)?;
    let (outcome, winning) = (game.outcome(&heaps)?, game.winning_moves(&heaps)?);
    // One huge heap can have a known outcome while its Grundy value is out of reach.
    let sum = game.nim_sum(&heaps).ok();
    let out = &mut io::stdout().lock();
    if as_json {
        return Ok(writeln!(out, "{}", in_json(game.rules(), &heaps, outcome, &winning, sum))?);
    }

    writeln!(out, "{outcome}\nRules: {}.", game.rules())?;
    if game.rules().is_over(&heaps) {
        return Ok(writeln!(out, "No move is left, so the game is over.")?);
    }
    writeln!(out, "Winning moves:{}", if winning.moves.is_empty() { " none" } else { "" })?;
    for &win in &winning.moves {
        writeln!(out, "  {}", words::in_full(win, &heaps))?;
    }
    if !winning.is_complete {
        writeln!(
            out,
            "  and more: only the first {} splits of a heap are listed",
            Game::LISTED_SPLITS
        )?;
    }
    writeln!(out)?;
    match (&heaps[..], game.groups(heaps[0]), sum) {
        ([_], Some(groups), _) => explain_groups(out, groups)?,
        (_, _, Some(sum)) => explain_values(out, &heaps, &sum, game.rules())?,
        (_, _, None) => writeln!(
            out,
            "Win and loss repeat, which decides this heap: see `nim-game period --outcomes`."
        )?,
    }
    Ok(())
}

fn in_json(
    rules: &Rules,
    heaps: &[u64],
    outcome: Outcome,
    winning: &WinningMoves,
    sum: Option<NimSum>,
) -> String {
    let shape = |win: &Move| {
        let mut shape =
            json!({"heap": win.heap + 1, "take": win.take, "leaves": win.leaves(heaps[win.heap])});
        if rules.is_splitting() {
            shape["split"] = win.split.into();
        }
        shape
    };
    let (take, more) = match rules.variant() {
        Variant::Taking(amounts) => (amounts.to_string(), String::new()),
        Variant::Splitting(_) => {
            (rules.to_string(), format!(r#","complete":{}"#, winning.is_complete))
        }
    };
    // These are written by hand, since `json!` has no numbers beyond 64 bits.
    let (each, xor) = sum.map_or(("null".to_owned(), "null".to_owned()), |sum| {
        (format!("{:?}", sum.values).replace(' ', ""), sum.xor.to_string())
    });
    format!(
        r#"{{"outcome":"{outcome}","heaps":{},"take":{},"misere":{},"grundy":{each},"xor":{xor},"winning_moves":{}{more}}}"#,
        json!(heaps),
        json!(take),
        rules.ending() == Ending::Misere,
        winning.moves.iter().map(shape).collect::<serde_json::Value>(),
    )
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
    sum: &NimSum,
    rules: &Rules,
) -> io::Result<()> {
    let (total, largest) = (sum.xor, sum.values.iter().copied().max().unwrap_or(0));
    let bits = largest.max(1).ilog2() as usize + 1;
    let width = heaps.iter().map(|heap| heap.to_string().len() + 1).fold(6, usize::max);
    writeln!(out, "{:>width$}  {:>width$}  binary", "heap", "Grundy")?;
    for (heap, value) in heaps.iter().zip(&sum.values) {
        writeln!(out, "{heap:>width$}  {value:>width$}  {value:0bits$b}")?;
    }
    writeln!(out, "{:>width$}  {total:>width$}  {total:0bits$b}", "XOR")?;
    writeln!(
        out,
        "A heap's Grundy value is the smallest number that is not the value of a heap one move away."
    )?;
    if rules.is_splitting() {
        writeln!(out, "Where a move leaves two heaps, the XOR of their values counts.")?;
    }
    writeln!(out, "{}", sum.in_words(rules.ending()))
}

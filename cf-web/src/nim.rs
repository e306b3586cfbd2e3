//! The page's questions about Nim. Sizes travel as text, since JavaScript's numbers end at 2^53.

use std::error::Error;

use cf_formats::nim::{heaps, number};
use nim_core::{Amounts, Computer, Ending, Game, Move, Outcome, Rules, Splitting, Variant};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Answer;

/// The largest heap in the table of backward induction.
const LAST_ROW: u64 = 60;
const KINDS: &str = "the rules are max, any, moves, octal, kayles, dawson, grundy or lasker";
/// The most heaps at the start of a game.
const MOST_HEAPS: usize = 100;

#[derive(Deserialize)]
pub struct Question {
    /// `max`, `any`, `moves`, `octal` or the name of a game.
    rules: String,
    /// The maximum, the list of amounts or the octal code, written as for `nim-game`.
    value: String,
    misere: bool,
    heaps: String,
    /// The moves so far, such as `1.2.0-3.1.4`: the heap from 1, what is taken, and what is split off.
    played: String,
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Ask {
    View {},
    /// Asks for the moves that a click on a match can mean. It has `before` others to its left.
    At {
        heap: usize,
        before: u64,
    },
    Choose {
        level: String,
        seed: u32,
    },
    Explain {},
}

/// Keeps the last game between questions, because its table may have taken long to work out.
#[derive(Default)]
pub struct Engine(Option<Game>);

impl Question {
    fn rules(&self) -> Result<Rules, Box<dyn Error>> {
        let variant = match self.rules.as_str() {
            "max" => Variant::Taking(Amounts::up_to(number(self.value.trim())?)?),
            "any" => Variant::Taking(Amounts::ANY),
            "moves" => Variant::Taking(Amounts::set(&heaps(&self.value)?)?),
            "octal" => Variant::Splitting(Splitting::octal(self.value.trim())?),
            name => Variant::Splitting(name.parse().or(Err(KINDS))?),
        };
        Ok(Rules::new(variant, Ending::misere_if(self.misere))?)
    }

    /// Plays the moves so far, and returns the heaps that are left and each move in JSON.
    fn replay(&self, rules: &Rules) -> Result<(Vec<u64>, Vec<Value>), Box<dyn Error>> {
        let (mut now, mut moves) = (heaps(&self.heaps)?, Vec::new());
        if !(1..=MOST_HEAPS).contains(&now.len()) {
            return Err(format!("a game starts with 1 to {MOST_HEAPS} heaps").into());
        }
        for text in self.played.split_terminator('-') {
            let parts: Vec<u64> = text.split('.').map(number).collect::<Result<_, _>>()?;
            let [heap, take, split] = parts[..] else {
                return Err("a move has three numbers, such as 1.2.0".into());
            };
            let chosen = Move { heap: usize::try_from(heap)?.wrapping_sub(1), take, split };
            let next = rules.after(&now, chosen)?;
            moves.push(move_in_json(chosen, &now));
            now = next;
        }
        Ok((now, moves))
    }
}

fn move_in_json(chosen: Move, heaps: &[u64]) -> Value {
    let [take, split, leaves] =
        [chosen.take, chosen.split, chosen.leaves(heaps[chosen.heap])].map(|n| n.to_string());
    json!({ "heap": (chosen.heap + 1).to_string(), "take": take, "split": split, "leaves": leaves })
}

fn winning(game: &mut Game, heaps: &[u64]) -> Answer {
    let found = game.winning_moves(heaps)?;
    Ok(json!({
        "wins": game.outcome(heaps)? == Outcome::Win,
        "moves": found.moves.iter().map(|&win| move_in_json(win, heaps)).collect::<Vec<_>>(),
        "isComplete": found.is_complete,
    }))
}

fn explain(game: &mut Game, heaps: &[u64]) -> Answer {
    let winning_now = winning(game, heaps)?;
    let row = |heap| {
        Ok(json!({ "value": game.grundy(heap)?.to_string(), "winning": winning(game, &[heap])? }))
    };
    let last = heaps.iter().copied().max().unwrap_or(0).min(LAST_ROW);
    let table = (0..=last).map(row).collect::<Answer>()?;
    let groups = game.groups(heaps[0]).filter(|_| heaps.len() == 1).map(|groups| {
        let [size, full, rest] = [groups.size, groups.full, groups.rest].map(|n| n.to_string());
        json!({ "size": size, "full": full, "rest": rest, "isLastReserved": groups.reserved > 0 })
    });
    // One huge heap can have a known outcome while its Grundy value is out of reach.
    let sum = game.nim_sum(heaps).ok().map(|sum| {
        let values: Vec<String> = sum.values.iter().map(u128::to_string).collect();
        json!({ "values": values, "xor": sum.xor.to_string(), "losingXor": sum.losing_xor.to_string() })
    });
    Ok(json!({ "winning": winning_now, "table": table, "groups": groups, "sum": sum }))
}

/// The legal moves that start at one match. A move may take a few matches from there on, take all
/// of them, or take none and split the heap just before that match.
fn moves_at(rules: &Rules, heaps: &[u64], heap: usize, before: u64) -> Answer {
    let onwards = heaps
        .get(heap)
        .and_then(|size| size.checked_sub(before))
        .ok_or("there is no such match")?;
    let end = onwards.min(Splitting::MAX_DIGITS as u64 + 1);
    let few = (1..end).filter(|_| before > 0).map(|take| (take, onwards - take));
    let all =
        few.chain([(onwards, 0), (0, onwards)]).map(|(take, split)| Move { heap, take, split });
    Ok(all.filter(|&one| rules.allows(heaps, one)).map(|one| move_in_json(one, heaps)).collect())
}

impl Engine {
    pub fn answer(&mut self, question: &Question) -> Answer {
        let rules = question.rules()?;
        let (heaps, played) = question.replay(&rules)?;
        self.0.take_if(|game| *game.rules() != rules);
        let game = self.0.get_or_insert_with(|| Game::new(rules.clone()));
        match &question.ask {
            Ask::View {} => {
                let mover = played.len() % 2 + 1;
                let mover_wins = rules.final_outcome(&heaps).map(|outcome| outcome == Outcome::Win);
                Ok(json!({
                    "rules": rules.to_string(),
                    "splits": rules.is_splitting(),
                    "heaps": heaps.iter().map(u64::to_string).collect::<Vec<_>>(),
                    "played": played,
                    "mover": mover,
                    "winner": mover_wins.map(|wins| if wins { mover } else { 3 - mover }),
                }))
            }
            Ask::At { heap, before } => moves_at(&rules, &heaps, *heap, *before),
            Ask::Choose { level, seed } => {
                let seed = u64::from(*seed) << 32 | played.len() as u64;
                let chosen = Computer::new(seed).choose(game, &heaps, level.parse()?)?;
                Ok(json!(chosen.map(|chosen| move_in_json(chosen, &heaps))))
            }
            Ask::Explain {} => explain(game, &heaps),
        }
    }
}

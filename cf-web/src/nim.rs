//! The page's questions about Nim. Sizes travel as text, since JavaScript's numbers end at 2^53.

use std::error::Error;

use cf_formats::nim::{heaps, number};
use nim_core::any::{Game, Move, Rules, Splitting};
use nim_core::{Amounts, Computer, Ending, Level, Outcome};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Answer;

/// The table of backward induction ends here.
const LAST_ROW: u64 = 60;
const KINDS: &str = "the rules are max, any, moves, octal, kayles, dawson, grundy or lasker";
/// The most heaps at the start of a game.
const MOST_HEAPS: usize = 100;

#[derive(Deserialize)]
pub struct Question {
    /// `max`, `any`, `moves`, `octal` or the name of a game.
    rules: String,
    /// What the flag of that name would be given.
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
    /// The moves that begin at a match, which has `before` others to its left.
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

/// Keeps the last game, whose table may have taken long.
#[derive(Default)]
pub struct Engine(Option<Game>);

impl Question {
    fn rules(&self) -> Result<Rules, Box<dyn Error>> {
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        let amounts = match self.rules.as_str() {
            "max" => Amounts::up_to(number(self.value.trim())?)?,
            "any" => Amounts::ANY,
            "moves" => Amounts::set(&heaps(&self.value)?)?,
            "octal" => return Ok(Rules::splitting(Splitting::octal(self.value.trim())?, ending)?),
            name => return Ok(Rules::splitting(name.parse().or(Err(KINDS))?, ending)?),
        };
        Ok(Rules::Taking(nim_core::Rules { amounts, ending }))
    }

    /// The heaps now, and each move so far.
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
            moves.push(shape(chosen, &now));
            now = next;
        }
        Ok((now, moves))
    }
}

fn shape(chosen: Move, heaps: &[u64]) -> Value {
    let [take, split, leaves] =
        [chosen.take, chosen.split, chosen.leaves(heaps[chosen.heap])].map(|n| n.to_string());
    json!({ "heap": (chosen.heap + 1).to_string(), "take": take, "split": split, "leaves": leaves })
}

fn winning(game: &mut Game, heaps: &[u64]) -> Answer {
    let found = game.winning_moves(heaps)?;
    Ok(json!({
        "wins": game.outcome(heaps)? == Outcome::Win,
        "moves": found.moves.iter().map(|&win| shape(win, heaps)).collect::<Vec<_>>(),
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
    let sum = game.sum(heaps).ok().map(|sum| {
        let values = heaps.iter().filter_map(|&heap| Some(game.grundy(heap).ok()?.to_string())).collect::<Vec<_>>();
        json!({ "values": values, "xor": sum.xor().to_string(), "losingXor": sum.losing_xor().to_string() })
    });
    Ok(json!({ "winning": winning_now, "table": table, "groups": groups, "sum": sum }))
}

/// The legal ones among: a few matches from here on, all from here on, and a split before this match.
fn moves_at(rules: &Rules, heaps: &[u64], heap: usize, before: u64) -> Answer {
    let onwards = heaps
        .get(heap)
        .and_then(|size| size.checked_sub(before))
        .ok_or("there is no such match")?;
    let few = (1..onwards.min(33)).filter(|_| before > 0).map(|take| (take, onwards - take));
    let all =
        few.chain([(onwards, 0), (0, onwards)]).map(|(take, split)| Move { heap, take, split });
    Ok(all.filter(|&one| rules.allows(heaps, one)).map(|one| shape(one, heaps)).collect())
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
                let mover_wins = rules.is_over(&heaps).then(|| rules.ending() == Ending::Misere);
                Ok(json!({
                    "rules": rules.to_string(),
                    "splits": matches!(rules, Rules::Splitting(_)),
                    "heaps": heaps.iter().map(u64::to_string).collect::<Vec<_>>(),
                    "played": played,
                    "mover": mover,
                    "winner": mover_wins.map(|wins| if wins { mover } else { 3 - mover }),
                }))
            }
            Ask::At { heap, before } => moves_at(&rules, &heaps, *heap, *before),
            Ask::Choose { level, seed } => {
                let level =
                    level.parse().ok().and_then(Level::new).ok_or("the levels are 1 to 4")?;
                let seed = u64::from(*seed) << 32 | played.len() as u64;
                let chosen = Computer::new(seed).choose_any(game, &heaps, level)?;
                Ok(json!(chosen.map(|chosen| shape(chosen, &heaps))))
            }
            Ask::Explain {} => explain(game, &heaps),
        }
    }
}

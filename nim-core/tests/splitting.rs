//! The games that split heaps, against their definitions.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use nim_core::{Computer, Ending, Error, Game, Level, Move, Outcome, Rules, Splitting, Variant};

fn game(name: &str) -> Game {
    Game::new(Rules::new(name.parse::<Splitting>().unwrap(), Ending::Normal).unwrap())
}

/// The codes of up to three digits, and the two games without a code.
fn all_names() -> impl Iterator<Item = String> {
    (0..512).map(|code| format!("0.{code:03o}")).chain(["grundy".into(), "lasker".into()])
}

/// What each move takes and splits off, straight from the rules.
fn options(name: &str, size: u64) -> Vec<(u64, u64)> {
    let splits = |take: u64| (1..=(size - take) / 2).map(move |split| (take, split));
    match name {
        "grundy" => splits(0).filter(|&(_, split)| 2 * split != size).collect(),
        "lasker" => splits(0).chain((1..=size).map(|take| (take, 0))).collect(),
        code => {
            let mut all = Vec::new();
            for (take, digit) in (1..=size).zip(code[2..].bytes()) {
                if digit & if take == size { 1 } else { 2 } != 0 {
                    all.push((take, 0));
                }
                all.extend(splits(take).filter(|_| digit & 4 != 0));
            }
            all
        }
    }
}

fn plain_values(name: &str, count: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..count {
        let mut seen = vec![false; 4 * count as usize];
        for (take, split) in options(name, size) {
            seen[(values[split as usize] ^ values[(size - take - split) as usize]) as usize] = true;
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u64);
    }
    values
}

fn moves(name: &str, heaps: &[u64]) -> Vec<(Move, Vec<u64>)> {
    let mut all = Vec::new();
    for (heap, &size) in heaps.iter().enumerate() {
        for (take, split) in options(name, size) {
            let mut next = heaps.to_vec();
            next[heap] -= take + split;
            next.push(split);
            next.retain(|&size| size > 0);
            next.sort_unstable();
            all.push((Move { heap, take, split }, next));
        }
    }
    all
}

/// A search of the whole game, which knows nothing of Grundy values.
fn wins(name: &str, heaps: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
    known.get(heaps).copied().unwrap_or_else(|| {
        let found = moves(name, heaps).iter().any(|(_, next)| !wins(name, next, known));
        known.insert(heaps.to_vec(), found);
        found
    })
}

fn wins_within(name: &str, next: &[u64], own_moves: u32) -> bool {
    moves(name, next).iter().all(|(_, replied)| {
        own_moves > 1 && moves(name, replied).iter().any(|(_, last)| moves(name, last).is_empty())
    })
}

#[test]
fn every_short_code_agrees_with_a_search_of_the_whole_game() {
    for name in all_names() {
        let (mut game, known) = (game(&name), &mut HashMap::new());
        for heaps in (0..=9).flat_map(|first| (0..=4).map(move |second| [first, second])) {
            let all = moves(&name, &heaps);
            let winning: Vec<Move> = all
                .iter()
                .filter(|(_, next)| !wins(&name, next, known))
                .map(|&(one, _)| one)
                .collect();
            assert_eq!(game.winning_moves(&heaps).unwrap().moves, winning, "{name} {heaps:?}");
            assert_eq!(game.outcome(&heaps) == Ok(Outcome::Loss), winning.is_empty());
            assert_eq!(game.rules().is_over(&heaps), all.is_empty());
        }
    }
}

#[test]
fn exactly_the_moves_of_the_rules_are_allowed() {
    for name in all_names() {
        let game = game(&name);
        for size in 0..8 {
            let mirrored = |(take, split)| {
                [(take, split), (take, if split > 0 { size - take - split } else { 0 })]
            };
            let legal: BTreeSet<_> = options(&name, size).into_iter().flat_map(mirrored).collect();
            let tried = (0..9).flat_map(|take| (0..9).map(move |split| (take, split)));
            let allowed = tried.filter(|&(take, split)| {
                game.rules().allows(&[size], Move { heap: 0, take, split })
            });
            assert_eq!(allowed.collect::<BTreeSet<_>>(), legal, "{name} {size}");
        }
    }
    let split = Move { heap: 0, take: 1, split: 2 };
    assert_eq!(game("kayles").rules().after(&[9, 4], split), Ok(vec![6, 2, 4]));
}

#[test]
fn the_values_are_those_of_the_definition() {
    // The long ones reach the sparse space and the search in chunks.
    let long =
        ["0.6", "0.16", "0.56", "0.007", "0.376", "grundy"].map(|name| (name.to_owned(), 4000));
    for (name, count) in all_names().map(|name| (name, 300)).chain(long) {
        let found: Vec<u64> = game(&name).grundy_table(count as usize).unwrap().collect();
        assert!(found == plain_values(&name, count), "{name}");
    }
}

#[test]
fn the_levels_see_as_far_as_they_should() {
    for name in all_names().step_by(7).chain(["grundy".into(), "lasker".into()]) {
        let (mut game, mut computer) = (game(&name), Computer::new(1));
        for heaps in (0..=8).flat_map(|first| (0..=3).map(move |second| [first, second])) {
            let all = moves(&name, &heaps);
            for (level, depth) in [(Level::WinInOne, 1), (Level::WinInTwo, 2)] {
                let good: Vec<_> =
                    all.iter().filter(|(_, next)| wins_within(&name, next, depth)).collect();
                let pool = if good.is_empty() { all.iter().collect() } else { good };
                let chosen = computer.choose(&mut game, &heaps, level).unwrap();
                assert!(
                    chosen.map_or(all.is_empty(), |chosen| pool
                        .iter()
                        .any(|(one, _)| *one == chosen)),
                    "{name} {heaps:?}"
                );
            }
        }
    }
}

#[test]
fn published_periods_are_proved() {
    let published = [
        ("kayles", 71, 12),
        ("dawson", 53, 34),
        ("0.137", 52, 34),
        ("0.56", 326_640, 144),
        ("0.3", 0, 2),
        ("0.1", 2, 1),
        ("0.0", 0, 1),
    ];
    for (name, preperiod, period) in published {
        let found = game(name).value_period().unwrap().unwrap();
        assert_eq!((found.preperiod, found.period), (preperiod, period), "{name}");
    }
    // In Kayles the first player wins every row, by taking its middle.
    let outcomes = game("kayles").outcome_period().unwrap().unwrap();
    assert_eq!((outcomes.preperiod, outcomes.period), (1, 1));
}

#[test]
fn a_long_list_of_splits_is_the_start_of_the_whole_list() {
    for name in ["0.77", "0.07", "0.4", "lasker", "grundy"] {
        let (mut game, values) = (game(name), plain_values(name, 700));
        for heaps in (400..700)
            .step_by(13)
            .flat_map(|first| [0, 5, 27, 255, 510].map(|second| [first, second]))
        {
            let value = |size: u64| values[size as usize];
            let mut whole = options(name, heaps[0]);
            whole.retain(|&(take, split)| {
                split > 0 && value(split) ^ value(heaps[0] - take - split) == value(heaps[1])
            });
            let found = game.winning_moves(&heaps).unwrap();
            assert!(whole.len() <= Game::LISTED_SPLITS || !found.is_complete);
            whole.truncate(Game::LISTED_SPLITS);
            let listed = found.moves.iter().filter(|one| one.heap == 0 && one.split > 0);
            assert_eq!(
                listed.map(|one| (one.take, one.split)).collect::<Vec<_>>(),
                whole,
                "{name} {heaps:?}"
            );
        }
    }
}

#[test]
fn the_largest_heaps_are_played() {
    assert_eq!(game("lasker").grundy(u64::MAX), Ok(1 << 64));
    for name in ["kayles", "dawson", "lasker"] {
        let (mut game, heaps) = (game(name), [u64::MAX, u64::MAX - 6, 1 << 40]);
        let winning = game.winning_moves(&heaps).unwrap().moves;
        assert_eq!(winning.is_empty(), game.outcome(&heaps) == Ok(Outcome::Loss));
        for win in winning {
            let next = game.rules().after(&heaps, win).unwrap();
            assert_eq!(game.outcome(&next), Ok(Outcome::Loss));
        }
        for level in (1..=4).map(|number| Level::new(number).unwrap()) {
            let chosen = Computer::new(3).choose(&mut game, &heaps[..2], level).unwrap();
            assert!(game.rules().allows(&heaps, chosen.unwrap()));
        }
    }
    assert!(matches!(game("grundy").outcome(&[1 << 23]), Err(Error::HeapTooLarge { .. })));
}

#[test]
fn stopped_work_goes_on_where_it_was() {
    let mut stopped = game("0.6");
    stopped.watch(|_| ControlFlow::Break(()));
    assert_eq!(stopped.grundy(40_000), Err(Error::Stopped));
    stopped.watch(|_| ControlFlow::Continue(()));
    assert_eq!(stopped.grundy(40_000), game("0.6").grundy(40_000));
}

#[test]
fn bad_codes_and_misere_are_refused() {
    for code in ["", "0.", "77", "4.7", "0.78", "0.7 ", "nim", &format!("0.{}", "7".repeat(33))] {
        assert_eq!(code.parse::<Splitting>(), Err(Error::UnknownGame), "{code}");
    }
    let kayles = Variant::Splitting("0.77".parse().unwrap());
    assert_eq!(Rules::new(kayles, Ending::Misere), Err(Error::MisereSplitting));
}

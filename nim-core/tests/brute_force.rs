//! Outcomes, moves and levels against a plain game tree.

use std::collections::{BTreeSet, HashMap};

use nim_core::{Amounts, Computer, Ending, Game, Level, Move, Outcome, Rules};

/// The game tree, which knows nothing of Grundy values.
struct Tree {
    amounts: Vec<u64>,
    ending: Ending,
    known: HashMap<[u64; 3], Option<u32>>,
}

impl Tree {
    fn moves(&self, heaps: [u64; 3]) -> Vec<(Move, [u64; 3])> {
        let all = (0..3)
            .flat_map(|heap| self.amounts.iter().map(move |&take| Move { heap, take, split: 0 }));
        all.filter_map(|play| {
            let mut next = heaps;
            next[play.heap] = next[play.heap].checked_sub(play.take)?;
            Some((play, next))
        })
        .collect()
    }

    /// The fewest moves of their own with which the mover forces a win.
    fn moves_to_win(&mut self, heaps: [u64; 3]) -> Option<u32> {
        if let Some(&known) = self.known.get(&heaps) {
            return known;
        }
        let result = if self.moves(heaps).is_empty() {
            (self.ending == Ending::Misere).then_some(0)
        } else {
            self.winning(heaps).into_iter().map(|(_, length)| length).min()
        };
        self.known.insert(heaps, result);
        result
    }

    fn winning(&mut self, heaps: [u64; 3]) -> Vec<(Move, u32)> {
        let moves = self.moves(heaps);
        let mut length_after = |next| {
            let replies = self.moves(next);
            if replies.is_empty() && self.ending == Ending::Misere {
                return None;
            }
            replies
                .into_iter()
                .try_fold(0, |most, (_, reply)| Some(self.moves_to_win(reply)?.max(most)))
        };
        moves.into_iter().filter_map(|(play, next)| Some((play, 1 + length_after(next)?))).collect()
    }
}

/// Calls `check` for every move set within 1 to 7 and for any amount, under both endings.
fn for_all_rules(sizes: [u64; 3], check: impl Fn(&mut Game, &mut Tree, [u64; 3])) {
    let subsets = (1..128)
        .map(|bits| (1..=7).filter(|take| bits >> (take - 1) & 1 == 1).collect::<Vec<u64>>());
    let sets = subsets.map(|list| (Amounts::set(&list).unwrap(), list));
    for (amounts, list) in sets.chain([(Amounts::ANY, (1..=sizes[0]).collect())]) {
        for ending in [Ending::Normal, Ending::Misere] {
            let mut game = Game::new(Rules::new(amounts.clone(), ending).unwrap());
            let mut tree = Tree { amounts: list.clone(), ending, known: HashMap::new() };
            for a in 0..=sizes[0] {
                for b in 0..=sizes[1].min(a) {
                    (0..=sizes[2].min(b)).for_each(|c| check(&mut game, &mut tree, [b, a, c]));
                }
            }
        }
    }
}

#[test]
fn outcomes_and_winning_moves_agree_and_level_4_keeps_every_win() {
    let check = |game: &mut Game, tree: &mut Tree, heaps: [u64; 3]| {
        let wins: Vec<Move> = tree.winning(heaps).into_iter().map(|(play, _)| play).collect();
        let outcome = if tree.moves_to_win(heaps).is_some() { Outcome::Win } else { Outcome::Loss };
        assert_eq!(game.outcome(&heaps), Ok(outcome), "{} {heaps:?}", game.rules());
        assert_eq!(game.winning_moves(&heaps).unwrap().moves, wins, "{} {heaps:?}", game.rules());
        let smallest =
            tree.moves(heaps).into_iter().map(|(play, _)| play).min_by_key(|play| play.take);
        let chosen = Computer::new(0).choose(game, &heaps, Level::Perfect).unwrap();
        assert_eq!(chosen, wins.first().copied().or(smallest));
    };
    for_all_rules([12, 12, 9], check);
    for_all_rules([300, 0, 0], check);
}

#[test]
fn levels_2_and_3_take_their_short_wins_and_otherwise_play_as_level_1() {
    for_all_rules([18, 9, 3], |game, tree, heaps| {
        let wins = tree.winning(heaps);
        let shortest = wins.iter().map(|&(_, length)| length).min().unwrap_or(u32::MAX);
        for (level, depth, seed) in [(Level::WinInOne, 1, heaps[0]), (Level::WinInTwo, 2, heaps[1])]
        {
            let chosen = Computer::new(seed).choose(game, &heaps, level).unwrap();
            let right = if shortest <= depth {
                wins.contains(&(chosen.unwrap(), shortest))
            } else {
                Computer::new(seed).choose(game, &heaps, Level::Random) == Ok(chosen)
            };
            assert!(right, "{level:?} plays {chosen:?} from {heaps:?}: {}", game.rules());
        }
    });
}

#[test]
fn level_1_plays_every_legal_move_and_no_other() {
    for_all_rules([8, 2, 1], |game, tree, heaps| {
        let mut computer = Computer::new(5);
        let played = (0..200).filter_map(|_| computer.choose(game, &heaps, Level::Random).unwrap());
        let legal = tree.moves(heaps).into_iter().map(|(play, _)| play);
        assert_eq!(played.collect::<BTreeSet<_>>(), legal.collect());
    });
}

#[test]
fn an_illegal_move_has_its_cause() {
    let rules = Rules::new(Amounts::up_to(3).unwrap(), Ending::Normal).unwrap();
    let cause = |heap, take, split| {
        rules.check(&[2, 9], Move { heap, take, split }).map_err(|cause| cause.to_string())
    };
    assert_eq!(cause(1, 3, 0), Ok(()));
    assert_eq!(cause(2, 1, 0).unwrap_err(), "there is no heap 3");
    assert_eq!(cause(0, 3, 0).unwrap_err(), "heap 1 has only 2");
    assert_eq!(cause(1, 4, 0).unwrap_err(), "a move takes 1 to 3, and not 4");
    assert_eq!(cause(1, 1, 1).unwrap_err(), "these rules do not split a heap");
}

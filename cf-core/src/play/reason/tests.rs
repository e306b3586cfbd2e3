//! Each reason's strategy is played as it is stated, against every reply.

use std::collections::{HashMap, HashSet};

use super::{Answering, Explanation, Finish, Reason, ReasonKind};
use crate::notation::{Numbering, parse};
use crate::play::{Verdict, random_game};
use crate::rules::{Outcome, Player, Position, Size};
use crate::solver::Solver;

fn winning_move(position: &Position) -> Option<Position> {
    position.moves().map(|(_, next)| next).find(|next| next.winner().is_some())
}

/// The opponent is to move, and the player follows the strategy without looking for anything better.
fn check_answering(position: &Position, strategy: &Answering, seen: &mut HashSet<Position>) {
    if !seen.insert(*position) {
        return;
    }
    let opponent = position.mover();
    assert!(
        strategy.claimed.iter().all(|&(column, row)| position.get(column, row) != Some(opponent))
    );
    assert!(
        position.winner().is_some() || !position.is_over() || strategy.line.is_empty(),
        "{position}"
    );
    for (column, next) in position.moves() {
        assert_eq!(next.winner(), None, "{next}");
        let taken = (column, position.discs_in(column));
        let partner =
            strategy.pairs.iter().find(|pair| pair.contains(&taken)).and_then(|pair| {
                pair.iter().find(|&&(column, row)| next.get(column, row).is_none())
            });
        if let Ok(answered) = next.play(partner.map_or(column, |cell| cell.0)) {
            check_answering(&answered, strategy, seen);
        } else {
            assert!(strategy.claimed.is_empty() && strategy.line.is_empty(), "{next}");
            next.moves().for_each(|(_, answered)| check_answering(&answered, strategy, seen));
        }
    }
}

fn check(reason: &Reason) {
    let (mut position, player) = (reason.position, reason.player);
    for &column in &reason.moves {
        for (_, next) in
            position.moves().filter(|&(other, _)| other != column && position.mover() != player)
        {
            assert!(winning_move(&next).is_some(), "{reason:?}");
        }
        position = position.play(column).unwrap();
    }
    assert_ne!(position.mover(), player);
    let is_own = |&(column, row): &_| position.get(column, row) == Some(player);
    match &reason.finish {
        Finish::Line(line) => {
            assert!(line.len() == position.size().connect() && line.iter().all(is_own))
        }
        Finish::Threats(cells) => {
            assert!(!position.is_over());
            for (_, next) in position.moves() {
                let mut playable =
                    cells.iter().filter(|&&(column, row)| next.discs_in(column) == row);
                assert!(
                    playable.any(|cell| next.play(cell.0).unwrap().winner() == Some(player)),
                    "{reason:?}"
                );
            }
        }
        Finish::Answering(strategy) => {
            assert!(
                strategy.line.iter().all(|cell| is_own(cell) || strategy.claimed.contains(cell))
            );
            check_answering(&position, strategy, &mut HashSet::new());
        }
    }
}

/// Checks every reason of these positions, and counts them by kind and outcome.
fn check_all(
    positions: impl IntoIterator<Item = Position>,
) -> HashMap<(ReasonKind, Outcome), usize> {
    let mut counts = HashMap::new();
    for position in positions {
        for (player, least) in [Player::One, Player::Two]
            .into_iter()
            .flat_map(|one| [(one, Outcome::Draw), (one, Outcome::Win)])
        {
            if let Some(reason) = Reason::find(&position, player, least) {
                assert!(reason.outcome() >= least);
                check(&reason);
                *counts.entry((reason.kind(), reason.outcome())).or_default() += 1;
            }
        }
    }
    counts
}

fn all_positions(size: Size) -> HashSet<Position> {
    let (mut all, mut next) = (HashSet::new(), vec![Position::start(size)]);
    while let Some(position) = next.pop() {
        if all.insert(position) {
            next.extend(position.moves().map(|(_, next)| next));
        }
    }
    all
}

#[test]
fn every_reason_on_small_boards_holds_against_every_reply() {
    let sizes = [(4, 4, 4), (4, 4, 3), (5, 3, 3), (3, 5, 3), (6, 2, 3), (9, 1, 3), (1, 7, 3)];
    let boards = sizes.map(|(width, height, connect)| Size::new(width, height, connect).unwrap());
    let counts = check_all(boards.into_iter().flat_map(all_positions));
    assert!(counts.len() == 6 && counts.values().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn every_reason_in_seeded_games_holds_against_every_reply() {
    let larger = [(7, 6, 4, 4000), (8, 7, 4, 300), (9, 6, 5, 300), (16, 7, 6, 30)];
    for (width, height, connect, games) in larger {
        let size = Size::new(width, height, connect).unwrap();
        let discs = size.cells() - if size == Size::STANDARD { 34 } else { 18 }..=size.cells() - 8;
        let counts = check_all(
            (0..games).filter_map(|seed| Some(*random_game(size, discs.clone(), seed)?.position())),
        );
        // The mover of such a game never wins at once.
        assert!(
            counts.len() == 5 || (size != Size::STANDARD && !counts.is_empty()),
            "{size}: {counts:?}"
        );
    }
}

#[test]
fn an_explanation_has_the_solvers_result_and_follows_a_best_line() {
    let solver = Solver::new(16).unwrap();
    for game in (0..300).filter_map(|seed| random_game(Size::STANDARD, 16..=38, seed)) {
        let (mut position, query) = (*game.position(), solver.query());
        let Explanation { best_line, reason, .. } =
            Explanation::of(&position, query).unwrap().unwrap();
        for column in best_line {
            assert!(query.best_moves(&position).unwrap().contains(&column));
            position = position.play(column).unwrap();
        }
        let sign = if reason.player == position.mover() { 1 } else { -1 };
        assert_eq!(reason.position, position);
        assert_eq!(reason.outcome() as i32, sign * query.outcome(&position).unwrap() as i32);
        let verdict = Verdict::on_last_move(&game, query).unwrap().unwrap();
        let allowed = Explanation::of_mistake(&verdict, query).unwrap();
        assert_eq!(
            allowed.map(|one| one.reason.player),
            verdict.better.map(|_| game.position().mover())
        );
    }
}

#[test]
fn a_reason_is_said_and_drawn() {
    let position = *parse("4455", Numbering::FromOne).unwrap().position();
    let explanation = Explanation::given(&position, None, &[]).unwrap();
    assert_eq!(
        explanation.in_words(["O", "X"]),
        "O wins with column 3. O then has two threats, in column 2 row 1 and column 6 row 1, and X can block only one."
    );
    assert!(explanation.drawing().contains("  1 |  .   !   1   O   O   !   . |\n       1   2   3"));
}

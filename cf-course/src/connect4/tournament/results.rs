//! What came of a tournament.

use std::collections::BTreeMap;
use std::fmt::Write;

use cf_core::Player;
use cf_core::play::{Accuracy, Pairing, Rating};
use serde::Serialize;

use super::games::Played;

#[derive(Serialize)]
pub struct Standing {
    pub name: String,
    /// Equal points share a place.
    pub place: usize,
    /// The best and the worst place that other openings might have given it.
    pub possible_places: [usize; 2],
    pub points: f64,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub rating: i32,
    /// The half-width of the rating's 95% interval.
    pub margin: i32,
    /// The percentage of its moves that kept the exact result, if it made any.
    pub accuracy: Option<f64>,
    /// Its points against each entrant, in the order of the standings.
    pub against: Vec<Option<f64>>,
}

#[derive(Serialize)]
pub struct Forfeits {
    pub name: String,
    pub reason: String,
    pub games: usize,
}

#[derive(Serialize)]
pub struct Absent {
    pub name: String,
    pub reason: String,
}

#[derive(Serialize)]
pub struct Results {
    /// The best first.
    pub standings: Vec<Standing>,
    pub forfeits: Vec<Forfeits>,
    pub absent: Vec<Absent>,
    pub games: usize,
    /// For each pair.
    pub openings: u32,
    pub depth: u32,
    pub seed: u64,
}

pub(super) fn standings(names: &[&str], played: &[Played]) -> Vec<Standing> {
    let pairing = |one| {
        let &Played { entrants, winner, ref game, .. } = one;
        Pairing { entrants, winner, game: game.moves() }
    };
    let pairings: Vec<_> = played.iter().map(pairing).collect();
    let mut points = vec![vec![0.0; names.len()]; names.len()];
    let mut tallies = vec![([0; 3], Accuracy::default()); names.len()];
    for (game, pairing) in played.iter().zip(&pairings) {
        for side in [Player::One, Player::Two] {
            let [own, other] = [side, side.opponent()].map(|side| game.entrants[side as usize]);
            points[own][other] += pairing.points(side);
            tallies[own].0[(2.0 * pairing.points(side)) as usize] += 1;
            tallies[own].1 += game.accuracy[side as usize];
        }
    }
    let ratings = Rating::of_all(names.len(), &pairings);
    let count =
        |is_so: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&other| is_so(other)).count();
    let is_clearly_ahead = |a: usize, b: usize| {
        ratings[a].elo - ratings[b].elo > ratings[a].margin.hypot(ratings[b].margin)
    };
    let total = |entrant: usize| points[entrant].iter().sum::<f64>();
    let mut order: Vec<_> = (0..names.len()).collect();
    order.sort_by(|&a, &b| total(b).total_cmp(&total(a)));
    let standing = |&own: &usize| {
        let ([losses, draws, wins], accuracy) = tallies[own];
        Standing {
            name: names[own].to_owned(),
            place: 1 + count(&|other| total(other) > total(own)),
            possible_places: [
                1 + count(&|other| is_clearly_ahead(other, own)),
                names.len() - count(&|other| is_clearly_ahead(own, other)),
            ],
            points: total(own),
            games: losses + draws + wins,
            wins,
            draws,
            losses,
            rating: ratings[own].elo.round() as i32,
            margin: ratings[own].margin.round() as i32,
            accuracy: accuracy.percent().map(|percent| (10.0 * percent).round() / 10.0),
            against: order
                .iter()
                .map(|&other| (other != own).then(|| points[own][other]))
                .collect(),
        }
    };
    order.iter().map(standing).collect()
}

pub(super) fn forfeits(names: &[&str], played: &[Played]) -> Vec<Forfeits> {
    let mut counts = BTreeMap::new();
    for game in played {
        if let Some(reason) = &game.forfeit {
            *counts
                .entry((game.entrants[game.game.position().mover() as usize], reason))
                .or_insert(0) += 1;
        }
    }
    let row = |((entrant, reason), games): ((usize, &String), _)| Forfeits {
        name: names[entrant].to_owned(),
        reason: reason.clone(),
        games,
    };
    counts.into_iter().map(row).collect()
}

/// A line for each game: its moves, and in a comment who played and who won.
pub(super) fn list(names: &[&str], played: &[Played]) -> String {
    let mut text = String::new();
    for Played { entrants: [first, second], game, winner, forfeit, .. } in played {
        let result =
            winner.map_or("1/2-1/2", |winner| if winner == Player::One { "1-0" } else { "0-1" });
        let reason = forfeit.as_ref().map_or(String::new(), |reason| format!(" ({reason})"));
        let _ = writeln!(
            text,
            "{game} # {} against {}: {result}{reason}",
            names[*first], names[*second]
        );
    }
    text
}

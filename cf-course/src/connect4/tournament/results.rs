//! What came of a tournament.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use cf_core::Player;
use cf_core::play::Accuracy;
use serde::Serialize;

use super::games::Played;
use super::ratings;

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

pub(super) fn standings(names: &[&str], played: &[Played], openings: u32) -> Vec<Standing> {
    let mut points = vec![vec![0.0; names.len()]; names.len()];
    let mut tallies = vec![([0; 3], Accuracy::default()); names.len()];
    for game in played {
        for side in [Player::One, Player::Two] {
            let [own, other] = [side, side.opponent()].map(|side| game.entrants[side as usize]);
            let halves = game.winner.map_or(1, |winner| if winner == side { 2 } else { 0 });
            points[own][other] += halves as f64 / 2.0;
            tallies[own].0[halves] += 1;
            tallies[own].1 += game.accuracy[side as usize];
        }
    }
    let mut ratings = ratings::of(&points, f64::from(2 * openings));
    for (entrant, (_, margin)) in ratings.iter_mut().enumerate() {
        // A game that is repeated against an equal opponent is no new evidence.
        let own = || played.iter().filter(|one| one.entrants.contains(&entrant));
        let different: HashSet<_> =
            own().map(|one| (one.game.moves(), one.entrants[0] == entrant)).collect();
        *margin *= (own().count() as f64 / different.len() as f64).sqrt();
    }
    let count =
        |is_so: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&other| is_so(other)).count();
    let is_clearly_ahead =
        |a: usize, b: usize| ratings[a].0 - ratings[b].0 > ratings[a].1.hypot(ratings[b].1);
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
            rating: ratings[own].0.round() as i32,
            margin: ratings[own].1.round() as i32,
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

//! Elo ratings that fit all results at once (the Bradley-Terry model).

use std::collections::HashSet;
use std::hash::Hash;

use crate::rules::Player;

const MEAN: f64 = 1500.0;
/// Elo points for each natural unit: 400 points are odds of ten to one.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// One game between two entrants.
#[derive(Clone, Copy, Debug)]
pub struct Pairing<G> {
    /// The indices of the entrants who were the first and the second player.
    pub entrants: [usize; 2],
    /// It is `None` for a draw.
    pub winner: Option<Player>,
    /// Whatever tells this game from others, such as its moves.
    pub game: G,
}

impl<G> Pairing<G> {
    /// What a player got: 1 for a win and a half for a draw.
    pub fn points(&self, side: Player) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)))
    }
}

/// How strong an entrant is among others.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// On the Elo scale, where the entrants' mean is 1500.
    pub elo: f64,
    /// The half-width of its 95% interval, which takes the opponents' ratings as known.
    pub margin: f64,
}

impl Rating {
    /// The ratings of so many entrants, after every pair has played equally often.
    ///
    /// # Panics
    /// If a game has an entrant beyond that number.
    pub fn of_all<G: Eq + Hash>(entrants: usize, played: &[Pairing<G>]) -> Vec<Self> {
        let mut points = vec![vec![0.0; entrants]; entrants];
        for one in played {
            let [first, second] = one.entrants;
            points[first][second] += one.points(Player::One);
            points[second][first] += one.points(Player::Two);
        }
        let pairs = entrants * entrants.saturating_sub(1) / 2;
        let rating = |(entrant, (elo, margin)): (usize, (f64, f64))| {
            // A game that is repeated against an equal opponent is no new evidence.
            let own = || played.iter().filter(|one| one.entrants.contains(&entrant));
            let different: HashSet<_> =
                own().map(|one| (&one.game, one.entrants[0] == entrant)).collect();
            Self { elo, margin: margin * (own().count() as f64 / different.len() as f64).sqrt() }
        };
        fit(&points, played.len() as f64 / pairs as f64)
            .into_iter()
            .enumerate()
            .map(rating)
            .collect()
    }

    /// The 95% interval for the share of the points that this entrant takes from `other`.
    pub fn share_against(self, other: Self) -> [f64; 2] {
        [-self.margin, self.margin].map(|error| expected((self.elo + error - other.elo) / SCALE))
    }
}

/// Each entrant's rating and margin. `points[a][b]` is what `a` scored in the `games` games against `b`.
fn fit(points: &[Vec<f64>], games: f64) -> Vec<(f64, f64)> {
    // Everybody also gets one draw against an average player. Without it, an entrant who wins
    // every game would have no finite rating.
    let sum_over_games = |strengths: &[f64], own: usize, term: fn(f64) -> f64| {
        let others = strengths.iter().enumerate().filter(|&(other, _)| other != own);
        let real: f64 =
            others.map(|(_, other)| games * term(expected(strengths[own] - other))).sum();
        real + term(expected(strengths[own]))
    };
    let mut strengths = vec![0.0; points.len()];
    for _ in 0..5000 {
        for (own, scored) in points.iter().enumerate() {
            let scored = scored.iter().sum::<f64>() + 0.5;
            strengths[own] += (scored / sum_over_games(&strengths, own, |chance| chance)).ln();
        }
    }
    let mean = strengths.iter().sum::<f64>() / strengths.len() as f64;
    let rating = |own: usize| {
        let information = sum_over_games(&strengths, own, |chance| chance * (1.0 - chance));
        (MEAN + SCALE * (strengths[own] - mean), 1.96 * SCALE / information.sqrt())
    };
    (0..points.len()).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_to_one_is_400_points_and_more_games_narrow_the_interval() {
        let rated =
            |games: f64| fit(&[vec![0.0, games * 10.0 / 11.0], vec![games / 11.0, 0.0]], games);
        let (few, many) = (rated(1100.0), rated(4400.0));
        assert!((many[0].0 - 1700.0).abs() < 1.0 && (many[1].0 - 1300.0).abs() < 1.0, "{many:?}");
        assert!((few[0].1 / many[0].1 - 2.0).abs() < 0.02);
    }

    #[test]
    fn a_repeated_game_does_not_narrow_the_interval() {
        let share = |different: usize| {
            let winner = Some(Player::One);
            let one =
                |n: usize| Pairing { entrants: [n % 2, 1 - n % 2], winner, game: n % different };
            let rated = Rating::of_all(2, &(0..400).map(one).collect::<Vec<_>>());
            rated[0].share_against(rated[1]).map(|share| (100.0 * share).round() as u8)
        };
        assert_eq!((share(400), share(2)), ([45, 55], [6, 94]));
    }

    #[test]
    fn winning_every_game_has_a_finite_rating() {
        let rated = fit(&[vec![0.0, 2.0], vec![0.0, 0.0]], 2.0);
        assert!((1550.0..2000.0).contains(&rated[0].0) && rated[0].1.is_finite(), "{rated:?}");
    }
}

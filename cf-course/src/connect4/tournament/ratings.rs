//! Elo ratings that fit all results at once (the Bradley-Terry model).

const MEAN: f64 = 1500.0;
/// Elo points for each natural unit: 400 points are odds of ten to one.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Each entrant's rating, with the half-width of its 95% interval. `points[a][b]` is what `a`
/// scored in the `games` games against `b`.
pub fn of(points: &[Vec<f64>], games: f64) -> Vec<(f64, f64)> {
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
            |games: f64| of(&[vec![0.0, games * 10.0 / 11.0], vec![games / 11.0, 0.0]], games);
        let (few, many) = (rated(1100.0), rated(4400.0));
        assert!((many[0].0 - 1700.0).abs() < 1.0 && (many[1].0 - 1300.0).abs() < 1.0, "{many:?}");
        assert!((few[0].1 / many[0].1 - 2.0).abs() < 0.02);
    }

    #[test]
    fn winning_every_game_has_a_finite_rating() {
        let rated = of(&[vec![0.0, 2.0], vec![0.0, 0.0]], 2.0);
        assert!((1550.0..2000.0).contains(&rated[0].0) && rated[0].1.is_finite(), "{rated:?}");
    }
}

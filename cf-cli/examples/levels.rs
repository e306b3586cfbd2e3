//! Plays seeded games between the levels: `levels [GAMES]`, by default 1,000 for each line.

use std::error::Error;

use cf_core::play::Level;
use cf_core::{Player, Position, Solver};

/// The winner of a game that `first` starts.
fn play(
    first: Level,
    second: Level,
    seed: u64,
    solver: &Solver,
) -> Result<Option<Player>, Box<dyn Error>> {
    let mut position = Position::START;
    loop {
        let level = if position.mover() == Player::One { first } else { second };
        match level.choose(&position, solver.query(), seed)? {
            Some(chosen) => position = position.play(chosen.column)?,
            None => return Ok(position.winner()),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(1000), |text| text.parse())?;
    let solver = Solver::new(Solver::DEFAULT_MEGABYTES)?;
    for (&weak, &strong) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let (mut wins, mut draws) = (0, 0);
        for seed in 0..games {
            let (winner, side) = if seed % 2 == 0 {
                (play(weak, strong, seed, &solver)?, Player::Two)
            } else {
                (play(strong, weak, seed, &solver)?, Player::One)
            };
            wins += u64::from(winner == Some(side));
            draws += u64::from(winner.is_none());
        }
        let losses = games - wins - draws;
        println!("{strong} against {weak}: {wins} wins, {draws} draws, {losses} losses");
    }
    let mut wins = 0;
    for (seed, &level) in (0..games).zip(Level::ALL[..5].iter().cycle()) {
        wins += u64::from(play(Level::Perfect, level, seed, &solver)? == Some(Player::One));
    }
    println!("perfect, moving first, against levels 1 to 5: {wins} wins in {games} games");
    if wins == games { Ok(()) } else { Err("the perfect player failed to win".into()) }
}

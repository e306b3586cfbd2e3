//! Plays seeded games between the levels: `levels [GAMES]`, by default 1,000 for each line.

#[path = "../src/play/level.rs"]
mod level;

use std::error::Error;

use cf_core::{Position, Solver};
use clap::ValueEnum;
use level::Level;
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// The side that won: 0 for the one that started, 1 for the other, or 2 for neither.
fn play(sides: [Level; 2], seed: usize, solver: &Solver) -> Result<usize, Box<dyn Error>> {
    let (mut position, mut rng, mut side) = (Position::START, Pcg64::seed_from_u64(seed as u64), 0);
    while let Some(column) = sides[side].choose(&position, solver.query(), &mut rng)? {
        (position, side) = (position.play(column)?, 1 - side);
    }
    Ok(if position.board().has_winner() { 1 - side } else { 2 })
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = std::env::args().nth(1).map_or(Ok(1000), |text| text.parse())?;
    let (solver, levels) = (Solver::new(Solver::DEFAULT_MEGABYTES)?, Level::value_variants());
    for pair in levels.windows(2) {
        let mut tally = [0; 3];
        for seed in 0..games {
            let starter = seed % 2;
            let winner = play([pair[starter], pair[1 - starter]], seed, &solver)?;
            tally[if winner == 2 { 2 } else { winner ^ starter }] += 1;
        }
        let [losses, wins, draws] = tally;
        println!(
            "{} against {}: {wins} wins, {draws} draws, {losses} losses",
            pair[1].name(),
            pair[0].name()
        );
    }
    let mut wins = 0;
    for seed in 0..games {
        wins += usize::from(
            play([Level::Perfect, levels[seed % (levels.len() - 1)]], seed, &solver)? == 0,
        );
    }
    println!("perfect, moving first, against levels 1 to 5: {wins} wins in {games} games");
    if wins == games { Ok(()) } else { Err("the perfect player failed to win".into()) }
}

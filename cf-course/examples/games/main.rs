//! Writes the games that the checker's cases are drawn from. Finding them takes too long for each check.
//!
//! ```sh
//! cargo run -p cf-course --example games > cf-course/src/connect4/cases/games.txt
//! ```

mod board;
mod play;
mod squares;

use cf_core::Game;
use rand::SeedableRng;
use rand_pcg::Pcg64;

fn print(label: &str, games: &[Game]) {
    println!("{label}: {}", games.iter().map(Game::to_string).collect::<Vec<_>>().join(" "));
}

fn main() {
    let rng = &mut Pcg64::seed_from_u64(0);
    println!("# Written by the example `games`, which explains each kind.");
    print("ordinary", &play::ordinary(rng));
    print("calm", &play::calm(rng));
    for line in (0..4).flat_map(board::all_lines) {
        print("line", &play::completions(line, rng));
    }
    for horizon in 5..=7 {
        print(&format!("narrow {horizon}"), &[(); 4].map(|()| play::narrow(horizon, rng)));
    }
    for (label, games) in squares::all(rng) {
        print(&label, &games);
    }
}

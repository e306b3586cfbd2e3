//! Times Grundy values of {8, 17, 27, 36, 44} by induction alone, at two sizes, and of two octal games.

use std::time::Instant;

use nim_core::{Amounts, Ending, Error, Game, Rules, Splitting};

/// The peak resident memory, where the system reports it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

fn main() -> Result<(), Error> {
    for (code, count) in [("0.56", 700_000), ("0.6", 1_000_000)] {
        let mut game = Game::new(Rules::new(Splitting::octal(code)?, Ending::Normal)?);
        let start = Instant::now();
        let sum: u64 = game.grundy_table(count)?.sum();
        println!("{count} Grundy values of {code}: {:.1?}, sum {sum}", start.elapsed());
    }
    for count in [10_000_000, 100_000_000] {
        let amounts = Amounts::set(&[8, 17, 27, 36, 44])?;
        let mut game = Game::new(Rules::new(amounts, Ending::Normal)?);
        let start = Instant::now();
        let sum: u64 = game.grundy_table(count)?.sum();
        let (time, memory) = (start.elapsed(), peak_memory().unwrap_or_default());
        println!("{count} Grundy values: {time:.1?}, peak {memory}, sum {sum}");
    }
    Ok(())
}

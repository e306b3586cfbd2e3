//! Makes the weights of the move order from the solver's own searches.

mod network;
mod samples;

use std::thread;
use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::ordering::{self, HIDDEN, ROWS, Weights};
use network::Network;
use samples::Sample;

const EPOCHS: usize = 8;
const FIRST_RATE: f32 = 0.006;

/// For each of `rounds`, collects samples for that long with the latest weights, learns anew from
/// all samples so far, and passes the bytes of `ordering.bin` and a summary to `save`.
pub fn train_ordering(rounds: &[Duration], mut save: impl FnMut(&[u8], &str)) {
    let (mut weights, mut all) = (ordering::trained(), Vec::new());
    for (round, &time) in (0..).zip(rounds) {
        all.extend(
            on_two_threads(|side| samples::collect(weights, 2 * round + side as u64, time))
                .concat(),
        );
        let [(first, first_loss), (second, second_loss)] = on_two_threads(|side| {
            fit(all.iter().filter(|sample| sample.node.empty() % 2 == side).copied().collect())
        });
        let fresh: &Weights =
            bytemuck::from_bytes(bytemuck::cast_slice([&first[..], &second[..]].concat().leak()));
        save(
            bytemuck::bytes_of(fresh),
            &format!("{} samples, loss {first_loss:.4} and {second_loss:.4}", all.len()),
        );
        weights = fresh;
    }
}

fn on_two_threads<T: Send>(work: impl Fn(i32) -> T + Sync) -> [T; 2] {
    thread::scope(|scope| {
        let second = scope.spawn(|| work(1));
        [work(0), second.join().expect("training does not panic")]
    })
}

/// One player's rows, and their loss in the last epoch.
fn fit(mut samples: Vec<Sample>) -> (Box<[[i16; HIDDEN]; ROWS]>, f64) {
    let mut rng = Pcg64::seed_from_u64(0);
    let (mut network, mut loss) = (Network::new(&mut rng), 0.0);
    for epoch in 0..EPOCHS {
        samples.shuffle(&mut rng);
        loss = 0.0;
        for (index, &sample) in samples.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
            let sample = if rng.random() { sample.mirrored() } else { sample };
            loss += f64::from(network.learn(&sample, FIRST_RATE * (1.0 - done)));
        }
    }
    (Box::new(network.export()), loss / samples.len() as f64)
}

//! Makes the weights of the move order from the solver's own searches.

mod network;
mod samples;

use std::thread;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::ordering::layer::Row;
use super::ordering::{Networks, general, standard};
use crate::rules::Size;
use network::{Example, Network};

const EPOCHS: usize = 6;
/// Columns, rows and lines: even and odd, narrow and wide, and mostly lines of four.
const OTHER_BOARDS: [(usize, usize, usize); 14] = [
    (5, 8, 4),
    (6, 6, 4),
    (6, 7, 4),
    (7, 5, 4),
    (7, 7, 4),
    (8, 4, 4),
    (8, 5, 4),
    (8, 6, 4),
    (8, 7, 4),
    (9, 5, 4),
    (10, 4, 4),
    (10, 6, 4),
    (7, 6, 5),
    (9, 5, 5),
];

/// Trains the network for the standard board, or the one for all others, from nothing. Each of
/// `rounds` searches that many nodes on each of two threads with the latest weights, learns anew from
/// the samples of the last two rounds, and passes the bytes of the weights and a summary to `save`.
/// The same seed and rounds give the same weights.
pub fn train_ordering(
    standard: bool,
    seed: u32,
    rounds: &[u64],
    mut save: impl FnMut(&[u8], &str),
) {
    let others = OTHER_BOARDS
        .into_iter()
        .flat_map(|(width, height, connect)| Size::new(width, height, connect));
    let sizes: Vec<_> = if standard { vec![Size::STANDARD] } else { others.collect() };
    let zeros =
        vec![0; size_of::<standard::Weights>().max(size_of::<general::Weights>()) / 2].leak();
    let zeros: &[u8] = bytemuck::cast_slice::<i16, _>(zeros);
    let mut networks = Networks {
        standard: bytemuck::from_bytes(&zeros[..size_of::<standard::Weights>()]),
        general: bytemuck::from_bytes(&zeros[..size_of::<general::Weights>()]),
    };
    let (mut all, mut stale) = (Vec::new(), 0);
    for (round, &nodes) in (0..).zip(rounds) {
        let collect = |side| {
            let each = |&size| {
                samples::collect(
                    size,
                    networks,
                    u64::from(seed) << 32 | (2 * round + side as u64),
                    nodes / sizes.len() as u64,
                )
            };
            sizes.iter().flat_map(each).collect::<Vec<_>>()
        };
        all.drain(..stale);
        stale = all.len();
        all.extend(on_two_threads(collect).into_iter().flatten());
        let [(first, first_loss), (second, second_loss)] = on_two_threads(|side| {
            fit(standard, all.iter().filter(|example| example.side == side).collect())
        });
        let bytes: &[u8] = bytemuck::cast_slice([first, second].concat().leak());
        save(bytes, &format!("{} samples, loss {first_loss:.4} and {second_loss:.4}", all.len()));
        if standard {
            networks.standard = bytemuck::from_bytes(bytes);
        } else {
            networks.general = bytemuck::from_bytes(bytes);
        }
    }
}

fn on_two_threads<T: Send>(work: impl Fn(usize) -> T + Sync) -> [T; 2] {
    thread::scope(|scope| {
        let second = scope.spawn(|| work(1));
        [work(0), second.join().expect("training does not panic")]
    })
}

/// One player's rows, and their loss in the last epoch.
fn fit(standard: bool, mut examples: Vec<&Example>) -> (Vec<Row>, f64) {
    let mut rng = Pcg64::seed_from_u64(0);
    let (mut network, mut loss) = (Network::new(standard, &mut rng), 0.0);
    for epoch in 0..EPOCHS {
        examples.shuffle(&mut rng);
        loss = 0.0;
        for (index, example) in examples.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / examples.len() as f32) / EPOCHS as f32;
            loss += f64::from(network.learn(example, 1.0 - done));
        }
    }
    (network.export(), loss / examples.len() as f64)
}

//! Labelled positions for the programs in `training`, which make the networks' weights. The inputs of
//! the networks are worked out here too, by the code that the search uses.

mod batch;
mod games;
mod judge;
mod sample;
mod small_batch;
mod small_proofs;
mod sums;

use std::io::{self, Write};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::network::Network;
use super::state::Solver;
use crate::rules::Size;
use batch::Batch;
use sample::Sample;
use small_batch::SmallBatch;

fn solver() -> Solver {
    Solver::new(1).expect("memory for a small table")
}

fn read(bytes: &[u8]) -> Vec<Sample> {
    bytes.chunks_exact(size_of::<Sample>()).map(bytemuck::pod_read_unaligned).collect()
}

/// At least `count` samples for the large network, from games that start with at most `most_empty`
/// empty cells. Without the `weights` of an earlier round, all labels are the solver's.
pub fn label(weights: Option<&[u8]>, seed: u64, count: usize, most_empty: usize) -> Vec<u8> {
    let network: Network =
        weights.map_or_else(bytemuck::Zeroable::zeroed, bytemuck::pod_read_unaligned);
    let solver = Solver { network: Box::leak(Box::new(network)), ..solver() };
    bytemuck::cast_slice(&games::play(&solver, seed, count, most_empty, weights.is_some())).to_vec()
}

/// Samples for the small network of the standard board, or of all others, from below those of [`label`].
pub fn label_small(samples: &[u8], is_standard: bool, seed: u64, count: usize) -> Vec<u8> {
    let mut roots = read(samples);
    roots.retain(|root| (root.size() == Size::STANDARD) == is_standard);
    bytemuck::cast_slice(&small_proofs::follow(&solver(), &roots, seed, count)).to_vec()
}

/// Writes batches of `size` random samples for the large network, until that fails.
///
/// # Errors
/// That failure.
pub fn write_batches(
    samples: &[u8],
    seed: u64,
    size: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let (samples, mut rng) = (read(samples), Pcg64::seed_from_u64(seed));
    loop {
        let mut batch = Batch::default();
        (0..size).filter_map(|_| samples.choose(&mut rng)).for_each(|sample| batch.push(sample));
        batch.write(out)?;
    }
}

/// The same for a small network. That of the standard board tells left from right, so half of the
/// samples are mirrored.
///
/// # Errors
/// When writing fails.
pub fn write_small_batches(
    samples: &[u8],
    seed: u64,
    size: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let (samples, mut rng) = (read(samples), Pcg64::seed_from_u64(seed));
    loop {
        let mut batch = SmallBatch::default();
        for _ in 0..size {
            let sample = samples.choose(&mut rng).ok_or(io::ErrorKind::UnexpectedEof)?;
            batch.push(&if rng.random() { sample.mirrored() } else { *sample });
        }
        batch.write(out)?;
    }
}

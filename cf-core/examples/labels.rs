//! Makes labelled positions, and hands them to the programs in `training`, which call this.

use std::io::{self, BufWriter, Write};
use std::{env, fs};

use cf_core::labels;

const USAGE: &str = "usage: labels make SEED COUNT MOST_EMPTY [WEIGHTS]
       labels standard|general SEED COUNT FILE...
       labels batches|small-batches SEED SIZE FILE...";

fn read(files: &[String]) -> io::Result<Vec<u8>> {
    Ok(files.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?.concat())
}

fn main() -> io::Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [verb, seed, count, rest @ ..] = &arguments[..] else { panic!("{USAGE}") };
    let (seed, count) = (seed.parse().expect(USAGE), count.parse().expect(USAGE));
    let out = &mut BufWriter::new(io::stdout().lock());
    match (verb.as_str(), rest) {
        ("make", [most_empty, weights @ ..]) => {
            let weights = weights.first().map(fs::read).transpose()?;
            let most_empty = most_empty.parse().expect(USAGE);
            out.write_all(&labels::label(weights.as_deref(), seed, count, most_empty))?;
        }
        ("standard" | "general", files) => {
            out.write_all(&labels::label_small(&read(files)?, verb == "standard", seed, count))?;
        }
        ("batches", files) => labels::write_batches(&read(files)?, seed, count, out)?,
        ("small-batches", files) => labels::write_small_batches(&read(files)?, seed, count, out)?,
        _ => panic!("{USAGE}"),
    }
    out.flush()
}

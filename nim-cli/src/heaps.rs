//! Heap sizes on a command line.

use cli_support::Failure;

/// Reads the heaps from the arguments, and refuses an empty list.
pub fn from_arguments(arguments: &[String]) -> Result<Vec<u64>, Failure> {
    let heaps = cf_formats::nim::heaps(&arguments.join(" "))?;
    if heaps.is_empty() { Err(Failure::new("no heap was given")) } else { Ok(heaps) }
}

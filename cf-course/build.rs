//! Finds the headers and the examples, to which this crate has symbolic links.

use std::fs;
use std::path::PathBuf;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for (name, link) in [("HEADERS", "include"), ("EXAMPLES", "starter/c-examples")] {
        // On Windows, git writes a link as a text file that holds its target.
        let link = PathBuf::from(link);
        let folder = fs::read_to_string(&link).map_or(link.clone(), |to| link.with_file_name(to));
        // It is relative to `src`, since cargo keeps this answer when the checkout moves.
        println!("cargo::rustc-env={name}=../{}", folder.display());
    }
}

//! Finds the headers and the examples, to which this crate has symbolic links.

use std::{fs, path};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    for (name, link) in [("HEADERS", "include"), ("EXAMPLES", "starter/c-examples")] {
        // On Windows, git writes a link as a text file that holds its target.
        let link = path::absolute(link)?;
        let folder = fs::read_to_string(&link).map_or(link.clone(), |to| link.with_file_name(to));
        println!("cargo::rustc-env={name}={}", folder.display());
    }
    Ok(())
}

//! A C program that was compiled for version 0.1 still links and means the same.
//!
//! `symbols.rs` checks that the libraries define what today's headers declare.

use std::fs;

use crate::support::checkout;

#[test]
fn every_released_constant_type_and_function_is_declared_as_it_was() {
    let read = |name| fs::read_to_string(checkout().join("include").join(name)).unwrap();
    let headers = ["cf.h", "cf_ext.h", "nim.h"].map(read).concat();
    let code = headers.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
    let today = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    for declaration in include_str!("released/declarations.txt").lines() {
        assert!(today.contains(&format!(" {declaration} ")), "{declaration}");
    }
}

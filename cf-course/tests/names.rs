//! A student may give helpers and globals any name, also one that the harness or the C library has.

use std::collections::HashMap;

use cf_course::Language::English;
use rayon::prelude::*;

use crate::mutation::Study;
use crate::mutation::connect4::is_helper;
use crate::mutation::source::{items, tokens};

const HARNESS: &str =
    "play allocate release build destroy report fault hooks negamax watch liveBlocks";
const LIBC: &str = "write read time signal alarm sleep fork open close dlsym sigaction";
/// Only a file that includes neither `stdio.h` nor `string.h` can have these.
const LIBC_WITHOUT_HEADERS: &str = "stdout strlen fprintf index";

/// Gives each helper and global one of `names`.
fn renamed(source: &str, names: &str) -> String {
    let helpers = items(source).into_iter().filter(is_helper);
    let mut names = names.split(' ');
    let new: HashMap<_, _> =
        helpers.flat_map(|item| item.names).map(|old| (old, names.next().unwrap())).collect();
    let mut text = source.to_owned();
    for token in tokens(source).into_iter().rev() {
        if let Some(name) = new.get(token.text) {
            text.replace_range(token.start..token.end(), name);
        }
    }
    assert_ne!(text, source);
    text
}

#[test]
fn right_solutions_pass_with_names_that_the_harness_or_libc_defines() {
    let [(_, columns), (_, one_block), (_, first_year)] = cf_course::connect4::Checker::SOLUTIONS;
    let sources = [
        renamed(first_year, HARNESS),
        renamed(first_year, LIBC),
        renamed(columns, LIBC_WITHOUT_HEADERS),
        renamed(columns, LIBC_WITHOUT_HEADERS).replace("static ", ""),
        renamed(one_block, HARNESS),
    ];
    sources.par_iter().for_each(|source| {
        let report = crate::support::check(source);
        assert_eq!(report.passed(), 16, "{}\n{source}", report.text(English));
    });
}

//! Whole solutions in many styles, which language models wrote from the assignment alone.
//!
//! Each one in `wrong/` misunderstands the task, and its first line says which functions must fail.

use std::fs;

use cf_course::Language::English;
use cf_course::class::Exercise;
use rayon::prelude::*;

use crate::support::{check, checker, with_status};

fn all(kind: &str) -> Vec<String> {
    let folder = fs::read_dir(format!("{}/tests/solutions/{kind}", env!("CARGO_MANIFEST_DIR")));
    let sources: Vec<_> =
        folder.unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(sources.len() >= 15);
    sources
}

#[test]
#[ignore = "it takes a while, so CI runs it"]
fn every_right_solution_passes() {
    let _kept = checker();
    all("right").par_iter().for_each(|source| {
        let report = check(source);
        assert_eq!(report.passed(), 16, "{}{source}", report.text(English));
    });
}

#[test]
#[ignore = "it takes a while, so CI runs it"]
fn every_misunderstanding_is_blamed_on_exactly_its_functions() {
    let _kept = checker();
    all("wrong").par_iter().for_each(|source| {
        let (label, report) = (source.lines().next().unwrap(), check(source));
        let hinted = report.text(English).contains("PASS cfState (hint");
        let found = match with_status(&report, "FAIL") {
            none if none.is_empty() && hinted => "/* Gets a hint: cfState */".to_owned(),
            failing => format!("/* Fails: {failing} */"),
        };
        assert_eq!(found, label, "{}{source}", report.text(English));
    });
}

fn expect_list<E: Exercise>(solutions: &str) {
    let folder = format!("{}/tests/{solutions}", env!("CARGO_MANIFEST_DIR"));
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let lines = files.filter(|file| file.file_type().is_file()).filter_map(|file| {
        let likeness = cf_course::class::likeness(&fs::read_to_string(file.path()).unwrap())?;
        Some(format!("{likeness} {} (published)\n", file.file_name().display()))
    });
    let list = lines.collect::<Vec<_>>().concat();
    assert!(E::PUBLISHED == list, "published.txt must be:\n{list}");
}

#[test]
fn the_lists_of_published_solutions_are_up_to_date() {
    expect_list::<cf_course::connect4::Checker>("solutions");
    expect_list::<cf_course::nim::Checker>("nim");
}

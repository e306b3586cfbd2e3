//! Checking a piece of code.

use std::sync::{Arc, Mutex, Weak};
use std::{env, fs};

use cf_course::Language::English;
use cf_course::class::Exercise;
use cf_course::connect4::Checker;
use cf_course::nim;
use cf_course::report::Report;
use cf_course::running::{Error, Settings, Submission};
use rayon::prelude::*;

pub const COLUMNS: &str = include_str!("solutions/columns.c");
pub const FIRST_YEAR: &str = include_str!("solutions/first_year.c");
pub const ONE_BLOCK: &str = include_str!("solutions/one_block.c");

/// One checker serves all tests that run at a time. `CF_TEST_CC` names another compiler than `cc`,
/// since setting `CC` would make cargo build everything again.
fn shared<E: Exercise + Send>(kept: &Mutex<Weak<E>>) -> Arc<E> {
    let mut shared = kept.lock().unwrap();
    shared.upgrade().unwrap_or_else(|| {
        let compiler = vec![env::var_os("CF_TEST_CC").unwrap_or("cc".into())];
        // The common pool may be full of tests that wait for this very checker.
        let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
        let build = || pool.install(|| E::new(Settings { compiler, ..Settings::default() }));
        let built = std::thread::scope(|scope| scope.spawn(build).join());
        let checker = Arc::new(built.unwrap().unwrap());
        *shared = Arc::downgrade(&checker);
        checker
    })
}

pub fn checker() -> Arc<Checker> {
    static KEPT: Mutex<Weak<Checker>> = Mutex::new(Weak::new());
    shared(&KEPT)
}

pub fn nim_checker() -> Arc<nim::Checker> {
    static KEPT: Mutex<Weak<nim::Checker>> = Mutex::new(Weak::new());
    shared(&KEPT)
}

pub fn check_with<E: Exercise>(checker: &E, files: &[(&str, &str)]) -> Result<Report, Error> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    }
    checker.check(&Submission::open(E::ASSIGNMENT, &[folder.path().to_owned()])?)
}

pub fn check_files(files: &[(&str, &str)]) -> Result<Report, Error> {
    check_with(&*checker(), files)
}

pub fn check(source: &str) -> Report {
    check_files(&[("CF.c", source)]).unwrap_or_else(|error| panic!("{error:?} in\n{source}"))
}

pub fn with_status(report: &Report, status: &str) -> String {
    let verdicts = report.verdicts.iter().filter(|(_, one)| one.status().to_string() == status);
    verdicts.map(|&(function, _)| function).collect::<Vec<_>>().join(" ")
}

/// The text of a report. Its lines are wrapped, so only the words count.
pub fn words(report: &Report) -> String {
    report.text(English).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each change is `right => wrong`.
pub fn changed(source: &str, changes: &[&str]) -> String {
    changes.iter().fold(source.to_owned(), |source, change| {
        let (right, wrong) = change.split_once(" => ").unwrap();
        assert!(source.contains(right), "{right}");
        source.replacen(right, wrong, 1)
    })
}

/// The searches take most of the time, so tests of other functions leave them out.
pub fn without_searches() -> &'static str {
    &COLUMNS[..COLUMNS.find("int cfAlphaBeta").unwrap()]
}

/// For each row: the functions that must fail, words of the report, and the changes to `source`.
pub fn expect(source: &str, rows: &[(&str, &[&str], &[&str])]) {
    let _kept = checker();
    let judged = rows.par_iter().map(|(failing, wanted, changes)| {
        let report = check(&changed(source, changes));
        let is_right = with_status(&report, "FAIL") == *failing
            && wanted.iter().all(|wanted| words(&report).contains(wanted));
        let text = report.text(English);
        let complaint = format!("{changes:?} should fail {failing:?} with {wanted:?}:\n{text}");
        (report.sanitized, (!is_right).then_some(complaint))
    });
    let (sanitized, wrong): (Vec<_>, Vec<_>) = judged.unzip();
    if sanitized.contains(&false) {
        // Some of the mistakes can only be seen with it.
        return test_support::skip("a compiler with the address sanitizer");
    }
    let wrong: Vec<_> = wrong.into_iter().flatten().collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

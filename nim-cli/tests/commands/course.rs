//! The exercise, as a student and a teacher go through it.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

macro_rules! solution {
    ($name:literal) => {
        include_str!(concat!("../../../cf-course/tests/nim/", $name, ".c"))
    };
}

/// Whether a shell command succeeds, and all that it prints. `$0` is the program.
fn run(folder: &Path, script: &str) -> (bool, String) {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("({script}) 2>&1")]).current_dir(folder).env_remove("CFLAGS");
    let done = command.arg(test_support::program(env!("CARGO_BIN_EXE_nim-game"))).output().unwrap();
    (done.status.success(), String::from_utf8(done.stdout).unwrap())
}

#[test]
fn a_new_project_builds_gives_nothing_away_and_passes_once_it_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script| run(folder.path(), script);
    let (works, said) = run("\"$0\" init mine && make -C mine play CFLAGS=-Werror");
    assert!(works && said.contains("Start with step 1"), "{said}");
    let (works, said) = run("make -C mine check");
    assert!(!works && said.matches("MISSING").count() == 11, "{said}");

    fs::write(folder.path().join("mine/nim.c"), solution!("right/win_devcpp_getch_cls")).unwrap();
    let (works, said) = run("make -C mine check");
    assert!(
        works && said.contains("11 of 11 parts") && said.contains("only Windows has"),
        "{said}"
    );
    let (works, said) = run("\"$0\" init mine");
    assert!(!works && said.contains("Nothing was written"), "{said}");

    let (works, said) =
        run("\"$0\" init de --lang de && make -C de CFLAGS=-Werror && make -C de check");
    assert!(!works && said.contains("0 von 11 Teilen"), "{said}");
    assert!(run("\"$0\" check mine --max 4").1.contains("its own rules"));
    assert!(!run("\"$0\" check --help").1.contains("--max"));
}

#[test]
fn a_class_from_moodle_gets_its_marks_and_the_teacher_hears_of_what_was_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    let unseen = solution!("partial/up_to_menu").replace("int main", "int start");
    for (student, code) in [
        ("Ann Lee_11", solution!("right/sheet_globals_scanf")),
        ("Bo Roy_12", solution!("partial/exercise_one_only")),
        ("Cy Orr_13", &unseen),
    ] {
        let own = folder.path().join(format!("class/{student}_assignsubmission_file"));
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join("spiel.c"), code).unwrap();
    }
    let sheet = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed\n\
        Participant 11,Ann Lee,Submitted,,30.00,Yes\nParticipant 12,Bo Roy,Submitted,,30.00,Yes\n";
    fs::write(folder.path().join("sheet.csv"), sheet).unwrap();
    fs::write(folder.path().join("points"), "spiele = 5").unwrap();
    let (works, said) = run(
        folder.path(),
        "\"$0\" grade class --out out --no-sandbox --points points --worksheet sheet.csv",
    );
    assert!(works && said.contains("use --adjust: Cy Orr_13\n"), "{said}");

    let read = |name| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    let marks = read("marks.csv");
    for wanted in [
        "out_of,spiele,menue,",
        "Ann Lee_11,15,15,PASS,",
        "sheet_globals_scanf.c (published)",
        "look by hand: main",
    ] {
        assert!(marks.contains(wanted), "{marks}");
    }
    assert!(
        read("worksheet.csv")
            .contains("Submitted,30,30.00,Yes\nParticipant 12,Bo Roy,Submitted,10,")
    );
}

#[test]
fn the_program_does_not_carry_the_opening_book() {
    let program = fs::read(test_support::program(env!("CARGO_BIN_EXE_nim-game"))).unwrap();
    let book = fs::read(test_support::checkout().join("cf-core/data/opening.book")).unwrap();
    assert!(memchr::memmem::find(&program, &book[book.len() / 2..][..64]).is_none());
}

//! `connect4 init`, and the project that it writes.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

use crate::support::{self, Run, skip};
use tempfile::TempDir;

/// Player 1 stacks four discs in column 1.
const SHORT_GAME: &str = "1\n2\n1\n2\n1\n2\n1\n";

/// A folder with the program somewhere in it. The project goes to `game/`.
struct Home {
    folder: TempDir,
    program: PathBuf,
}

impl Home {
    fn with_program_in(place: &str) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let program = folder.path().join(place).join("connect4");
        fs::create_dir_all(program.parent().unwrap()).unwrap();
        // The program would see through a symbolic link.
        fs::hard_link(support::program(), &program).unwrap();
        Self { folder, program }
    }

    /// With a project, and with the real library in a place that `init` searches or not.
    fn with_project(program: &str, library: &str) -> Option<Self> {
        let built = Path::new(env!("CARGO_MANIFEST_DIR")).join("../build/libcf.a");
        if !built.exists() {
            skip("the library that `make` builds");
            return None;
        }
        let home = Self::with_program_in(program);
        fs::create_dir_all(home.path(library)).unwrap();
        symlink(built, home.path(library).join("libcf.a")).unwrap();
        assert_eq!(home.init().status, 0);
        Some(home)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, program: &Path, arguments: &[&str], input: &str) -> Run {
        let mut command = Command::new(program);
        for name in ["MAKEFLAGS", "MAKELEVEL", "CFLAGS", "LIBCF", "CONNECT4", "PKG_CONFIG_PATH"] {
            command.env_remove(name);
        }
        // Hides a library that is installed on this computer.
        command.env("PKG_CONFIG_LIBDIR", self.path("pkgconfig")).current_dir(&self.folder);
        let result = command.args(arguments).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = result.status.code().unwrap();
        Run { status, output: text(result.stdout), errors: text(result.stderr) }
    }

    fn init(&self) -> Run {
        self.run(&self.program, &["init", "game"], "")
    }

    fn make(&self, arguments: &[&str]) -> Run {
        self.run(Path::new("make"), &[&["-sC", "game"], arguments].concat(), "")
    }

    fn builds_and_plays(&self, arguments: &[&str]) {
        let made = self.make(arguments);
        assert_eq!((made.status, made.errors.as_str()), (0, ""));
        let game = self.run(&self.path("game/playHumanVsHuman"), &[], SHORT_GAME);
        assert!(game.output.ends_with("Player 1 wins\n"), "{}", game.output);
    }

    /// Changes the first `old` in the student's file.
    fn edit(&self, old: &str, new: &str) {
        let text = self.read("game/CF.c");
        assert!(text.contains(old), "{old}");
        fs::write(self.path("game/CF.c"), text.replacen(old, new, 1)).unwrap();
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("game")).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn count(run: &Run, verdict: &str) -> usize {
    run.output.lines().filter(|line| line.starts_with(verdict)).count()
}

#[test]
fn a_new_project_plays_at_once_and_cleans_up_after_itself() {
    let Some(home) = Home::with_project("build", "build") else { return };
    let written = home.files();
    home.builds_and_plays(&[]);
    assert!(home.make(&["play", "ARGS=--computer-first"]).output.contains("Computer plays"));
    for program in home.files().iter().filter(|name| !written.contains(name)) {
        assert!(home.read("game/.gitignore").contains(&format!("/{program}\n")), "{program}");
    }
    home.make(&["clean"]);
    assert_eq!(home.files(), written);
}

#[test]
fn the_german_project_has_the_same_code_and_is_checked_in_german() {
    let home = Home::with_program_in("bin");
    home.run(&home.program, &["init", "english"], "");
    let run = home.run(&home.program, &["init", "game", "--lang", "de"], "");
    assert!(run.output.starts_with("Dein Projekt liegt in game\nWechsle"), "{}", run.output);
    let code = |folder: &str| {
        let text = home.read(&format!("{folder}/CF.c"));
        let parts =
            text.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
        parts.collect::<String>()
    };
    assert!(code("game") == code("english") && code("game").matches("#if 0").count() == 16);
    let rules = |folder: &str| {
        let text = home.read(&format!("{folder}/Makefile")).replace(" --lang de", "");
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| line.split('"').step_by(2).collect()).collect::<Vec<String>>()
    };
    assert_eq!(rules("game"), rules("english"));
    assert!(home.make(&["check"]).output.ends_with("0 von 16 Funktionen bestehen die Prüfung.\n"));
}

#[test]
fn a_function_that_is_switched_on_replaces_the_librarys() {
    let Some(home) = Home::with_project("build", "build") else { return };
    home.edit("#if 0\nbool cfIsMove", "#if 1\nbool cfIsMove");
    assert_eq!(home.make(&[]).errors, "");
    let game = home.run(&home.path("game/playHumanVsHuman"), &[], "4\n");
    assert!(game.output.contains("Column 4 is full."), "{}", game.output);
}

#[test]
fn all_16_skeletons_compile_without_a_warning_and_none_passes() {
    let Some(home) = Home::with_project("build", "build") else { return };
    assert_eq!(count(&home.make(&["check"]), "MISSING"), 16);
    for _ in 0..16 {
        home.edit("\n#if 0\n", "\n#if 1\n");
    }
    let made = home.make(&["CFLAGS=-std=c99 -O2"]);
    assert_eq!((made.status, made.errors.as_str()), (0, ""));
    let checked = home.make(&["check"]);
    assert_eq!(count(&checked, "FAIL") + count(&checked, "BLOCKED"), 16, "{}", checked.output);
}

#[test]
fn a_finished_project_passes_make_check() {
    let Some(home) = Home::with_project("build", "build") else { return };
    fs::write(home.path("game/CF.c"), support::COLUMNS).unwrap();
    let checked = home.make(&["check"]);
    assert_eq!((checked.status, count(&checked, "PASS")), (0, 16), "{}", checked.errors);
    home.builds_and_plays(&[]);
}

#[test]
fn the_sanitizer_build_names_the_students_line() {
    let Some(home) = Home::with_project("build", "build") else { return };
    let script = "echo 'int main(void){}' | cc -fsanitize=address,undefined -xc - && ./a.out";
    if home.run(Path::new("sh"), &["-c", script], "").status != 0 {
        return skip("a compiler with sanitizers");
    }
    let clean = home.make(&["sanitize", "ARGS=--computer-first"]);
    assert_eq!((clean.status, clean.errors.as_str()), (0, ""));
    let fault = "#include \"CF.h\"\nbool cfFinished(CF g) { return g.board[0][6]; }\n";
    fs::write(home.path("game/CF.c"), fault).unwrap();
    let run = home.make(&["sanitize"]);
    assert!(run.status != 0 && run.errors.contains("CF.c:2"), "{}", run.errors);
}

#[test]
fn a_prefix_may_hold_what_make_or_the_shell_take_for_syntax() {
    const PREFIX: &str = r##"R&D|a b\n"it's"#1\#\\#,50%;$HOME$(x)`id`@CONNECT4@ä"##;
    let (bin, lib) = (format!("{PREFIX}/bin"), format!("{PREFIX}/lib"));
    let Some(home) = Home::with_project(&bin, &lib) else { return };
    home.builds_and_plays(&[]);
    assert_eq!(count(&home.make(&["check"]), "MISSING"), 16);
}

#[test]
fn a_variable_names_a_library_that_init_did_not_find() {
    let Some(home) = Home::with_project("bin", "far away") else { return };
    let wrong = home.make(&["LIBCF=nowhere/libcf.a"]);
    assert!(wrong.status != 0 && wrong.errors.starts_with("The library is not at nowhere/libcf.a"));
    assert!(wrong.errors.contains("make install") && wrong.errors.contains("make LIBCF="));
    home.builds_and_plays(&["LIBCF=../far away/libcf.a"]);
}

#[test]
fn without_a_library_init_says_what_to_do_and_the_check_still_works() {
    let home = Home::with_program_in("target/debug");
    // What cargo leaves beside the program is not the finished library.
    for name in ["libcf.a", ".cargo-lock"] {
        fs::write(home.path("target/debug").join(name), "").unwrap();
    }
    let run = home.init();
    assert_eq!(run.status, 0);
    assert!(run.errors.contains("make install") && run.errors.contains("make LIBCF="));
    assert_eq!(count(&home.make(&["check"]), "MISSING"), 16);
}

#[test]
fn files_in_the_way_are_all_named_and_nothing_is_written() {
    let home = Home::with_program_in("bin");
    fs::create_dir(home.path("game")).unwrap();
    fs::write(home.path("game/Makefile"), "mine").unwrap();
    symlink("nowhere", home.path("game/README.md")).unwrap();
    let run = home.init();
    assert_eq!(run.status, 1);
    assert!(run.errors.contains("game already has README.md, Makefile."), "{}", run.errors);
    assert_eq!(home.files(), ["Makefile", "README.md"]);
    assert_eq!(home.read("game/Makefile"), "mine");
}

#[test]
fn other_files_in_the_folder_are_left_alone() {
    let home = Home::with_program_in("bin");
    fs::create_dir(home.path("game")).unwrap();
    fs::write(home.path("game/notes.txt"), "mine").unwrap();
    assert_eq!(home.init().status, 0);
    assert_eq!((home.files().len(), home.read("game/notes.txt").as_str()), (9, "mine"));
}

#[test]
fn a_file_is_not_taken_for_the_folder() {
    let home = Home::with_program_in("bin");
    fs::write(home.path("game"), "mine").unwrap();
    let run = home.init();
    assert!(run.status == 1 && run.errors.contains("game is not a folder"), "{}", run.errors);
    assert_eq!(home.read("game"), "mine");
}

#[test]
fn a_path_that_make_cannot_name_is_refused_before_anything_is_written() {
    let home = Home::with_program_in("two\nlines");
    let run = home.init();
    assert!(run.status == 1 && run.errors.contains("line break"), "{}", run.errors);
    assert!(!home.path("game").exists());
}

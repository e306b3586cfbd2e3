//! Code that compiles on its student's computer gets the same verdicts on any other.

use cf_course::Language::English;

use crate::support::{check, check_files, checker, expect, without_searches};

#[test]
fn what_gcc_12_accepts_is_accepted_by_any_compiler() {
    let _kept = checker();
    for (before, body, after) in [
        ("", "return other(p);", "int other(int p) { return p ? 3 - p : 0; }"),
        ("int other();", "return other(p);", "int other(int p) { return p ? 3 - p : 0; }"),
        ("", "swap(&p); return p;", "void swap(Player *p) { if (*p) *p = 3 - *p; }"),
        (
            "static three = 3;",
            "char **cell = &p; long n = cell; return n && p ? three - p : 0;",
            "",
        ),
        (
            "int other(p) int p; { if (p > 2) return; return p ? 3 - p : 0; }",
            "return other(p);",
            "",
        ),
    ] {
        let source = format!(
            "#include \"CF.h\"\n{before}\nPlayer cfNextPlayer(Player p) {{ {body} }}\n{after}\n"
        );
        assert_eq!(check(&source).passed(), 1, "{source}");
    }
}

#[test]
fn names_of_windows_are_supplied_with_a_hint_and_never_clash() {
    const DRAW: &str = "cfShowCFIn(this, text); => char all[97]; cfShowCFIn(this, all); errno_t e = strcpy_s(text, 97, \"\");";
    let append = |room| {
        format!(
            "return text; => strcat_s(text, {room}, all); system(\"pause\"); _getch(); return text;"
        )
    };
    expect(
        without_searches(),
        &[
            ("", &["14 of 16"], &[DRAW, &append(97)]),
            ("cfShowCF", &["too little room"], &[DRAW, &append(8)]),
        ],
    );
    let uses = "#include <Windows.h>\n#include <conio.h>\n#include \"CF.h\"
        Player cfNextPlayer(Player p) { BOOL is = p != None; Sleep(9999); return is ? max(0, 3 - p) : p; }";
    let hint = check(uses).remarks(English, &[]);
    assert!(hint.contains("only Windows has Windows.h, conio.h, Sleep."), "{hint}");

    let own = "#include \"CF.h\"\nstatic int itoa(int p) { return 3 - p; }\nint max; int getch(int p) { return p; }
        Player cfNextPlayer(Player p) { return p ? itoa(getch(p)) : max; }";
    let report = check(own);
    assert!(report.passed() == 1 && report.hints.is_empty());
}

#[test]
fn a_header_may_be_named_as_windows_allows() {
    let code = "#include \"..\\include\\cf.H\"\n#include \"Other.h\"\nPlayer cfNextPlayer(Player p) { return OTHER; }";
    let files = [("CF.c", code), ("other.h", "#define OTHER p ? 3 - p : p")];
    assert_eq!(check_files(&files).unwrap().passed(), 1);
}

#[test]
fn an_error_is_never_taken_for_a_limit_whatever_its_line_says() {
    let source = "int cfState() { int signal = \"out of memory\" }";
    let log = check_files(&[("CF.c", source)]).unwrap_err().build_log(English).unwrap();
    assert!(log.contains("CF.c:1:") && !log.contains("may take"), "{log}");
}

#[test]
fn code_that_could_fetch_its_answers_earns_nothing() {
    let _kept = checker();
    let fetching = "#include <dlfcn.h>\n#include \"CF.h\"\nPlayer cfNextPlayer(Player p) {
        return ((Player(*)(Player))dlsym(dlopen(\"libcf.so\", RTLD_NOW), \"cfNextPlayer\"))(p); }";
    let error = check_files(&[("CF.c", fetching)]).unwrap_err();
    assert!(error.is_the_students() && error.to_string().contains("calls dlopen"), "{error}");

    let including = "#define ALONE\n#include \"stand_ins.c\"\n";
    assert!(check_files(&[("CF.c", including)]).unwrap_err().is_the_students());

    let only_in_main = "#include <stdio.h>\nint cfNextPlayer(int p) { return p ? 3 - p : 0; }
        int main(void) { return !popen(\"stty\", \"r\"); }";
    assert_eq!(check(only_in_main).passed(), 1);
}

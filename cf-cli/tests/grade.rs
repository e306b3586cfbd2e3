//! `grade`, and the formats for other graders.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, RIGHT, WRONG, zip};

const GRADE: [&str; 5] = ["grade", "class", "--out", "out", "--no-sandbox"];

/// Each row's name, points, verdict on cfNextPlayer, and note.
fn marks(folder: &Folder, file: &str) -> Vec<[String; 4]> {
    let text = folder.read(file);
    assert!(
        text.starts_with("\u{feff}student,points,out_of,cfNextPlayer,cfNewCF,")
            && text.contains(",cfAlphaBeta,note,same_as\r\n")
    );
    folder.cells(file, ["student", "points", "cfNextPlayer", "note"])
}

#[test]
fn every_submission_of_a_moodle_download_gets_its_row() {
    let folder = Folder::with(&[]);
    let entries = [
        ("Zoë Müller_1_assignsubmission_file/CF.c", RIGHT.into()),
        ("Zoë Müller_1_assignsubmission_onlinetext/text.html", Vec::new()),
        (
            "王芳_2_assignsubmission_file/a.zip",
            zip(&[("x/CF.c", WRONG), ("x/CF_old.c", RIGHT), ("__MACOSX/x/._CF.c", "\0")]),
        ),
        ("Cut_3_assignsubmission_file/a.zip", zip(&[("CF.c", RIGHT)])[..70].into()),
        ("Typo_4_assignsubmission_file/CF.c", b"int cfState() { return }".into()),
        ("Empty_5_assignsubmission_file/essay.pdf", Vec::new()),
        (
            "Flat_6_assignsubmission_file_CF.c",
            b"#include \"mine.h\"\nPlayer cfNextPlayer(Player p) { return OTHER; }".into(),
        ),
        (
            "Flat_6_assignsubmission_file_mine.h",
            b"#include \"CF.h\"\n#define OTHER p ? 3 - p : p".into(),
        ),
        ("Flat_6_assignsubmission_file_notes.txt", b"int cfState() { is hard }".into()),
        ("../escaped.c", RIGHT.into()),
    ];
    folder.write("in/download.zip", zip(&entries));
    let run = folder.run_with(
        &[("TMPDIR", folder.path("in").to_str().unwrap())],
        &["grade", "in/download.zip", "--out", "out", "--no-sandbox"],
    );
    assert_eq!(run.status, 0, "{}", run.errors);
    let expected = [
        ["Cut_3", "0", "", "a.zip: the archive is damaged"],
        ["Empty_5", "0", "", "there is no C file"],
        ["Flat_6", "1", "PASS", "Checked: CF.c"],
        ["Typo_4", "0", "", "does not compile: CF.c:1:"],
        ["Zoë Müller_1", "1", "PASS", "Checked: CF.c"],
        ["王芳_2", "0", "FAIL", "Checked: a.zip/x/CF.c. Left out a.zip/x/CF_old.c"],
    ];
    let rows = marks(&folder, "out/marks.csv");
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    for (row, expected) in rows.iter().zip(expected) {
        assert!(row[..3] == expected[..3] && row[3].starts_with(expected[3]), "{row:?}");
    }
    assert!(folder.read("out/feedback/王芳_2.txt").contains("FAIL cfNextPlayer - wrong answer"));
    assert!(folder.read("out/index.html").contains("One and Two swap"));
    assert_eq!(fs::read_dir(folder.path("in")).unwrap().count(), 1);
}

#[test]
fn wrappers_are_looked_through_but_a_lone_student_is_not() {
    let names = |files: &[(&str, &str)]| {
        let folder = Folder::with(files);
        folder.run(&GRADE);
        marks(&folder, "out/marks.csv").into_iter().map(|[name, ..]| name).collect::<Vec<_>>()
    };
    let ilias = [
        ("class/Sheet 3/Abgaben/Lee_Ann_al_7/a.txt", ""),
        ("class/Sheet 3/Abgaben/Roy_Bo_br_8/b.txt", ""),
        ("class/Sheet 3/list.xlsx", ""),
    ];
    assert_eq!(names(&ilias), ["Lee_Ann_al_7", "Roy_Bo_br_8"]);
    assert_eq!(names(&[ilias[0], ("class/Sheet 3/Feedback/a.txt", "")]), ["Lee_Ann_al_7"]);
    assert_eq!(names(&[("class/ann/code/rules.c", RIGHT), ("class/ann/test/t.c", "")]), ["ann"]);
    assert_eq!(
        names(&[("class/ann/CF.c", ""), ("class/ann/.connect4/written", ""), ("class/bo.c", "")]),
        ["ann", "bo"]
    );
    assert_eq!(names(&[("class/ann/work/CF.c", ""), ("class/ann/work/main.c", "")]), ["ann"]);
    assert_eq!(
        names(&[("class/ann.c", ""), ("class/bo.c", ""), ("class/bo.rar", ""), ("class/CF.h", "")]),
        ["ann", "bo.c", "bo.rar"]
    );
}

#[test]
fn a_class_is_found_in_a_lone_zip_and_two_sheets_are_refused() {
    let folder = Folder::with(&[("two/1/Abgaben/ann/CF.c", ""), ("two/2/Abgaben/ann/CF.c", "")]);
    folder.write(
        "class/download.zip",
        zip(&[
            ("ann/CF.c", RIGHT),
            ("bo/v2/CF.c", WRONG),
            ("bo/v10/CF.c", RIGHT),
            (".cy/CF.c", RIGHT),
        ]),
    );
    assert!(folder.run(&GRADE).errors.contains("Not taken for submissions: .cy"));
    let rows = marks(&folder, "out/marks.csv");
    assert!(rows[0][0] == "ann" && rows[1][3].starts_with("Checked: v10/CF.c"), "{rows:?}");
    let run = folder.run(&["grade", "two", "--out", "out", "--no-sandbox"]);
    assert!(run.status == 1 && run.errors.contains("1 and 2 each hold"), "{}", run.errors);
}

#[test]
fn a_changed_header_counts_and_old_feedback_is_named() {
    let folder = Folder::with(&[
        ("class/ann.c", "#include \"own.h\""),
        ("class/own.h", RIGHT),
        ("class/ann.lee.c", ""),
        ("class/bo.c", ""),
    ]);
    folder.run(&GRADE);
    folder.write("class/own.h", WRONG);
    fs::remove_file(folder.path("class/bo.c")).unwrap();
    fs::remove_file(folder.path("class/ann.lee.c")).unwrap();
    assert!(
        folder.run(&GRADE).errors.contains("for no submission of this run: ann.lee.txt, bo.txt")
    );
    assert_eq!(marks(&folder, "out/marks.csv")[0][2], "FAIL");
}

#[test]
fn names_and_messages_stay_text() {
    let source = "#error <script>\x1b[2J\nint cfState() {}";
    let folder = Folder::with(&[
        ("class/=SUM(1);+A2/CF.c", source),
        ("class/<img src=x>\x1b[31m\n#?/CF.c", source),
    ]);
    let run = folder.run(&GRADE);
    assert_eq!(marks(&folder, "out/marks.csv")[1][0], "'=SUM(1);'+A2");
    let page = folder.read("out/index.html");
    assert!(
        page.contains("&lt;img src=x&gt;") && !page.contains("<img") && !page.contains("<script")
    );
    assert!(
        !(run.output + &run.errors + &page + &folder.read("out/feedback/=SUM(1);+A2.txt"))
            .contains('\x1b')
    );
}

#[test]
fn a_second_run_checks_what_changed_and_keeps_what_was_edited() {
    let folder = Folder::with(&[
        ("class/ann.c", RIGHT),
        ("class/bo.c", WRONG),
        ("out/index.html", "mine"),
        ("points.csv", "function;points\r\ncfNextPlayer;2,5\r\n"),
    ]);
    assert!(folder.run(&GRADE).output.contains("2 of 2 submissions marked, 0 of them unchanged"));
    assert_eq!(folder.read("out/index.html"), "mine");

    folder.write("class/bo.c", RIGHT);
    folder.write("class/cy.c", WRONG);
    assert!(folder.run(&GRADE).output.contains("3 of 3 submissions marked, 1 of them unchanged"));
    assert_eq!(marks(&folder, "out/marks.csv")[1][..3], ["bo", "1", "PASS"]);

    let edited = folder.read("out/marks.csv").replace("cy,0", "cy,1");
    folder.write("out/marks.csv", &edited);
    let run = folder.run(&[&GRADE[..], &["--points", "points.csv"]].concat());
    assert!(
        run.output.contains("3 of them unchanged")
            && run.errors.contains("The new one is marks.new.csv")
    );
    assert_eq!(folder.read("out/marks.csv"), edited);
    assert!(folder.read("out/marks.new.csv").contains("ann,2.5,17.5,PASS"));
    assert_eq!(folder.run(&["grade", "class", "--out", "class", "--no-sandbox"]).status, 1);
}

#[test]
fn the_feedback_and_the_page_follow_the_language_but_verdicts_and_columns_stay() {
    let folder = Folder::with(&[("class/ann.c", WRONG), ("class/bo/notes.txt", "")]);
    folder.run(&GRADE);
    assert!(
        folder
            .run(&[&GRADE[..], &["--lang", "de"]].concat())
            .output
            .contains("0 davon unverändert")
    );
    let feedback = folder.read("out/feedback/ann.txt");
    assert!(
        feedback.starts_with("ann: 0 von 16 Punkten\n\n  cfNextPlayer        FAIL     0 von 1\n")
    );
    assert!(
        feedback.contains("FAIL cfNextPlayer - falsches Ergebnis\n    Regel:    Auf One folgt Two")
    );
    assert_eq!(marks(&folder, "out/marks.csv")[1][3], "die Abgabe enthält keine C-Datei");
    let page = folder.read("out/index.html");
    assert!(page.contains("lang=\"de\"") && page.contains("Die häufigsten Fehler"));
}

#[test]
fn other_graders_get_a_test_for_each_function_even_without_a_build() {
    let folder = Folder::with(&[
        ("right.c", RIGHT),
        ("wrong.c", WRONG),
        ("cut.c", "int cfState() { <"),
        ("points", "cfNextPlayer = 3"),
    ]);
    let gradescope = |file| {
        serde_json::from_str::<Value>(
            &folder.run(&["check", file, "--format", "gradescope", "--points", "points"]).output,
        )
        .unwrap()
    };
    let (right, cut) = (gradescope("right.c"), gradescope("cut.c"));
    assert!(
        right["score"] == 3.0
            && right["tests"][0]["status"] == "passed"
            && right["tests"][1]["max_score"] == 1.0
    );
    assert!(
        cut["score"] == 0.0
            && cut["tests"][15]["status"] == "failed"
            && cut["output"].as_str().unwrap().contains("cut.c:1")
    );

    let junit = |file| folder.run(&["check", file, "--format", "junit"]).output;
    assert!(junit("wrong.c").contains(r#"<failure message="wrong answer" type="FAIL">"#));
    assert!(
        junit("right.c").contains(r#"tests="16""#) && junit("cut.c").contains(r#"errors="16""#)
    );
    assert_eq!(junit("cut.c").matches("nothing was checked\n</error>").count(), 16);
}

#[test]
fn a_slip_of_the_teachers_costs_no_student_a_mark_in_silence() {
    let folder = Folder::with(&[
        ("class/group/ann/CF.c", RIGHT),
        ("class/group/bo/CF.c", WRONG),
        ("class/cy/CF.c", RIGHT),
        ("class/cy/CF.c.txt", WRONG),
        ("class/di/CF.c.txt", RIGHT),
    ]);
    let run = folder.run(&[&GRADE[..], &["--", "-std=c999"]].concat());
    assert!(run.status == 1 && run.errors.contains("refuses the flags"), "{}", run.errors);
    assert!(
        folder
            .run(&[&GRADE[..], &["--", "-labsent"]].concat())
            .errors
            .contains("refuses the flags")
    );
    assert!(!folder.path("out").exists());

    let run = folder.run(&[&GRADE[..], &["--", "-std=c99", "-pedantic-errors"]].concat());
    assert!(run.errors.contains("group holds 2 solutions"), "{}", run.errors);
    assert!(!run.errors.contains("cy holds"), "{}", run.errors);
    assert!(marks(&folder, "out/marks.csv").iter().all(|[_, points, ..]| points == "1"));
}

#[test]
fn a_mark_covers_every_file_that_the_compiler_read() {
    let code = "int cfNextPlayer(int p) { return p ? THREE - p :\n#include \"zero.txt\"\n; }";
    let folder = Folder::with(&[]);
    let points = |zero: &str, three: &str| {
        folder.write(
            "class.zip",
            zip(&[("ann/CF.c", code), ("ann/zero.txt", zero), ("bo/CF.c", RIGHT)]),
        );
        folder.write("three.h", format!("#define THREE {three}"));
        let run = folder.run(&[
            "grade",
            "class.zip",
            "--out",
            "out",
            "--no-sandbox",
            "--",
            "-include",
            "three.h",
        ]);
        (marks(&folder, "out/marks.csv")[0][1].clone(), run.output.contains("2 of them unchanged"))
    };
    assert_eq!(points("0", "3"), ("1".to_owned(), false));
    assert_eq!(points("0", "3"), ("1".to_owned(), true));
    assert_eq!(points("1", "3").0, "0");
    assert_eq!(points("0", "3").0, "1");
    assert_eq!(points("0", "4").0, "0");
}

#[test]
fn no_submission_is_lost_to_a_long_name_or_to_one_that_is_there_twice() {
    let folder = Folder::with(&[]);
    let long = |id| format!("{}_{id}_assignsubmission_file/CF.c", "ä".repeat(135));
    folder.write("long.zip", zip(&[(&long(1), RIGHT), (&long(2), WRONG)]));
    assert_eq!(folder.run(&["grade", "long.zip", "--out", "out", "--no-sandbox"]).status, 0);
    let mut rows = marks(&folder, "out/marks.csv");
    rows.sort_by_key(|row| row[1].clone());
    assert!(
        rows[0][0].ends_with("ä_2") && rows[1][0].ends_with("ä_1") && rows[1][1] == "1",
        "{rows:?}"
    );

    let mut twice = zip(&[("ann/CF.c", RIGHT), ("anm/CF.c", WRONG), ("bo/CF.c", RIGHT)]);
    while let Some(at) = twice.windows(4).position(|bytes| bytes == b"anm/") {
        twice[at + 2] = b'n';
    }
    folder.write("twice.zip", twice);
    let run = folder.run(&["grade", "twice.zip", "--out", "twice", "--no-sandbox"]);
    assert!(run.status == 1 && run.errors.contains("two files of the same name"), "{}", run.errors);
}

#[test]
fn loose_files_are_marked_alone_unless_they_are_parts_of_one() {
    let folder = Folder::with(&[
        ("class/ann.c", RIGHT),
        ("class/bo.c", "int main(void) { return 0; }"),
        ("class/CF.h", "#error mine"),
    ]);
    let run = folder.run(&GRADE);
    assert!(run.errors.contains("Not taken for submissions: CF.h"), "{}", run.errors);
    assert_eq!(folder.cells("out/marks.csv", ["points"]), [["1"], ["0"]]);

    let calls = "int cfNextPlayer(int p) { return other(p); }";
    for files in [
        [("class/1.c", calls), ("class/2.c", "int other(int p) { return p; }")],
        [("class/ann-rules.c", RIGHT), ("class/ann-ai.c", "int cfState(void) { return 0; }")],
        [
            ("class/ann_CF.c", "#include \"util.h\"\nint cfState(void) { }"),
            ("class/ann_util.h", ""),
        ],
    ] {
        let folder = Folder::with(&files);
        folder.write("class/bo.c", RIGHT);
        let run = folder.run(&GRADE);
        assert!(
            run.status == 1 && run.errors.contains("parts of one student's work"),
            "{}",
            run.errors
        );
    }
}

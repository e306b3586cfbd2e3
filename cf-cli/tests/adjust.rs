//! What a teacher adds to the marks: adjustments, and a look at copies.

use crate::support::{COLUMNS, Folder, RIGHT, Run, WRONG};

fn adjusted(folder: &Folder, table: impl AsRef<[u8]>) -> Run {
    folder.write("adjust.csv", table);
    folder.run(&["grade", "class", "--out", "out", "--no-sandbox", "--adjust", "adjust.csv"])
}

#[test]
fn adjustments_change_marks_on_every_run_and_a_slip_is_an_error() {
    let folder = Folder::with(&[
        ("class/Ann Müller_1_assignsubmission_file/CF.c", RIGHT),
        ("class/Bo_2_assignsubmission_file/CF.c", WRONG),
        ("class/Bo_3_assignsubmission_file/CF.rar", ""),
    ]);
    // As a German Excel saves it.
    let table = b"Student;Points;Add;Comment\r\nann m\xfcller;;-0,25;sp\xe4t\r\n1;;-0,25;\r\nBo_2;;-3;\r\nBo_3;4;+1;\r\n";
    assert_eq!(adjusted(&folder, table).status, 0);
    assert_eq!(folder.cells("out/marks.csv", ["points"]), [["0.5"], ["0"], ["5"]]);
    let feedback = folder.read("out/feedback/Ann Müller_1.txt");
    assert!(
        feedback.starts_with(
            "Ann Müller_1: 0.5 of 16 points\nAdjusted from 1 to 0.5 points\nComment: spät\n"
        ),
        "{feedback}"
    );

    for (table, cause) in [
        ("student,add\nAnna,1", "line 2: \"Anna\" matches no student"),
        ("student,add\nBo,1", "matches several students: Bo_2, Bo_3"),
        ("student,points\nBo_2,17", "the maximum is 16"),
        ("student,add\n1,15.5", "16.5 points, but the maximum is 16"),
        ("student,add\n1,-1,5", "more cells than the header"),
        ("student,points,add,comment\n1,7,5", "one number with a decimal comma"),
        ("student,add,comment\n1,-0,5", "one number with a decimal comma"),
        ("student,add,comment\n1,-1,\"late\nBo_2,1,\n", "a quote is not closed"),
        ("student,add\n1,late", "no number"),
        ("student,points\n1,2\n1,3", "line 3: an earlier line"),
        ("name,points\n1,2", "needs a header"),
    ] {
        let run = adjusted(&folder, table);
        assert!(run.status == 1 && run.errors.contains(cause), "{}", run.errors);
    }
    assert_eq!(folder.cells("out/marks.csv", ["points"])[0], ["0.5"]);
    let run = folder.run(&["grade", "class", "--out", "out", "--no-sandbox"]);
    assert!(run.errors.contains("An earlier run had --adjust adjust.csv"), "{}", run.errors);
}

#[test]
fn copies_are_pointed_out_but_short_code_is_not() {
    let rules = &COLUMNS[..COLUMNS.find("void cfNextGeneration").unwrap()];
    let folder = Folder::with(&[
        ("class/ann.c", rules),
        ("class/bo/CF.c", &rules.replace("this", "spiel").replace(";\n", "; // mine\n\n")),
        ("class/cy.c", &COLUMNS.replace("lines", "reihen")),
        ("class/di.c", RIGHT),
        ("class/ed.c", RIGHT),
    ]);
    folder.run(&["grade", "class", "--out", "out", "--no-sandbox"]);
    let rows = folder.cells("out/marks.csv", ["points", "same_as"]);
    assert_eq!(
        rows,
        [["7", "bo"], ["7", "ann"], ["16", "columns.c (published)"], ["1", ""], ["1", ""]]
    );
    assert!(folder.read("out/code/bo.c").contains("cfDeleteCF(CF spiel)"));
}

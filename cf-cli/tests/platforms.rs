//! From each platform's download and worksheet to the files for upload, which are then read by the
//! rules of that platform's importer.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::read_to_string;

use crate::support::{Folder, RIGHT, Run, WRONG, zip};

const CALLER: &str = "#include \"util.h\"\nPlayer cfNextPlayer(Player p) { return other(p); }\n";
const HEADER: &str = "#include \"CF.h\"\nPlayer other(Player p);\n";
const HELPER: &str = "#include \"util.h\"\nPlayer other(Player p) { return p ? 3 - p : p; }\n";

/// `cfNextPlayer` is worth a quarter of all points.
fn grade(
    entries: &[(&str, impl AsRef<[u8]>)],
    files: &[(&str, &str)],
    flags: &[&str],
) -> (Folder, Run) {
    let folder = Folder::with(files);
    folder.write("download.zip", zip(entries));
    folder.write("points", "cfNextPlayer = 5");
    let start = ["grade", "download.zip", "--out", "out", "--points", "points", "--no-sandbox"];
    let run = folder.run(&[&start, flags].concat());
    (folder, run)
}

fn assert_marks(folder: &Folder, expected: &[[&str; 3]]) {
    let rows = folder.cells("out/marks.csv", ["student", "points", "note"]);
    let fits = |(row, wanted): (&[String; 3], &[&str; 3])| {
        row[..2] == wanted[..2] && row[2].ends_with(wanted[2])
    };
    assert!(rows.len() == expected.len() && rows.iter().zip(expected).all(fits), "{rows:#?}");
}

/// The points in each file of `feedback.zip`, under the number that `importer` takes from its name.
fn uploaded(folder: &Folder, importer: impl Fn(&str) -> Option<String>) -> Vec<(String, String)> {
    let mut archive =
        zip::ZipArchive::new(File::open(folder.path("out/feedback.zip")).unwrap()).unwrap();
    let files = (0..archive.len()).map(|index| {
        let file = archive.by_index(index).unwrap();
        let name = String::from_utf8(file.name_raw().to_vec()).unwrap();
        let text = read_to_string(file).unwrap();
        let points = text.lines().next().unwrap().rsplit(": ").next().unwrap().split(' ').next();
        (
            importer(&name).unwrap_or_else(|| panic!("{name} would be skipped")),
            points.unwrap().to_owned(),
        )
    });
    files.collect::<BTreeMap<_, _>>().into_iter().collect()
}

fn pairs<const N: usize>(pairs: [(&str, &str); N]) -> Vec<(String, String)> {
    pairs.map(|(a, b)| (a.to_owned(), b.to_owned())).into()
}

/// A part of the path must split into a name, a number, and the two words of a plugin.
fn moodle_importer(path: &str) -> Option<String> {
    let parts: Vec<_> = path.split('/').next()?.splitn(5, '_').collect();
    let is_visible = !path.rsplit('/').next()?.starts_with(['.', '~']);
    (is_visible && *parts.get(2)? == "assignsubmission" && parts.len() >= 4)
        .then(|| parts[1].to_owned())
}

#[test]
fn moodle_gets_its_german_worksheet_back_with_only_marks_and_comments_changed() {
    let header = "\u{feff}ID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
        Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar\n";
    let sheet = |[ann, bo]: [&str; 2], comment: &str| {
        format!(
            "{header}Teilnehmer/in11,Ann Lee,4711,Abgegeben,{ann},\"50,00\",Ja,-,\"Montag, 2. November 2026, 10:15\",{comment}\n\
             Teilnehmer/in12,Bo O'Roy,4712,Abgegeben,{bo},\"50,00\",Ja,-,-,\"Zeile 1\nZeile 2\"\n\
             Teilnehmer/in13,Cy Orr,4713,Keine Abgabe,\"3,00\",\"50,00\",Ja,-,-,\n"
        )
    };
    let (folder, run) = grade(
        &[
            ("Ann Lee_11_assignsubmission_file/CF.c", RIGHT),
            ("Bo ORoy_12_assignsubmission_file_CF.c", WRONG),
            ("Di Wu_14_assignsubmission_file_/CF.c", RIGHT),
        ],
        &[
            ("sheet.csv", &sheet(["", "\"7,00\""], "")),
            ("adjust.csv", "student,comment\nAnn Lee,=1 < 2"),
        ],
        &["--worksheet", "sheet.csv", "--adjust", "adjust.csv"],
    );
    assert_eq!(run.status, 0, "{}", run.errors);
    assert_eq!(folder.read("out/worksheet.csv"), sheet(["\"12,5\"", "0"], "'=1 &lt; 2"));
    for words in [
        "from Moodle",
        "not in the worksheet: Di Wu_14\n",
        "replaced: Bo O'Roy (Teilnehmer/in12): 7,00 → 0\n",
        "not in the download: Cy Orr (Teilnehmer/in13)\n",
    ] {
        assert!(run.errors.contains(words), "{}", run.errors);
    }
    assert_eq!(uploaded(&folder, moodle_importer), pairs([("11", "5"), ("12", "0"), ("14", "5")]));
    assert!(
        folder
            .read("out/feedback/Ann Lee_11.txt")
            .contains("  cfNextPlayer        PASS     5 of 5\n")
    );
}

#[test]
fn every_member_of_a_moodle_group_gets_its_mark_whatever_the_numbers_are() {
    let sheet = "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (grade)\n\
        Participant 1,Ann Lee,Submitted,Team_B,,100.00,Yes,-\nParticipant 2,Bo Roy,Submitted,Team A,,100.00,Yes,-\n\
        Participant 3,Cy Orr,Submitted,Team A,,100.00,Yes,-\n";
    let download = [
        ("Team A_1_assignsubmission_file/CF.c", RIGHT),
        ("Team B_2_assignsubmission_file/CF.c", WRONG),
    ];
    let (folder, _) = grade(&download, &[("sheet.csv", sheet)], &["--worksheet", "sheet.csv"]);
    assert_eq!(folder.cells("out/worksheet.csv", ["Grade"]), [["0"], ["25"], ["25"]]);

    let similar = sheet.replace("Team_B", "Team.A");
    let (folder, _) = grade(&download, &[("sheet.csv", &similar)], &["--worksheet", "sheet.csv"]);
    assert_eq!(folder.cells("out/worksheet.csv", ["Grade"]), [[""], ["25"], ["25"]]);

    let without_groups = sheet.replace("Team", "Club");
    let (folder, run) =
        grade(&download, &[("sheet.csv", &without_groups)], &["--worksheet", "sheet.csv"]);
    assert!(
        run.status == 1
            && run.errors.contains("nobody in this download")
            && !folder.path("out").exists()
    );
}

fn tar_gz(name: &str, text: &str) -> Vec<u8> {
    let mut archive =
        tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    let mut header = tar::Header::new_gnu();
    header.set_size(text.len() as u64);
    archive.append_data(&mut header, name, text.as_bytes()).unwrap();
    archive.into_inner().unwrap().finish().unwrap()
}

#[test]
fn canvas_files_are_joined_by_user_and_one_assignment_is_filled_in() {
    let download: [(_, Vec<u8>); 7] = [
        ("leeann_101_9000_CF-1.c", CALLER.into()),
        ("leeann_101_9001_util-1.h", HEADER.into()),
        ("leeann_101_9002_util.c", HELPER.into()),
        ("roybo_LATE_102_9003_CF.c", WRONG.into()),
        ("orrcy_103_9004_work.tar.gz", tar_gz("work/CF.c", RIGHT)),
        ("wudi_104_text.html", Vec::new()),
        ("zoued_105_9005_work.7z", Vec::new()),
    ];
    let sheet = |marks: [&str; 4]| {
        let [ann, bo, cy, di] = marks;
        format!(
            "Student,ID,SIS Login ID,Section,Sheet 2 (7),Sheet 3 (8),Current Score\n,,,,Manual Posting,,\n    \
             Points Possible,,,,10.00,8.00,(read only)\n\"Lee, Ann\",101,al,C,9,{ann},90\n\"Roy, Bo\",102,br,C,,{bo},\n\
             \"Orr, Cy\",103,co,C,,{cy},\n\"Wu, Di\",104,dw,C,,{di},\n\"Zou, Ed\",105,ez,C,,1,\n"
        )
    };
    let files = [("sheet.csv", &*sheet(["", "", "EX", ""]))];
    let (_, run) = grade(&download, &files, &["--worksheet", "sheet.csv"]);
    assert!(
        run.status == 1 && run.errors.contains("--assignment: Sheet 2 (7), Sheet 3 (8)"),
        "{}",
        run.errors
    );

    let (folder, run) =
        grade(&download, &files, &["--worksheet", "sheet.csv", "--assignment", "Sheet 3"]);
    assert_eq!((run.status, folder.read("out/worksheet.csv")), (1, sheet(["2", "0", "EX", "0"])));
    assert_marks(
        &folder,
        &[
            ["leeann_101", "5", "Checked: CF-1.c, util.c"],
            ["orrcy_103", "5", "work.tar.gz/work/CF.c"],
            ["roybo_102", "0", "Handed in late"],
            ["wudi_104", "0", "there is no C file"],
            ["zoued_105", "", "unpack it by hand"],
        ],
    );
    // The first two numbers must be those of a user and of one of that user's files.
    let importer = |name: &str| {
        let numbers: Vec<_> =
            name.split('_').filter(|part| part.parse::<u32>().is_ok()).take(2).collect();
        download
            .iter()
            .any(|(known, _)| known.contains(&numbers.join("_")))
            .then(|| numbers[0].to_owned())
    };
    assert_eq!(uploaded(&folder, importer), pairs([("101", "5"), ("102", "0"), ("103", "5")]));
    assert!(run.errors.contains("feedback.zip lacks them: wudi_104"), "{}", run.errors);
}

/// Exactly three parts, of which the second ends in the user's number.
fn ilias_importer(path: &str) -> Option<String> {
    let [_, user, _] = path.split('/').collect::<Vec<_>>()[..] else { return None };
    Some(user.rsplit('_').next()?.to_owned())
}

#[test]
fn ilias_late_files_keep_their_headers_and_the_later_upload_counts() {
    let sheet = |rows: [&str; 2]| {
        format!(
            "update,usr_id,login,lastname,firstname,status,mark,notice,comment,plagiarism,plag_comment\n\
             {},11,al,Lee,Ann,notgraded,{},,,,\n{0},12,br,Roy,Bo,notgraded,{1},,,,\n0,13,co,Orr,Cy,passed,3,,,,\n",
            rows[0], rows[1]
        )
    };
    let (folder, _) = grade(
        &[
            ("Feuille 3/Remises/Lee_Ann_al_11/CF.c", WRONG),
            ("Feuille 3/Remises/Lee_Ann_al_11/Verspätete Abgabe - CF.c", CALLER),
            ("Feuille 3/Remises/Lee_Ann_al_11/Verspätete Abgabe - util.h", HEADER),
            ("Feuille 3/Remises/Lee_Ann_al_11/util.c", HELPER),
            ("Feuille 3/Remises/Roy_Bo_br_12/CF.c", WRONG),
            ("Feuille 3/Remises/Roy_Bo_br_12/CF (10).c", RIGHT),
            ("Feuille 3/Remises/Roy_Bo_br_12/CF (2).c", WRONG),
            ("Feuille 3/Feedback_files/to_Lee_Ann_al_11/from_Roy_Bo_br_12/note.txt", ""),
            ("Feuille 3/Feuille 3.xlsx", ""),
        ],
        &[("status.csv", &sheet(["0", ""]))],
        &["--worksheet", "status.csv"],
    );
    assert_marks(
        &folder,
        &[["Lee_Ann_al_11", "5", "late"], ["Roy_Bo_br_12", "5", "the latest counts (CF (10).c)"]],
    );
    assert_eq!(folder.read("out/worksheet.csv"), sheet(["1", "5"]));
    assert_eq!(uploaded(&folder, ilias_importer), pairs([("11", "5"), ("12", "5")]));
}

#[test]
fn an_ilias_team_is_one_submission_and_each_member_gets_the_feedback() {
    let sheet = "update,team_id,logins,status,mark,notice,comment,plagiarism,plag_comment\n\
        0,11,co,notgraded,,,,,\n0,7,\"al, br\",notgraded,,,,,\n";
    let (folder, _) = grade(
        &[
            ("Blatt/Abgaben/Team 7/Lee_Ann_al_11/CF.c", CALLER),
            ("Blatt/Abgaben/Team 7/Roy_Bo_br_12/util.h", HEADER),
            ("Blatt/Abgaben/Team 7/Roy_Bo_br_12/util.c", HELPER),
            ("Blatt/Abgaben/Team 11/Orr_Cy_co_7/CF.c", WRONG),
        ],
        &[("status.csv", sheet)],
        &["--worksheet", "status.csv"],
    );
    assert_marks(
        &folder,
        &[["Team 11 (Orr_Cy_co_7)", "0", ""], ["Team 7 (Lee_Ann_al_11, Roy_Bo_br_12)", "5", ""]],
    );
    assert_eq!(folder.cells("out/worksheet.csv", ["update", "mark"]), [["1", "0"], ["1", "5"]]);
    assert_eq!(uploaded(&folder, ilias_importer), pairs([("11", "5"), ("12", "5"), ("7", "0")]));

    folder.write("adjust.csv", "student,add\nRoy_Bo_br_12,-1");
    let run = folder.run(&[
        "grade",
        "download.zip",
        "--out",
        "out",
        "--no-sandbox",
        "--adjust",
        "adjust.csv",
    ]);
    assert!(
        run.status == 1 && run.errors.contains("shares a mark with the team"),
        "{}",
        run.errors
    );
}

#[test]
fn of_several_attempts_in_blackboard_and_brightspace_the_latest_counts() {
    let (folder, run) = grade(
        &[
            ("HW_1_a_lee_attempt_2026-11-02-10-15-00.txt", ""),
            ("HW_1_a_lee_attempt_2026-11-02-10-15-00_CF.c", CALLER),
            ("HW_1_a_lee_attempt_2026-11-02-10-15-00_util.h", HEADER),
            ("HW_1_a_lee_attempt_2026-11-02-10-15-00_util.c", HELPER),
            ("HW_1_broy_attempt_2026-11-01-09-00-00_CF.c", RIGHT),
            ("HW_1_broy_attempt_2026-11-02-09-00-00_mine.c", WRONG),
            ("HW_1_broy_attempt_2026-11-03-09-00-00.txt", "A comment"),
        ],
        &[],
        &[],
    );
    assert!(run.errors.contains("from Blackboard"), "{}", run.errors);
    assert_marks(
        &folder,
        &[
            ["a_lee", "5", "util.c"],
            ["broy", "0", "Of 2 attempts, the latest counts (2026-11-02-09-00-00)"],
        ],
    );
    assert_eq!(
        uploaded(&folder, |name| Some(name.to_owned())),
        pairs([("a_lee.txt", "5"), ("broy.txt", "0")])
    );

    let (folder, run) = grade(
        &[
            ("51-900 - Ann Lee-Wu - Sep 24, 2026 926 PM/CF.c", RIGHT),
            ("51-900 - Ann Lee-Wu - Sep 24, 2026 1130 AM/CF.c", WRONG),
            ("52-900 - Bo Roy - Oct 1, 2026 100 PM - CF.c", CALLER),
            ("52-900 - Bo Roy - Oct 1, 2026 100 PM - util.h", HEADER),
            ("52-900 - Bo Roy - Oct 1, 2026 100 PM - util.c", HELPER),
            ("53-900 - Cy Orr - 1 okt 2026 900/CF.c", RIGHT),
            ("53-900 - Cy Orr - 2 okt 2026 900/CF.c", RIGHT),
            ("index.html", ""),
        ],
        &[],
        &[],
    );
    assert!(
        run.errors.contains("from Brightspace")
            && run.output.contains("NOT MARKED: it is not clear")
    );
    assert_marks(
        &folder,
        &[["Ann Lee-Wu_51", "5", "926 PM)"], ["Bo Roy_52", "5", "util.c"], ["Cy Orr_53", "", ""]],
    );
    let user = |name: &str| Some(name.split('-').next()?.to_owned());
    assert_eq!(uploaded(&folder, user), pairs([("51", "5"), ("52", "5")]));
}

#[test]
fn the_list_of_stud_ip_says_whose_each_file_is() {
    let list = "\u{feff}Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad\n\
        CF.c;1;Ann;Lee;0;02.11.2026 10:15;Blatt/[1]_CF.c\nutil.h;1;Ann;Lee;0;02.11.2026 10:15;Blatt/util.h\n\
        util.c;1;Ann;Lee;0;02.11.2026 10:15;Blatt/util.c\nCF.c;1;Bo;Müller;0;01.11.2026 09:00;Blatt/[2]_CF.c\n\
        CF.c;1;Bo;Müller;0;31.10.2026 23:00;Blatt/[3]_CF.c\nx.c;1;Cy;Orr;0;01.11.2026 09:00;Blatt/x.c\n\
        x.c;1;Di;Wu;0;01.11.2026 09:00;Blatt/x.c\n";
    let (folder, run) = grade(
        &[
            ("archive_filelist.csv", list),
            ("Blatt/[1]_CF.c", CALLER),
            ("Blatt/util.h", HEADER),
            ("Blatt/util.c", HELPER),
            ("Blatt/[2]_CF.c", RIGHT),
            ("Blatt/[3]_CF.c", WRONG),
            ("Blatt/x.c", RIGHT),
        ],
        &[],
        &[],
    );
    assert!(run.errors.contains("from Stud.IP"), "{}", run.errors);
    assert_marks(
        &folder,
        &[
            ["Ann Lee", "5", ""],
            ["Bo Müller", "5", "([2]_CF.c)"],
            ["Cy Orr", "", "lost"],
            ["Di Wu", "", "lost"],
        ],
    );
    assert_eq!(
        uploaded(&folder, |name| Some(name.to_owned())),
        pairs([("Ann Lee.txt", "5"), ("Bo Müller.txt", "5")])
    );
}

#[test]
fn names_that_only_look_like_those_of_canvas_stay_apart() {
    for names in
        [["sheet_3_4711_ann.c", "sheet_3_4712_bo.c"], ["ann_2026_11_02.c", "bo_2026_11_02.c"]]
    {
        let (folder, run) = grade(&[(names[0], RIGHT), (names[1], WRONG)], &[], &[]);
        assert!(run.errors.contains("No platform's layout"), "{}", run.errors);
        assert_eq!(folder.cells("out/marks.csv", ["points"]), [["5"], ["0"]]);
    }
}

#[test]
fn an_upload_replaces_another_only_if_it_is_certainly_a_later_one() {
    let ilias = |word: &str| {
        [
            ("Lee_Ann_al_11/CF.c", RIGHT),
            ("Lee_Ann_al_11/Probe - CF.c", WRONG),
            ("Roy_Bo_br_12/Retard - CF.c", RIGHT),
        ]
        .map(|(name, text)| (format!("Blatt/{word}/{name}"), text))
    };
    for (word, ann) in [("Abgaben", "5"), ("Remises", "")] {
        let entries = ilias(word);
        let (folder, _) =
            grade(&entries.each_ref().map(|(name, text)| (name.as_str(), *text)), &[], &[]);
        assert_eq!(folder.cells("out/marks.csv", ["points"]), [[ann], ["5"]]);
    }

    let canvas = [
        ("ann_101_9001_CF.c", WRONG),
        ("ann_101_9007_CF-1.c", RIGHT),
        ("bo_102_9002_CF.c", RIGHT),
        ("bo_102_9003_rest.7z", ""),
    ];
    assert_marks(
        &grade(&canvas, &[], &[]).0,
        &[["ann_101", "5", "CF-1.c)"], ["bo_102", "", "by hand"]],
    );
}

#[test]
fn stud_ip_loses_neither_a_late_hand_in_nor_one_of_two_people_with_one_name() {
    let list = "Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad\n\
        CF.c;1;Jan;Roy;0;02.11.2026 10:15;A/CF.c\nCF.c;1;Jan;Roy;0;02.11.2026 11:15;B/CF.c\n";
    let entries = [
        ("archive_filelist.csv", list),
        ("A/CF.c", RIGHT),
        ("B/CF.c", WRONG),
        ("B/Wu/CF.c", RIGHT),
    ];
    assert_marks(
        &grade(&entries, &[], &[]).0,
        &[["Jan Roy", "", "remove the others"], ["Wu", "5", ""]],
    );
}

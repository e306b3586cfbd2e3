//! The Nim checker. A language model wrote the programs in `nim/` from the sheet alone.
//!
//! Each one in `wrong/` misunderstands the sheet, and its first line says which parts must fail.

use std::fs;

use cf_course::Language::{English, German};
use cf_course::report::Report;
use rayon::prelude::*;

use crate::support::{changed, check_with, nim_checker, with_status, words};

const SHEET: &str = include_str!("nim/right/sheet_globals_scanf.c");

fn check(source: &str) -> Report {
    let checked = check_with(&*nim_checker(), &[("nim.c", source)]);
    checked.unwrap_or_else(|error| panic!("{error:?} in\n{source}"))
}

fn all(kind: &str) -> Vec<String> {
    let folder = fs::read_dir(format!("{}/tests/nim/{kind}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let sources: Vec<_> =
        folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(sources.len() >= 12);
    sources
}

/// For each row: the changes to the sheet's solution, the parts that fail, and words of the report.
fn expect(rows: &[(&[&str], &str, &str)]) {
    let _kept = nim_checker();
    let wrong = rows.par_iter().filter_map(|(changes, failing, wanted)| {
        let report = check(&changed(SHEET, changes));
        let said = words(&report) + &report.remarks(English, &[]);
        let is_right = with_status(&report, "FAIL") == *failing && said.contains(wanted);
        (!is_right).then(|| {
            format!(
                "{changes:?} should fail {failing:?} with {wanted:?}:\n{}",
                report.text(English)
            )
        })
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

mod solutions {
    use super::*;

    #[test]
    #[ignore = "it takes a while, so CI runs it"]
    fn every_right_solution_passes() {
        let _kept = nim_checker();
        all("right").par_iter().for_each(|source| {
            let report = check(source);
            assert_eq!(report.passed(), 11, "{}{source}", report.text(English));
        });
    }

    #[test]
    #[ignore = "it takes a while, so CI runs it"]
    fn every_misunderstanding_is_blamed_on_exactly_its_parts() {
        let _kept = nim_checker();
        all("wrong").par_iter().for_each(|source| {
            let report = check(source);
            let found = format!("/* Fails: {} */\n", with_status(&report, "FAIL"));
            assert!(source.starts_with(&found), "{}{source}", report.text(English));
        });
    }
}

#[test]
fn each_finished_step_passes_and_the_rest_is_missing() {
    let _kept = nim_checker();
    let steps = [
        (include_str!("nim/partial/exercise_one_only.c"), 1),
        (include_str!("nim/partial/up_to_parameters.c"), 1),
        (include_str!("nim/partial/up_to_menu.c"), 5),
        (include_str!("nim/partial/up_to_computer_no_misere.c"), 10),
    ];
    steps.par_iter().for_each(|&(source, done)| {
        let text = check(source).text(English);
        let has_its_verdict = |(index, line): (usize, &str)| {
            line.starts_with(if index < done { "PASS " } else { "MISSING " }) && !line.contains('(')
        };
        assert!(text.lines().take(11).enumerate().all(has_its_verdict), "{text}");
    });
}

#[test]
fn a_failure_gives_the_rule_the_dialogue_and_what_was_expected_and_always_the_same() {
    let source = changed(
        SHEET,
        &[
            "schwierigkeit >= 2 && => schwierigkeit >= 3 &&",
            "  int rest = anzahl; =>   int rest = anzahl;\n  srand(time(NULL));",
        ],
    );
    let (report, again) = rayon::join(|| check(&source), || check(&source));
    assert_eq!(report.text(English), again.text(English));
    assert_eq!(with_status(&report, "FAIL"), "stufe2");
    for wanted in [
        "rule: At level 2",
        "after the input g 1 l 2 a 15 m 4",
        "Spieler 2: [",
        "expected: that it takes",
    ] {
        assert!(words(&report).contains(wanted), "{}", report.text(English));
    }
    assert!(report.text(German).contains("Regel:    Auf Stufe 2"));
    assert!(report.json(English)["functions"][7]["dialogue"].as_str().unwrap().contains("|| ("));
}

#[test]
fn a_fault_is_blamed_on_its_own_part() {
    expect(&[
        (&["i < anzahl => i <= anzahl"], "spiele", "it draws 16 where the heap has 15"),
        (&["zug < 1 || => zug == 0 ||"], "spiele", "-1 is no legal move"),
        (&["      return spieler; =>       return 10 / anzahl;"], "spiele", "divides by zero"),
        (&["scanf(\" %c\", &c); => scanf(\"%c\", &c);\n  getchar();"], "menue", "it returns '\\n'"),
        (
            &["  return n;\n}\n\nint inputMax => }\n\nint inputMax"],
            "inputStart",
            "BLOCKED main by inputStart",
        ),
        (
            &["nimstart = inputStart(); break; => nimstart = inputStart();"],
            "main",
            "Is a break missing?",
        ),
        (
            &["spiele(nimstart, nimmax) => spiele(13, 3)"],
            "main",
            "s does not play with the present values",
        ),
        (
            &["return rand() % max + 1; => return max;", "rand() % anzahl + 1 => 1"],
            "stufe1",
            "BLOCKED stufe2 by stufe1",
        ),
        (&["schwierigkeit >= 3 => schwierigkeit >= 2"], "stufe2", "this level took it too"),
        (
            &["      case 'v': misere = inputMisere(); break;\n => "],
            "misere",
            "no key of the menu calls inputMisere",
        ),
    ]);
}

#[test]
fn what_a_person_would_get_past_fails_nothing() {
    let all = "11 of 11";
    let on_linux =
        "fflush(stdin);\n  if (wasRead) getchar();\n  wasRead = 1;\n  scanf(\"%c\", &c);";
    let asks_twice = "int n;\n  char yes;\n  printf(\"Computer? (j/n) \");\n  scanf(\" %c\", &yes);\n  if (yes != 'j') return 0;\n  printf(\"Welchen";
    expect(&[
        (&["scanf(\" %c\", &c); => scanf(\"%s\", &c);"], "", "nim.c:75: it writes outside"),
        (&[&format!("scanf(\" %c\", &c); => static int wasRead;\n  {on_linux}")], "", all),
        (&[&format!("int n;\n  printf(\"Welchen => {asks_twice}")], "", all),
        (&["int gegner = 0; => int gegner = 2;"], "", all),
        (
            &[
                "    if (spieler == gegner) { =>     if (spieler == gegner) {\n      for (clock_t end = clock() + CLOCKS_PER_SEC; clock() < end;) {}\n      getch();",
            ],
            "",
            all,
        ),
        (
            &[
                "      case 'g': gegner = inputGegner(); break;\n      case 'l': schwierigkeit = inputSchwierigkeit(); break; => case 'g':\n if ((gegner = inputGegner())) schwierigkeit = inputSchwierigkeit();\n break;",
            ],
            "",
            all,
        ),
        (
            &[
                "      case 'v': misere = inputMisere(); break;\n => ",
                "case 's': => case 's': misere = inputMisere();",
            ],
            "",
            all,
        ),
        (
            &[
                "      case 'a': => case 'e': printf(\"Sicher? \");\n scanf(\" %c\", &taste);\n taste = taste == 'j' ? 'e' : ' ';\n break;\n case 'a':",
            ],
            "",
            all,
        ),
        (
            &[
                "    if (anzahl == 0) { =>     if (anzahl == 1 && misere) return spieler;\n    if (anzahl == 0) {",
            ],
            "",
            all,
        ),
    ]);
}

#[test]
fn what_cannot_be_followed_is_not_seen_and_is_no_failure() {
    let confirms = "scanf(\"%d\", &zug);\n char word[9];\n printf(\"Sicher? \");\n scanf(\"%8s\", word);\n if (word[0] != 'O') continue;";
    expect(&[
        (
            &[&format!("scanf(\"%d\", &zug); => {confirms}")],
            "",
            "MISSING spiele (not seen: typing a number did not",
        ),
        (
            &[
                "gegner = inputGegner(); break; => gegner = inputGegner() ? 2 : 0; break;\n case 'b': puts(\"Wer?\"); scanf(\"%d\", &gegner); break;",
            ],
            "",
            "MISSING gegner (not seen: no answer",
        ),
    ]);
}

#[test]
fn the_last_step_and_its_main_are_found_among_other_files() {
    let (functions, main) = SHEET.split_at(SHEET.find("int main").unwrap());
    let main = format!(
        "char menue(int, int);\nextern int gegner, schwierigkeit, misere;\n#include <time.h>\n{main}"
    );
    let first_step = include_str!("nim/partial/exercise_one_only.c");
    let mut files = [
        ("nim.c", first_step),
        ("a.c", "int main() {}"),
        ("last/game.c", functions),
        ("last/main.c", &main),
    ];
    let report = check_with(&*nim_checker(), &files).unwrap();
    assert!(
        report.passed() == 11 && report.files[0].ends_with("game.c"),
        "{}",
        report.text(English)
    );

    files[3].1 = "int main() { spiele(13, 3) }";
    assert!(check_with(&*nim_checker(), &files).unwrap_err().is_the_students());
}

#[test]
fn other_bars_and_other_questions_mislead_nothing() {
    let all = "11 of 11";
    let tally = r#"printf("Genommen: "); for (i = anzahl; i < start; i++) putchar('|'); puts("");"#;
    let legal = r#"printf("Zug (1"); for (i = 2; i <= max && i <= anzahl; i++) printf("|%d", i); printf(") ");"#;
    let rules = r#"char yes; puts("Jedes | ist ein Holz. Regeln? (j/n)"); scanf(" %c", &yes);"#;
    let names = r#"char name[2][20]; scanf("%19s %19s", name[0], name[1]);"#;
    let confirms = r#"char yes; do { scanf("%d", &n); puts("Sicher?"); scanf(" %c", &yes); } while (yes != 'j');"#;
    expect(&[
        (&[&format!("printf(\"Spieler %d: \", spieler); => {tally}")], "", all),
        (&[&format!("scanf(\"%d\", &zug); => {legal} scanf(\"%d\", &zug);")], "", all),
        (&[&format!("int zug, i; => int zug, i; {rules}")], "", all),
        (
            &[
                &format!("srand(time(NULL)); => {names}"),
                "%d hat gewonnen!\\n\\n\", spiele(nimstart, nimmax) => %s\", name[spiele(nimstart, nimmax) - 1]",
            ],
            "",
            all,
        ),
        (&[&format!("scanf(\"%d\", &n); => {confirms}")], "", all),
        (
            &["spiele(nimstart, nimmax)); => spiele(nimstart, nimmax)); nimstart = 13;"],
            "main",
            "10 of 11",
        ),
        (&["char menue => char menu", "= menue( => = menu("], "", "there is a function menu, but"),
    ]);
}

//! `tournament`.

use serde_json::{Value, json};

use crate::support::{COLUMNS, Folder, can_confine, printed};

fn heuristic(body: &str) -> String {
    format!("#include <stdio.h>\n#include \"CF.h\"\nint cfState(CF g, Player p) {{ {body} }}")
}

fn results(folder: &Folder, arguments: &[&str]) -> Value {
    let run = folder.run(&[&["tournament", "--json"], arguments].concat());
    assert_eq!(run.status, 0, "{}", run.errors);
    serde_json::from_str(&run.output).unwrap()
}

fn row<'a>(results: &'a Value, list: &str, name: &str) -> &'a Value {
    results[list]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == name)
        .unwrap_or_else(|| panic!("{name} in {results}"))
}

#[test]
fn a_better_heuristic_wins_and_a_seed_repeats_everything() {
    let noisy = heuristic("puts(\"4\"); return rand() % 100;");
    let folder = Folder::with(&[
        ("class/good/CF.c", COLUMNS),
        ("class/<b>noisy.c", &noisy),
        ("class/cut.c", "int cfState() { <"),
        ("class/none.c", ""),
    ]);
    let arguments = ["class", "level:perfect", "--depth", "3", "--openings", "6", "--no-sandbox"];
    let first = results(&folder, &arguments);
    let names: Vec<_> =
        first["standings"].as_array().unwrap().iter().map(|row| &row["name"]).collect();
    assert_eq!(names, ["level:perfect", "good", "<b>noisy"]);
    let perfect = &first["standings"][0];
    assert!(perfect["games"] == 24 && perfect["losses"] == 0 && perfect["accuracy"] == 100.0);
    assert!(
        first["standings"][2]["accuracy"].as_f64() < first["standings"][1]["accuracy"].as_f64()
    );
    assert!(
        row(&first, "absent", "cut")["reason"].as_str().unwrap().starts_with("does not compile")
    );
    assert_eq!(row(&first, "absent", "none")["reason"], "there is no cfState");
    assert!(folder.read("tournament/tournament.html").contains("&lt;b&gt;noisy"));

    let games = folder.read("tournament/games.txt");
    assert_eq!(games.lines().count(), 36);
    for line in games.lines().step_by(7) {
        assert_eq!(printed(&["solve"], &line[..6]), format!("{} 0\n", &line[..6]));
        assert!(printed(&["review", line], "").contains("Result: "));
    }
    let one_core = folder.run_with(
        &[("RAYON_NUM_THREADS", "1")],
        &[&["tournament", "--json"], &arguments[..]].concat(),
    );
    assert_eq!(serde_json::from_str::<Value>(&one_core.output).unwrap(), first);
    assert_eq!(folder.read("tournament/games.txt"), games);
    results(&folder, &[&arguments[..], &["--seed", "1"]].concat());
    assert_ne!(folder.read("tournament/games.txt"), games);
}

#[test]
fn a_crash_an_illegal_move_or_a_timeout_loses_only_that_game() {
    if !can_confine() {
        return;
    }
    let folder = Folder::with(&[
        ("crash.c", &heuristic("return p == Two ? *(volatile int *)0 : 0;")),
        ("spin.c", &heuristic("for (;;) {}")),
    ]);
    let (babble, late) =
        ("cmd:while read moves; do echo left; done", "cmd:read moves; echo 4; exec sleep 60");
    for (entrant, reason, games) in [
        // At depth 0 it is asked about Two only when it moves first.
        ("crash.c", "it crashes on an invalid pointer or index", 2),
        ("spin.c", "it takes too long", 4),
        (babble, "it answers \"left\", which is no column from 1 to 7", 4),
        (late, "it takes too long", 4),
        ("cmd:exit", "it ends without a move", 4),
    ] {
        let results = results(
            &folder,
            &[entrant, "level:1", "--openings", "2", "--depth", "0", "--move-time", "0.1"],
        );
        assert_eq!(
            results["forfeits"],
            json!([{"name": entrant, "reason": reason, "games": games}])
        );
        assert_eq!(row(&results, "standings", entrant)["games"], 4);
    }
}

#[test]
fn the_own_search_plays_only_when_asked_to() {
    let stubborn =
        heuristic("return 0;") + "\nCF cfBestMove(CF g, int depth) { g.lastColumn = 7; return g; }";
    let folder = Folder::with(&[("stubborn.c", &stubborn), ("right.c", COLUMNS)]);
    let arguments = ["stubborn.c", "right.c", "--openings", "1", "--depth", "2", "--no-sandbox"];
    assert_eq!(results(&folder, &arguments)["forfeits"], json!([]));
    let own = results(&folder, &[&arguments[..], &["--own-search"]].concat());
    assert!(
        row(&own, "forfeits", "stubborn.c")["games"] == 2
            && row(&own, "standings", "right.c")["points"] == 2.0
    );
}

#[test]
fn bad_entrants_are_refused_before_any_game() {
    let folder = Folder::with(&[("agent.py", "")]);
    for (entrant, status, cause) in [
        ("level:9", 2, "1 to 5"),
        ("absent.c", 1, "No such file"),
        ("agent.py", 1, "cmd:"),
        ("--seed=1", 1, "two entrants"),
    ] {
        let run = folder.run(&["tournament", "level:1", entrant, "--no-sandbox"]);
        assert!(run.status == status && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn equal_programs_share_a_place_and_a_team_enters_once() {
    let lucky = heuristic("static int is; if (!is++) srand((long)&is >> 12); return rand() % 9;");
    let entry = |name: &str| format!("class/{name}_assignsubmission_file_/CF.c");
    let folder = Folder::with(&[
        (&entry("A-Ann_1"), &lucky),
        (&entry("B-Bo_2"), COLUMNS),
        (&entry("B-Bea_3"), COLUMNS),
        (&entry("C-Cy_4"), &lucky),
        (&entry("D-Di_5"), COLUMNS),
    ]);
    let results =
        results(&folder, &["class", "level:2", "--depth", "2", "--openings", "12", "--no-sandbox"]);
    assert_eq!(results["standings"].as_array().unwrap().len(), 5);
    let row = |name| row(&results, "standings", name);
    for (a, b) in [("A-Ann_1", "C-Cy_4"), ("B", "D-Di_5")] {
        assert!(
            ["points", "place", "rating", "possible_places"]
                .iter()
                .all(|key| row(a)[key] == row(b)[key]),
            "{results}"
        );
    }
    assert!(
        row("B")["possible_places"][1].as_u64() < row("A-Ann_1")["place"].as_u64(),
        "{results}"
    );
}

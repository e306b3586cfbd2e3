//! Verdicts as text and as JSON.

use std::io::{self, Write};

use cf_course::{DEPTH, Example, Function, Problem, Rating, Share, Verdict, call};
use serde_json::{Value, json};

use crate::words;

fn write_example(
    out: &mut impl Write,
    function: Function,
    Example { case, problem }: &Example,
) -> io::Result<()> {
    let mut parts = vec![format!("call:     {}", call(function, case))];
    if !matches!(function, Function::NextPlayer | Function::NewCF) {
        parts.push(format!("moves:    {}\n{}", case.game, words::board(case.game.position())));
    }
    if let Problem::Wrong(mismatch) = problem {
        parts.extend([
            format!("expected: {}", mismatch.expected),
            format!("found:    {}", mismatch.found),
        ]);
    }
    parts
        .iter()
        .try_for_each(|part| writeln!(out, "    {}", part.replace('\n', "\n              ")))
}

pub fn write_verdicts(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    for (function, verdict) in Function::ALL.into_iter().zip(verdicts) {
        write!(out, "{} {function}", verdict.status())?;
        match verdict {
            Verdict::Pass { hint: None } | Verdict::Missing => writeln!(out)?,
            Verdict::Pass { hint: Some(hint) } => writeln!(out, " (hint: {hint})")?,
            Verdict::Blocked { by } => writeln!(
                out,
                " by {}",
                by.iter().map(|other| other.to_string()).collect::<Vec<_>>().join(", ")
            )?,
            Verdict::Fail(example) => {
                writeln!(out, " - {}", example.problem.summary())?;
                write_example(out, function, example)?;
            }
        }
    }
    let passed = verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Pass { .. })).count();
    writeln!(out, "\n{passed} of {} functions pass.", verdicts.len())
}

pub fn write_rating(out: &mut impl Write, rating: &Rating) -> io::Result<()> {
    writeln!(
        out,
        "\nHow often a search of depth {DEPTH} keeps the exact result, in {} positions:",
        rating.positions
    )?;
    for (name, share) in [
        ("your cfState", rating.yours),
        ("the library's", rating.library),
        ("no heuristic", rating.none),
    ] {
        writeln!(out, "  {name:<14} {:.1}% ± {:.1}", share.percent, share.margin)?;
    }
    let Share { percent, margin } = rating.gain;
    writeln!(
        out,
        "Yours against no heuristic: {percent:+.1} ± {margin:.1} points. Each ± is a 95% interval."
    )
}

pub fn json(verdicts: &[Verdict], rating: Option<&Rating>, sanitized: bool) -> Value {
    let functions = Function::ALL.into_iter().zip(verdicts).map(|(function, verdict)| {
        let mut entry = json!({"name": function.to_string(), "status": verdict.status()});
        match verdict {
            Verdict::Pass { hint: None } | Verdict::Missing => {}
            Verdict::Pass { hint: Some(hint) } => entry["hint"] = json!(hint),
            Verdict::Blocked { by } => {
                entry["blocked_by"] = by.iter().map(|other| other.to_string()).collect()
            }
            Verdict::Fail(Example { case, problem }) => {
                entry["problem"] = json!(problem.summary());
                entry["call"] = json!(call(function, case));
                entry["moves"] = json!(case.game.to_string());
                if let Problem::Wrong(mismatch) = problem {
                    entry["expected"] = json!(mismatch.expected.trim_start_matches('\n'));
                    entry["found"] = json!(mismatch.found.trim_start_matches('\n'));
                }
            }
        }
        entry
    });
    let share = |Share { percent, margin }| json!({"percent": percent, "margin": margin});
    let rating = rating.map(|rating| {
        json!({
            "depth": DEPTH,
            "positions": rating.positions,
            "yours": share(rating.yours),
            "library": share(rating.library),
            "none": share(rating.none),
            "gain": share(rating.gain),
        })
    });
    json!({"compiled": true, "sanitized": sanitized, "functions": functions.collect::<Vec<_>>(), "rating": rating})
}

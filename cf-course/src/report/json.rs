//! A report for a program to read.

use serde_json::{Value, json};

use super::{Report, Verdict};
use crate::Rating;

impl Report {
    pub fn json(&self, rating: Option<&Rating>) -> Value {
        let functions = self.verdicts.iter().map(|(function, verdict)| {
            let mut entry = json!({"name": function.to_string(), "status": verdict.status()});
            match verdict {
                Verdict::Pass { hint: None } | Verdict::Missing => {}
                Verdict::Pass { hint: Some(hint) } => entry["hint"] = json!(hint),
                Verdict::Blocked { by } => entry["blocked_by"] = by.iter().map(|other| other.to_string()).collect(),
                Verdict::Fail(failure) => {
                    entry["problem"] = json!(failure.problem);
                    entry["call"] = json!(failure.call);
                    entry["moves"] = json!(failure.case.game.to_string());
                    if let Some(mismatch) = &failure.mismatch {
                        entry["expected"] = json!(mismatch.expected.trim_start_matches('\n'));
                        entry["found"] = json!(mismatch.found.trim_start_matches('\n'));
                    }
                    entry["rule"] = json!(function.rule());
                    let places = failure.places.iter().map(|place| {
                        json!({"role": place.role, "file": place.file, "line": place.line, "function": place.function})
                    });
                    entry["places"] = places.collect();
                    entry["notes"] = json!(failure.notes);
                }
            }
            entry
        });
        json!({
            "compiled": true,
            "sanitized": self.sanitized,
            "functions": functions.collect::<Vec<_>>(),
            "rating": rating.map(Rating::json),
        })
    }
}

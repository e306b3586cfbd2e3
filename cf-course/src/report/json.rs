//! A report for a program to read.

use serde_json::{Value, json};

use super::{Example, Failure, Report, Scene, Verdict};
use crate::language::Language;

fn describe(entry: &mut Value, failure: &Failure, language: Language) {
    let example = failure.example.as_ref();
    entry["problem"] = json!(language.say(&failure.problem));
    entry["call"] = json!(example.map_or(String::new(), |example| language.say(&example.call)));
    entry["moves"] = json!(example.map_or("start", |example| &example.moves));
    if let Some(Example { scene, expected, found, .. }) = example {
        if let Some(Scene::Dialogue(dialogue)) = scene {
            entry["dialogue"] = json!(dialogue);
        }
        for (key, answer) in [("expected", expected), ("found", found)] {
            let Some(answer) = answer else { continue };
            entry[key] = json!(language.say(answer).trim_start_matches('\n'));
        }
    }
    entry["rule"] = json!(language.say(&failure.rule));
    entry["places"] = json!(example.map_or(&[][..], |example| &example.places));
    entry["notes"] = failure.notes.iter().map(|note| language.say(note)).collect();
}

impl Report {
    pub fn json(&self, language: Language) -> Value {
        let functions = self.verdicts.iter().map(|(function, verdict)| {
            let mut entry = json!({"name": function, "status": verdict.status()});
            match verdict {
                Verdict::Pass { hint: None } | Verdict::Missing => {}
                Verdict::Pass { hint: Some(hint) } => entry["hint"] = json!(language.say(hint)),
                Verdict::Unseen { why } => entry["not_seen"] = json!(language.say(why)),
                Verdict::Blocked { by } => entry["blocked_by"] = json!(by),
                Verdict::Fail(failure) => describe(&mut entry, failure, language),
            }
            entry
        });
        json!({
            "compiled": true,
            "sanitized": self.sanitized,
            "functions": functions.collect::<Vec<_>>(),
            "hints": self.hints.iter().map(|hint| language.say(hint)).collect::<Vec<_>>(),
        })
    }
}

//! A report for the systems that collect marks. Without one, every function fails with the cause.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Points, Report, Scheme, Verdict};
use crate::language::Language;
use crate::running::{Assignment, Error};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NotDefined,
}

type Checked<'a> = Result<&'a Report, &'a Error>;

fn verdict(result: Checked<'_>, index: usize) -> Result<&Verdict, &Error> {
    result.map(|report| &report.verdicts[index].1)
}

fn remarks(result: Checked, language: Language) -> String {
    result.map_or_else(|error| error.details(language), |report| report.remarks(language, &[]))
}

pub fn junit(result: Checked, assignment: &Assignment, language: Language) -> String {
    let case = |(index, &function): (usize, &&str)| {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        let verdict = verdict(result, index);
        let text =
            verdict.map_or_else(|_| String::new(), |verdict| verdict.text(function, language));
        match verdict {
            Ok(Verdict::Pass { .. } | Verdict::Blocked { .. }) => {
                status = TestCaseStatus::success()
            }
            Ok(Verdict::Missing) => {
                status.set_type("MISSING").set_message(language.say(Words::NotDefined));
            }
            Ok(Verdict::Unseen { why }) => {
                status.set_type("MISSING").set_message(language.say(why));
            }
            Ok(Verdict::Fail(failure)) => {
                let problem = language.say(&failure.problem);
                status.set_type("FAIL").set_message(problem).set_description(&text);
            }
            Err(error) => {
                status = TestCaseStatus::non_success(NonSuccessKind::Error);
                // GitLab shows only this, and nothing of the whole suite.
                status
                    .set_message(error.summary(language))
                    .set_description(error.details(language));
            }
        }
        let mut case = TestCase::new(function, status);
        case.set_classname(assignment.file.trim_end_matches(".c")).set_system_out(text);
        case
    };
    let mut suite = TestSuite::new(assignment.title);
    suite.add_test_cases(assignment.parts.iter().enumerate().map(case));
    suite.set_system_err(remarks(result, language));
    let mut report = quick_junit::Report::new(format!("{} check", assignment.checker));
    report.add_test_suite(suite).to_string().expect("writing to a string does not fail")
}

/// What Gradescope reads from `results.json`.
pub fn gradescope(result: Checked, scheme: &Scheme, language: Language) -> Value {
    let (mut tests, mut all) = (Vec::new(), Vec::new());
    for (index, (function, worth)) in scheme.worths().enumerate() {
        let verdict = verdict(result, index);
        let is_right = verdict.is_ok_and(|verdict| verdict.status().is_right());
        let earned = if is_right { worth } else { Points::default() };
        let text = |verdict: &Verdict| verdict.text(function, language);
        all.push(earned);
        tests.push(json!({
            "name": function,
            "score": earned.get(),
            "max_score": worth.get(),
            "status": if is_right { "passed" } else { "failed" },
            "output": verdict.map_or_else(|error| error.summary(language), text),
        }));
    }
    json!({
        "score": all.into_iter().sum::<Points>().get(),
        "output": remarks(result, language),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    })
}

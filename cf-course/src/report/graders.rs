//! A report for the systems that collect marks. Without one, every function fails with the cause.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value, json};

use super::{Report, Verdict};
use crate::{Error, Function, Scheme};

pub fn junit(result: Result<&Report, &Error>) -> String {
    let case = |function: Function| {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        let text =
            result.map_or_else(|_| String::new(), |report| report.verdict(function).text(function));
        match result.map(|report| report.verdict(function)) {
            Ok(Verdict::Pass { .. } | Verdict::Blocked { .. }) => {
                status = TestCaseStatus::success()
            }
            Ok(Verdict::Missing) => _ = status.set_type("MISSING").set_message("it is not defined"),
            Ok(Verdict::Fail(failure)) => {
                _ = status.set_type("FAIL").set_message(&failure.problem).set_description(&text)
            }
            Err(error) => {
                status = TestCaseStatus::non_success(NonSuccessKind::Error);
                status.set_message(error.summary());
            }
        }
        let mut case = TestCase::new(function.to_string(), status);
        case.set_classname("CF").set_system_out(text);
        case
    };
    let mut suite = TestSuite::new("Connect Four");
    suite.add_test_cases(Function::ALL.map(case));
    suite.set_system_err(result.map_or_else(Error::details, Report::remarks));
    let mut report = quick_junit::Report::new("connect4 check");
    report.add_test_suite(suite).to_string().expect("writing to a string does not fail")
}

/// What Gradescope reads from `results.json`.
pub fn gradescope(result: Result<&Report, &Error>, scheme: &Scheme) -> Value {
    let earned = |function| {
        scheme.earned(function, result.map_or("", |report| report.verdict(function).status()))
    };
    let tests = Function::ALL.map(|function| {
        let is_right = matches!(result.map(|report| report.verdict(function)), Ok(Verdict::Pass { .. } | Verdict::Blocked { .. }));
        json!({
            "name": function.to_string(),
            "score": earned(function).get(),
            "max_score": scheme.worth(function).get(),
            "status": if is_right { "passed" } else { "failed" },
            "output": result.map_or_else(Error::summary, |report| report.verdict(function).text(function)),
        })
    });
    json!({
        "score": Function::ALL.into_iter().map(earned).sum::<crate::Points>().get(),
        "output": result.map_or_else(Error::details, Report::remarks),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    })
}

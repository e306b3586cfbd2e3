//! The command `check`.

use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::PathBuf;

use cf_course::Language;
use cf_course::class::Exercise;
use cf_course::report::{self, Report, Scheme};
use cf_course::running::{Confinement, Error, Submission};
use serde_json::{Value, json};

use super::running::{self, PointsFile, Running};
use crate::exit::{Failure, note};

#[derive(clap::Args)]
pub struct Check<E: Exercise> {
    /// The student's C files, or a folder or zip that holds them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// What to print
    #[arg(long, value_enum, default_value = "text", conflicts_with = "json")]
    format: Format,
    #[command(flatten)]
    points: PointsFile,
    /// The language of the report: en or de
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    pub lang: Language,
    /// Refuse to run the code where it cannot be confined, as `grade` does
    #[arg(long, conflicts_with = "no_sandbox")]
    sandbox: bool,
    #[command(flatten)]
    running: Running,
    #[arg(skip)]
    exercise: PhantomData<E>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// XML, as CI systems show it
    Junit,
    /// The results.json of Gradescope
    Gradescope,
}

/// A check whose report is still to be printed.
pub struct Checked<E> {
    pub checker: E,
    pub submission: Submission,
    pub report: Report,
    scheme: Scheme,
}

impl<E: Exercise> Check<E> {
    pub fn run(&self) -> Result<(), Failure> {
        let checked = self.check()?;
        self.print(&checked, &[])?;
        checked.outcome()
    }

    fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }

    pub fn prints_text(&self) -> bool {
        self.format() == Format::Text
    }

    /// Prints the remarks, or why there is no report.
    pub fn check(&self) -> Result<Checked<E>, Failure> {
        let scheme = self.points.read(E::ASSIGNMENT)?;
        let (checker, submission, report) = self.report().map_err(|error| {
            error.build_log(self.lang).inspect(|log| note(log.trim_end()));
            // A fault of ours must not become a student's mark.
            if error.is_the_students() && !self.prints_text() {
                let _ = self.write(Err(&error), &scheme, &[]);
            }
            running::failure(&error, self.lang)
        })?;
        let given: Vec<_> = self.paths.iter().map(|path| path.display().to_string()).collect();
        let _ = io::stderr().write_all(report.remarks(self.lang, &given).as_bytes());
        Ok(Checked { checker, submission, report, scheme })
    }

    fn report(&self) -> Result<(E, Submission, Report), Error> {
        let interrupted = running::catch_signals()?;
        let submission = Submission::open(E::ASSIGNMENT, &self.paths)?;
        // An archive is most likely somebody else's work.
        let insists = self.sandbox || submission.has_archive();
        let wanted = if insists { Confinement::Required } else { Confinement::Preferred };
        let mut settings = self.running.settings(wanted, interrupted, self.lang)?;
        settings.readable = settings.named_by_flags();
        let checker = E::new(settings)?;
        // These two formats give marks.
        if matches!(self.format, Format::Junit | Format::Gradescope) {
            checker.toolchain().require_sanitizer()?;
        }
        let report = checker.check(&submission)?;
        Ok((checker, submission, report))
    }

    /// JSON also gets the fields `more`.
    pub fn print(&self, checked: &Checked<E>, more: &[(&str, Value)]) -> io::Result<()> {
        self.write(Ok(&checked.report), &checked.scheme, more)
    }

    fn write(
        &self,
        result: Result<&Report, &Error>,
        scheme: &Scheme,
        more: &[(&str, Value)],
    ) -> io::Result<()> {
        let language = self.lang;
        let text = match (self.format(), result) {
            (Format::Text, Ok(report)) => report.text(language),
            (Format::Json, Ok(report)) => {
                let mut object = report.json(language);
                for (key, value) in more {
                    object[key] = value.clone();
                }
                object.to_string()
            }
            (Format::Text | Format::Json, Err(error)) => {
                let errors =
                    error.build_log(language).unwrap_or_else(|| language.say(error.message()));
                json!({"compiled": false, "errors": errors}).to_string()
            }
            (Format::Junit, _) => report::junit(result, E::ASSIGNMENT, language),
            (Format::Gradescope, _) => report::gradescope(result, scheme, language).to_string(),
        };
        writeln!(io::stdout(), "{}", text.trim_end())
    }
}

impl<E> Checked<E> {
    pub fn outcome(&self) -> Result<(), Failure> {
        if self.report.passed() == self.report.verdicts.len() {
            Ok(())
        } else {
            Err(Failure::Reported)
        }
    }
}

//! Further questions to the compiler, to explain a failure.

use std::fs::File;

use super::{Build, Mode};
use crate::running::{Error, diagnostic, process};

/// The ends of the options whose warnings are about a variable or a result without a value.
const UNSET: [&str; 3] = ["uninitialized", "uninitialized-value", "return-type"];

pub struct Warning {
    /// The assignment's function that it lies in, or none if it lies in a helper.
    pub function: Option<&'static str>,
    pub text: String,
}

impl Build<'_> {
    /// The compiler's warnings about missing returns and uninitialised variables. A thorough look
    /// can take many seconds.
    pub fn unset_values(&self, is_thorough: bool) -> Result<Vec<Warning>, Error> {
        let flags: &[_] = if self.toolchain.compiler.is_clang {
            &["-Wconditional-uninitialized"]
        } else if !is_thorough {
            &["-Og"]
        } else {
            // When it optimises, gcc may assume whatever value suits it for a variable, and be silent.
            // With its usual effort, the analyzer gives up before it reaches the last functions.
            &[
                "-O0",
                "-fanalyzer",
                "--param=analyzer-bb-explosion-factor=30",
                "-fdiagnostics-path-format=none",
            ]
        };
        let mut found = Vec::new();
        for &index in &self.used {
            let mut job = self.source_job(index, Mode::Fast)?;
            job.args(flags).args(["-Wall", "-Wno-error", "-c", "-o"]);
            job.arg(self.folder.path().join("warnings.o"));
            let (said, source) = (self.run(&mut job)?, &self.submission.sources[index]);
            for warning in diagnostic::all(&said.text) {
                if UNSET.iter().any(|end| warning.option.ends_with(end)) {
                    let name = source.function_at(warning.line).unwrap_or_default();
                    let function =
                        self.submission.assignment.functions_that(|one| one == name).pop_first();
                    found.push(Warning { function, text: warning.text.to_owned() });
                }
            }
        }
        found.dedup_by(|a, b| a.text == b.text);
        Ok(found)
    }

    /// The files that are used, as the compiler reads them: without comments, and with their headers.
    pub fn preprocessed(&self) -> Result<String, Error> {
        self.used.iter().map(|&index| Ok(self.preprocess(index)?.1)).collect()
    }

    /// What the compiler says about a file, and the text that it would compile.
    pub(super) fn preprocess(&self, index: usize) -> Result<(String, String), Error> {
        let whole = self.folder.path().join("whole.i");
        std::fs::write(&whole, "")?;
        let mut job = self.source_job(index, Mode::Plain)?;
        job.args(["-E", "-P", "-o"]).arg(&whole);
        let said = self.run(&mut job)?.text;
        // After an error there is no such file.
        let text = File::open(&whole).and_then(|file| process::read_text(&file, 64 << 20));
        Ok((said, text.unwrap_or_default()))
    }

    /// The name and the text of each macro that the files define or get from a header.
    pub fn macros(&self) -> Result<Vec<(String, String)>, Error> {
        let (mut macros, list) = (Vec::new(), self.folder.path().join("macros.h"));
        for &index in &self.used {
            let mut job = self.source_job(index, Mode::Plain)?;
            job.args(["-E", "-dM", "-o"]).arg(&list);
            self.run(&mut job)?;
            let text = process::read_text(&File::open(&list)?, 16 << 20)?;
            let pairs =
                text.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
            macros.extend(pairs.map(|(name, text)| (name.to_owned(), text.to_owned())));
        }
        Ok(macros)
    }
}

//! Which of a submission's files belong to the solution.

use std::borrow::Cow;
use std::fs;

use encoding_rs::mem;
use regex_lite::{Captures, Regex};

use super::symbols::Symbols;
use super::{Build, Mode};
use crate::running::assignment::Functions;
use crate::running::submission::refusal::Refusal;
use crate::running::submission::source::{self, Source};
use crate::running::{Error, Scratch, Submission, Toolchain, digest, windows};

/// A file that compiles.
struct Compiled {
    index: usize,
    symbols: Symbols,
    functions: Functions,
    warnings: String,
}

impl<'a> Build<'a> {
    /// One that uses no file yet, and the text of each of the student's headers.
    fn blank(
        toolchain: &'a Toolchain,
        submission: &'a Submission,
    ) -> Result<(Self, Vec<String>), Error> {
        let build = Self {
            toolchain,
            submission,
            folder: Scratch::new()?,
            used: Vec::new(),
            symbols: Symbols::default(),
            defined: Functions::default(),
            warnings: String::new(),
            left_out: submission.unread.clone(),
            broken: Vec::new(),
        };
        let headers: Vec<_> =
            submission.headers.iter().flat_map(|path| source::read(path, "")).collect();
        build.write_aliases(&headers).map(|()| (build, headers))
    }

    /// Changes with anything that the compiler would read for a submission, wherever that lies.
    pub fn fingerprint(
        toolchain: &'a Toolchain,
        submission: &'a Submission,
    ) -> Result<String, Error> {
        let (build, headers) = Self::blank(toolchain, submission)?;
        let mut parts = vec![format!("{:?}", submission.unread), headers.concat()];
        for (index, source) in submission.sources.iter().enumerate() {
            parts.extend([
                source.name.clone(),
                source.text.clone(),
                format!("{:?}", source.problem),
            ]);
            if source.problem.is_some() {
                continue;
            }
            fs::write(build.prelude(index), "")?;
            let (said, text) = build.preprocess(index)?;
            parts.extend([said, digest(&[submission.show(&text).as_bytes()])]);
        }
        Ok(digest(&parts.iter().map(String::as_bytes).collect::<Vec<_>>()))
    }

    /// Chooses the files: those with any of the assignment's functions, and those that these need
    /// in turn. Drivers, tests and older versions are left out, whether or not they compile.
    pub fn new(toolchain: &'a Toolchain, submission: &'a Submission) -> Result<Self, Error> {
        let (mut build, headers) = Self::blank(toolchain, submission)?;
        let mut helpers = Vec::new();
        for (index, source) in submission.sources.iter().enumerate() {
            let is_second = |has: &Functions| !has.is_disjoint(&build.defined);
            let looks_needed = !source.seems_to_define.is_empty()
                || (source.has_the_usual_name && build.defined.is_empty());
            let another = Refusal::AnotherVersion { name: source.name.clone() };
            match build.try_source(index, &headers) {
                Ok(file) if is_second(&file.functions) => build.left_out.push(another),
                Ok(file) if file.functions.is_empty() => helpers.push(file),
                Ok(file) => build.take(file),
                Err(error) if !error.is_the_students() => return Err(error),
                Err(_) if is_second(&source.seems_to_define) => build.left_out.push(another),
                Err(error) if looks_needed => return Err(error),
                Err(error) => build.broken.push((source, error)),
            }
        }
        while let Some(at) = helpers.iter().position(|file| build.needs(file)) {
            build.take(helpers.remove(at));
        }
        let has_main = |(source, _): &(&Source, _)| source::seems_to_define(&source.text, "main");
        if let Some(at) = build.broken.iter().position(has_main).filter(|_| build.lacks_main()) {
            return Err(build.broken.remove(at).1);
        }
        if build.used.is_empty() && !build.broken.is_empty() {
            return Err(build.broken.remove(0).1);
        }
        build.left_out.extend(build.broken.iter().filter_map(|(source, _)| source.problem.clone()));
        Ok(build)
    }

    /// They are looked at last, so a header that is named rightly never needs its own.
    fn write_aliases(&self, headers: &[String]) -> Result<(), Error> {
        let ours = self.toolchain.header_folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let known: Vec<_> =
            self.submission.headers.iter().cloned().chain(ours.map(|file| file.path())).collect();
        fs::create_dir(self.aliases())?;
        let texts = self.submission.sources.iter().map(|source| &source.text).chain(headers);
        for name in texts
            .flat_map(|text| source::included_names(text))
            .filter(|name| name.len() < 256)
            .take(1000)
        {
            windows::alias(name, &known)
                .map_or(Ok(()), |text| fs::write(self.aliases().join(name), text))?;
        }
        Ok(())
    }

    fn lacks_main(&self) -> bool {
        self.submission.assignment.is_program && !self.has_main()
    }

    fn needs(&self, file: &Compiled) -> bool {
        let (supplied, defines) = (self.submission.assignment.supplied, &file.symbols.defined);
        let is_the_main = self.lacks_main()
            && defines.contains("main")
            && file.symbols.lacking().any(|name| self.defined.contains(name));
        is_the_main
            || self
                .symbols
                .lacking()
                .any(|name| defines.contains(name) && !supplied.contains(&name))
    }

    /// Only functions that are not static can be watched, so a program's file is compiled from a copy
    /// without that word.
    fn uncover(&self, index: usize) -> Result<(), Error> {
        let (source, assignment) = (&self.submission.sources[index], self.submission.assignment);
        let bytes = if assignment.is_program { fs::read(&source.path)? } else { return Ok(()) };
        // As Latin-1, every byte is a character, and comes back as it was.
        let text = mem::decode_latin1(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes));
        let names = assignment.functions.join("|");
        let pattern = format!(r"\b((?:(?:static|inline)\s+)+)([\w\s*]*\b(?:{names})\s*\()");
        let blank = |found: &Captures| found[1].replace(char::is_alphabetic, " ") + &found[2];
        if let Cow::Owned(text) =
            Regex::new(&pattern).expect("it is valid").replace_all(&text, blank)
        {
            let path = source.path.to_string_lossy().replace('\\', r"\\").replace('"', "\\\"");
            let first = format!("#line 1 \"{path}\"\n");
            fs::write(
                self.copy(index),
                [first.as_bytes(), &mem::encode_latin1_lossy(&text)].concat(),
            )?;
        }
        Ok(())
    }

    fn take(&mut self, file: Compiled) {
        self.symbols.add(file.symbols);
        self.defined.extend(file.functions);
        self.used.push(file.index);
        self.warnings += &file.warnings;
    }

    /// Compiles a file, with these lines before it.
    fn compile_after(&self, index: usize, prelude: &[&str]) -> Result<String, Error> {
        let lines = [&["#pragma GCC system_header", "#include <weak_main.h>"], prelude, &[""]];
        fs::write(self.prelude(index), lines.concat().join("\n"))?;
        // A file that will surely be used is compiled for the sanitizer meanwhile, to save time.
        let is_needed = !self.submission.sources[index].seems_to_define.is_empty();
        let mode =
            if self.submission.assignment.is_program { Mode::Forgiving } else { Mode::Sanitized };
        let early =
            || (is_needed && self.toolchain.is_sanitized()).then(|| self.compile(index, mode));
        rayon::join(|| self.compile(index, Mode::Plain), early).0
    }

    fn try_source(&self, index: usize, headers: &[String]) -> Result<Compiled, Error> {
        let source = &self.submission.sources[index];
        if let Some(why) = &source.problem {
            return Err(Error::no_code(why));
        }
        self.uncover(index)?;
        let texts: Vec<_> = headers.iter().chain([&source.text]).map(String::as_str).collect();
        let prelude = windows::declarations(&texts);
        let mut compiled = self.compile_after(index, &prelude);
        if self.toolchain.compiler.is_clang && matches!(compiled, Err(Error::Code { .. })) {
            // gcc lets a `void` function be called before it is declared. Clang has no flag for that.
            let voids = source.headings().filter(|&(_, before, _)| before == "void");
            let voids: Vec<_> = voids.map(|(.., name)| format!("void {name}();")).collect();
            let longer: Vec<_> =
                prelude.into_iter().chain(voids.iter().map(String::as_str)).collect();
            compiled = self.compile_after(index, &longer).or(compiled);
        }
        let warnings = compiled.map_err(|error| match error {
            Error::Code { .. } if source.is_cpp => {
                Error::no_code(Refusal::Cpp { name: source.name.clone() })
            }
            error => error,
        })?;
        let symbols = Symbols::read(&self.object(index, Mode::Plain))?;
        let functions =
            self.submission.assignment.functions_that(|name| symbols.defined.contains(name));
        Ok(Compiled { index, symbols, functions, warnings })
    }
}

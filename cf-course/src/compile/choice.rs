//! Which of a submission's files belong to the solution.

use std::collections::HashSet;
use std::fs;

use object::{Object, ObjectSymbol};

use super::{Build, Mode};
use crate::function::{Function, Functions};
use crate::submission::source::Source;
use crate::toolchain::Toolchain;
use crate::{Error, Submission, linker, printable};

/// The course's test programs define these. They are never a reason to take one in.
const SUPPLIED: [&str; 4] = ["main", "speicherAlloc", "speicherFree", "printStorage"];

/// The global names of one compiled file, or of several.
#[derive(Default)]
struct Names {
    defined: HashSet<String>,
    wanted: HashSet<String>,
}

impl Names {
    fn functions(&self) -> Functions {
        Function::ALL.into_iter().filter(|f| self.defined.contains(&f.to_string())).collect()
    }

    fn needs(&self, other: &Self) -> bool {
        let mut lacking = self.wanted.difference(&self.defined);
        lacking.any(|name| other.defined.contains(name) && !SUPPLIED.contains(&name.as_str()))
    }

    fn add(&mut self, other: Self) {
        self.defined.extend(other.defined);
        self.wanted.extend(other.wanted);
    }
}

impl<'a> Build<'a> {
    /// Chooses the files: those with any of the 16 functions, and those that these need in turn.
    /// Drivers, tests and older versions are left out, whether or not they compile.
    pub fn new(toolchain: &'a Toolchain, submission: &'a Submission) -> Result<Self, Error> {
        let mut build = Self {
            toolchain,
            submission,
            folder: crate::process::private_folder("connect4-code-")?,
            used: Vec::new(),
            defined: Functions::default(),
            warnings: String::new(),
            left_out: submission.unread.iter().map(|line| printable(line)).collect(),
            broken: Vec::new(),
        };
        let (mut names, mut helpers) = (Names::default(), Vec::new());
        for (index, source) in submission.sources.iter().enumerate() {
            let taken = build.defined;
            let is_second = |has: Functions| has.intersects(taken);
            let looks_needed = !source.seems_to_define.is_empty()
                || (source.has_the_usual_name() && taken.is_empty());
            match build.try_source(index) {
                Ok((found, _)) if is_second(found.functions()) => build.leave_out(source),
                Ok((found, warnings)) if found.functions().is_empty() => {
                    helpers.push((index, found, warnings))
                }
                Ok((found, warnings)) => build.take(&mut names, index, found, &warnings),
                Err(Error::Code(_) | Error::NoCode(_)) if is_second(source.seems_to_define) => {
                    build.leave_out(source)
                }
                Err(error) if looks_needed => return Err(error),
                Err(Error::Code(text) | Error::NoCode(text)) => build.broken.push((source, text)),
                Err(error) => return Err(error),
            }
        }
        while let Some(at) = helpers.iter().position(|(_, found, _)| names.needs(found)) {
            let (index, found, warnings) = helpers.remove(at);
            build.take(&mut names, index, found, &warnings);
        }
        if let (true, Some((source, text))) = (build.used.is_empty(), build.broken.first()) {
            let is_c = source.problem.is_none() && !source.is_cpp;
            return Err(if is_c { Error::Code(text.clone()) } else { Error::NoCode(text.clone()) });
        }
        let unreadable = build.broken.iter().filter(|(source, _)| source.problem.is_some());
        build.left_out.extend(unreadable.map(|(_, text)| text.clone()));
        Ok(build)
    }

    fn take(&mut self, names: &mut Names, index: usize, found: Names, warnings: &str) {
        names.add(found);
        self.defined = names.functions();
        self.used.push(index);
        self.warnings += warnings;
    }

    fn leave_out(&mut self, source: &Source) {
        self.left_out
            .push(printable(&format!("{}: another version of the same functions", source.name)));
    }

    fn try_source(&self, index: usize) -> Result<(Names, String), Error> {
        let source = &self.submission.sources[index];
        let not_c = |why: &str| Error::NoCode(printable(&format!("{} {why}", source.name)));
        if let Some(why) = &source.problem {
            return Err(not_c(why));
        }
        let warnings = self.compile(index, Mode::Plain).map_err(|error| match error {
            Error::Code(_) if source.is_cpp => not_c("is C++, but the assignment is in C"),
            error => error,
        })?;
        let bytes = fs::read(self.object(index, Mode::Plain))?;
        let file = object::File::parse(&*bytes).map_err(|error| {
            Error::Setup(format!(
                "the compiler's output cannot be read ({error}); leave out flags such as -flto"
            ))
        })?;
        let mut names = Names::default();
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let set = if symbol.is_undefined() { &mut names.wanted } else { &mut names.defined };
            set.extend(symbol.name().map(|name| linker::c_name(name).to_owned()));
        }
        Ok((names, warnings))
    }
}

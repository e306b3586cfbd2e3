//! Who plays.

use std::path::PathBuf;
use std::str::FromStr;

use cf_core::play::Level;

use crate::class::roster::{Roster, Student, is_one_project};
use crate::submission::archive;
use crate::{Error, Function, one_line};

/// What a user names as an entrant.
#[derive(Clone, Debug)]
pub enum Entry {
    Level(Level),
    /// For the shell.
    Command(String),
    /// A submission, or a folder or zip of them.
    Code(PathBuf),
}

impl FromStr for Entry {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(':') {
            Some(("level", level)) => {
                level.parse().map(Self::Level).map_err(|error| error.to_string())
            }
            Some(("cmd", command)) if command.trim().is_empty() => {
                Err("a command must follow cmd:".to_owned())
            }
            Some(("cmd", command)) => Ok(Self::Command(command.to_owned())),
            _ => Ok(Self::Code(text.into())),
        }
    }
}

pub enum Kind<C> {
    Level(Level),
    Command(String),
    Code(C),
}

/// A folder is a class if it is not plainly one project, and two of its parts each have a heuristic.
fn as_class(path: &std::path::Path) -> Option<Roster> {
    let roster = Roster::open(path).ok().filter(|roster| !is_one_project(&roster.folder))?;
    let has_heuristic = |student: &&Student| {
        let sources = student.open().map(|submission| submission.sources).unwrap_or_default();
        sources.iter().any(|source| source.seems_to_define.contains(Function::State))
    };
    roster.students.iter().filter(has_heuristic).nth(1).is_some().then_some(roster)
}

/// Each entrant with a name of its own. `rosters` keeps what was unpacked for them.
pub fn list(
    entries: &[Entry],
    rosters: &mut Vec<Roster>,
) -> Result<Vec<(String, Kind<Student>)>, Error> {
    let mut entrants = Vec::new();
    for entry in entries {
        match entry {
            Entry::Level(level) => entrants.push((format!("level:{level}"), Kind::Level(*level))),
            Entry::Command(command) => {
                entrants.push((one_line(&format!("cmd:{command}")), Kind::Command(command.clone())))
            }
            Entry::Code(path) => {
                let name = one_line(path.display().to_string().trim_end_matches('/'));
                path.metadata().map_err(|error| Error::Setup(format!("{name}: {error}")))?;
                let mut class =
                    (path.is_dir() || archive::is_zip(path)).then(|| as_class(path)).flatten();
                let students = class
                    .as_mut()
                    .map_or(vec![Student { name, paths: vec![path.clone()] }], |class| {
                        std::mem::take(&mut class.students)
                    });
                entrants.extend(
                    students.into_iter().map(|student| (student.name.clone(), Kind::Code(student))),
                );
                rosters.extend(class);
            }
        }
    }
    for index in (0..entrants.len()).rev() {
        let earlier =
            entrants[..index].iter().filter(|(name, _)| *name == entrants[index].0).count();
        if earlier > 0 {
            entrants[index].0 = format!("{} ({})", entrants[index].0, earlier + 1);
        }
    }
    Ok(entrants)
}

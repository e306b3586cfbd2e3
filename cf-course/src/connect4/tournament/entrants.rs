//! Who plays.

use std::path::PathBuf;
use std::str::FromStr;

use cf_core::play::Level;
use serde::Serialize;

use crate::class::roster::Roster;
use crate::class::student::Student;
use crate::connect4::function::ASSIGNMENT;
use crate::language::one_line;
use crate::running::Error;
use crate::running::submission::refusal::Refusal;
use crate::running::submission::{archive, source::is_code};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NoEntrant { name: String },
}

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
                if let Err(error) = path.metadata() {
                    return Err(Error::setup(Refusal::Unreadable {
                        name,
                        cause: error.to_string(),
                    }));
                }
                if path.is_file() && !is_code(path) && !archive::is_zip(path) {
                    return Err(Error::setup(Words::NoEntrant { name }));
                }
                let may_be_a_class = path.is_dir() || archive::is_zip(path);
                let roster = may_be_a_class.then(|| Roster::open(&ASSIGNMENT, path));
                let mut class = roster.and_then(Result::ok).filter(Roster::is_a_class);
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

//! Who plays.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use cf_core::play::Level;
use serde::Serialize;

use crate::class::download::{Roster, Student};
use crate::class::several_solutions;
use crate::connect4::function::ASSIGNMENT;
use crate::language::{Message, one_line};
use crate::running::submission::kinds::{is_archive, is_code};
use crate::running::submission::refusal::Refusal;
use crate::running::{Error, Submission};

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

type Code = (String, Result<Submission, Error>);

/// Older versions of Moodle have a copy for each member of a team, and the team enters once.
fn each_team_once(students: &[Student]) -> Vec<Code> {
    let texts = |code: &Result<Submission, Error>| {
        code.as_ref()
            .ok()
            .map(|code| code.sources.iter().map(|source| source.text.clone()).collect::<Vec<_>>())
    };
    let (mut entrants, mut teams) = (Vec::<Code>::new(), Vec::new());
    for student in students {
        let code = student.open(&ASSIGNMENT);
        let team = student.team.as_ref().zip(texts(&code));
        if let Some(at) = teams.iter().position(|known| team.is_some() && *known == team) {
            entrants[at].0 = student.team.clone().unwrap_or_default();
        } else {
            entrants.push((student.name.clone(), code));
            teams.push(team);
        }
    }
    entrants
}

/// A class or one submission.
fn open(
    path: &Path,
    rosters: &mut Vec<Roster>,
    tell: &dyn Fn(Message),
) -> Result<Vec<Code>, Error> {
    let name = one_line(path.display().to_string().trim_end_matches('/'));
    if let Err(error) = path.metadata() {
        return Err(Refusal::Unreadable { name, cause: error.to_string() }.into());
    }
    if path.is_dir() || is_archive(path) {
        if let Some(class) = Roster::open(&ASSIGNMENT, path).ok().filter(Roster::is_a_class) {
            class.account()?.into_iter().for_each(tell);
            let entrants = each_team_once(&class.students);
            rosters.push(class);
            return Ok(entrants);
        }
    } else if !is_code(path) {
        return Err(Error::setup(Words::NoEntrant { name }));
    }
    Ok(vec![(name, Submission::open(&ASSIGNMENT, &[path.to_owned()]))])
}

pub type Listed = (String, Kind<Result<Submission, Error>>);

/// Each entrant with a name of its own. `rosters` keeps what was unpacked for them.
pub fn list(
    entries: &[Entry],
    rosters: &mut Vec<Roster>,
    tell: &dyn Fn(Message),
) -> Result<Vec<Listed>, Error> {
    let mut entrants = Vec::new();
    for entry in entries {
        match entry {
            Entry::Level(level) => entrants.push((format!("level:{level}"), Kind::Level(*level))),
            Entry::Command(command) => {
                entrants.push((one_line(&format!("cmd:{command}")), Kind::Command(command.clone())))
            }
            Entry::Code(path) => {
                for (name, code) in open(path, rosters, tell)? {
                    let count = code.as_ref().map_or(0, Submission::solution_count);
                    several_solutions(&name, count).into_iter().for_each(tell);
                    entrants.push((name, Kind::Code(code)));
                }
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

//! One submission in a class.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::piece::{Member, Piece, Upload, file_name};
use crate::language::{Message, one_line};
use crate::running::submission::archive;
use crate::running::submission::kinds::{has_ending, is_archive};
use crate::running::submission::refusal::Refusal;
use crate::running::{Assignment, Error, Functions, Scratch, Submission};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    HandedInLate,
    LatestAttempt { attempts: usize, time: String },
    LatestUpload { uploads: usize, name: String },
    UnknownLatest { times: Vec<String> },
    SharedFile { name: String },
}

pub struct Student {
    pub name: String,
    /// Everybody who gets this mark.
    pub members: Vec<Member>,
    /// Older versions of Moodle give each member of a team a copy. Then this is the team's name.
    pub team: Option<String>,
    pub uploads: Vec<Upload>,
    /// For the note, such as that it was late.
    pub remarks: Vec<Message>,
    /// Why it is not certain which files are to be marked.
    doubt: Option<Message>,
}

impl Student {
    /// The pieces must all be of one owner.
    pub fn of(mut pieces: Vec<Piece>) -> Self {
        let (name, mut remarks, mut doubt) = (one_line(&pieces[0].owner), Vec::new(), None);
        // A later attempt without a file, such as a mere comment, replaces nothing.
        let with_files = pieces.iter().filter(|piece| piece.upload.is_some());
        let mut attempts: Vec<_> = with_files.map(|piece| piece.attempt.clone()).collect();
        attempts.sort();
        attempts.dedup();
        if let [(earliest, _), .., latest] = &attempts[..] {
            pieces.retain(|piece| piece.attempt == *latest);
            if earliest.is_some() {
                let time = latest.1.clone();
                remarks.push(Words::LatestAttempt { attempts: attempts.len(), time });
            } else {
                let times = attempts.iter().map(|(_, time)| time.clone()).collect();
                doubt = Some(Message::of(Words::UnknownLatest { times }));
            }
        }
        let mut members = Vec::<Member>::new();
        for Piece { member, .. } in &pieces {
            match members.iter_mut().find(|known| known.id == member.id) {
                Some(known) => {
                    known.feedback_entry =
                        known.feedback_entry.take().or(member.feedback_entry.clone())
                }
                None => members.push(member.clone()),
            }
        }
        let is_late = pieces.iter().any(|piece| piece.is_late);
        let unordered =
            pieces.iter().filter(|piece| piece.has_no_order).flat_map(|piece| &piece.upload);
        let unordered: Vec<_> = unordered.map(|upload| upload.name.clone()).collect();
        pieces.sort_by_key(|piece| piece.version);
        let (mut uploads, mut versions) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for upload in pieces.into_iter().filter_map(|piece| piece.upload) {
            match upload.name.as_str() {
                "" => uploads.push(upload),
                name => versions.entry(name.to_owned()).or_default().push(upload),
            }
        }
        for (name, mut all) in versions {
            // In different folders they may be those of two people with one name.
            let lie_apart = all.iter().any(|one| one.path.parent() != all[0].path.parent());
            if all.len() > 1 && (lie_apart || unordered.contains(&name)) {
                let place = |one: &Upload| {
                    format!("{}/{}", file_name(&one.path.with_file_name("")), file_name(&one.path))
                };
                doubt = Some(Message::of(Words::UnknownLatest {
                    times: all.iter().map(place).collect(),
                }));
            } else if let [_, .., latest] = &all[..] {
                let name = file_name(&latest.path);
                remarks.push(Words::LatestUpload { uploads: all.len(), name });
            }
            uploads.extend(all.pop());
        }
        remarks.extend(is_late.then_some(Words::HandedInLate));
        Self {
            name,
            members,
            team: None,
            uploads,
            remarks: remarks.iter().map(Message::of).collect(),
            doubt,
        }
    }

    /// Notes that a list gives this file to somebody else as well.
    pub fn shares(&mut self, file: &Path) {
        self.doubt = Some(Message::of(Words::SharedFile { name: file_name(file) }));
    }

    /// Platforms rename files, and put everybody's side by side. The code includes its headers by
    /// their own names, so they get those back, in a folder that holds nobody else's.
    pub fn open(&self, assignment: &'static Assignment) -> Result<Submission, Error> {
        if let Some(doubt) = &self.doubt {
            return Err(Error::Setup(doubt.clone()));
        }
        let own = Scratch::new()?;
        let mut paths = vec![(own.path(), String::new())];
        for Upload { path, name } in &self.uploads {
            if path.is_dir() || is_archive(Path::new(name)) {
                paths.push((path, name.clone()));
                continue;
            }
            for name in [name.clone()].into_iter().chain(self.first_name(name)) {
                archive::copy(path, &own.path().join(&name)).map_err(|error| {
                    Error::setup(Refusal::Unreadable { name, cause: error.to_string() })
                })?;
            }
        }
        let mut submission = Submission::open_as(assignment, paths.into_iter())?;
        submission.unpacked.push(own);
        Ok(submission)
    }

    /// Canvas calls a header that is handed in again `util-1.h`, and the code still includes `util.h`.
    fn first_name(&self, name: &str) -> Option<String> {
        let (stem, rest) = name.rsplit_once('-')?;
        let (number, ending) = rest.split_once('.')?;
        let first = format!("{stem}.{ending}");
        let is_taken = self.uploads.iter().any(|upload| upload.name == first);
        (number.parse::<u8>().is_ok() && !is_taken && !has_ending(Path::new(name), &["c", "cpp"]))
            .then_some(first)
    }

    pub fn seems_to_define(&self, assignment: &'static Assignment) -> Functions {
        let sources =
            self.open(assignment).map(|submission| submission.sources).unwrap_or_default();
        sources.into_iter().flat_map(|source| source.seems_to_define).collect()
    }
}

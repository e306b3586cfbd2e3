//! Entries that no platform has named. Each folder, archive or C file is one submission.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::piece::{Piece, Upload, file_name};
use crate::running::Assignment;
use crate::running::submission::kinds::{is_code, is_tar};
use crate::running::submission::source::{self, Source};

/// `others` are all entries that are submissions.
pub fn pieces(assignment: &Assignment, path: &Path, others: &[PathBuf]) -> Vec<Piece> {
    let stem = |path: &Path| {
        let name =
            file_name(&if path.is_dir() { path.to_owned() } else { path.with_extension("") });
        name.strip_suffix(".tar").filter(|_| is_tar(path)).map_or(name.clone(), str::to_owned)
    };
    let is_shared = others.iter().any(|other| other != path && stem(other) == stem(path));
    let owner = if is_shared { file_name(path) } else { stem(path) };
    let mut uploads =
        vec![Upload::new(path, &if path.is_dir() { String::new() } else { file_name(path) })];
    if is_code(path) && path.is_file() {
        // Another C file is another student's. So is, most likely, a header of the course.
        let may_use = |file: &Path| !is_code(file) && !assignment.is_header(file);
        let folder = path.with_file_name("");
        let included = source::included_within(path, &folder, &may_use);
        let name =
            |file: &Path| file.strip_prefix(&folder).unwrap_or(file).to_string_lossy().into_owned();
        uploads.extend(included.iter().map(|file| Upload::new(file, &name(file))));
    }
    let piece = |upload| Piece { owner: owner.clone(), upload: Some(upload), ..Piece::default() };
    uploads.into_iter().map(piece).collect()
}

/// The length of the start that two names share, up to a mark between words.
fn shared_start(a: &str, b: &str) -> usize {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).map(|(byte, _)| byte);
    same.enumerate().filter(|(_, byte)| b"_- ".contains(byte)).last().map_or(0, |(at, _)| at + 1)
}

/// Two of these files that seem to be parts of one student's work, if there are any.
pub fn parts_of_one(assignment: &Assignment, files: &[PathBuf]) -> Option<[String; 2]> {
    let sources: Vec<_> = files
        .iter()
        .filter(|path| is_code(path))
        .map(|path| Source::read(assignment, path.clone(), file_name(path)))
        .collect();
    let solutions: Vec<_> =
        sources.iter().filter(|source| !source.seems_to_define.is_empty()).collect();
    // What all names start with, such as the sheet's number, says nothing about whose they are.
    let of_all = sources.iter().map(|source| shared_start(&source.name, &sources[0].name)).min()?;
    let defined = |source: &Source| -> BTreeSet<String> {
        let names = source
            .headings()
            .map(|(.., name)| name)
            .filter(|name| source::seems_to_define(&source.text, name));
        names.map(str::to_owned).collect()
    };
    let defined: Vec<_> = sources.iter().map(defined).collect();
    for (solution, own) in
        sources.iter().zip(&defined).filter(|(source, _)| !source.seems_to_define.is_empty())
    {
        let words: BTreeSet<_> = source::identifiers(&solution.text).collect();
        let is_a_part = |&(other, has): &(&Source, &BTreeSet<String>)| {
            let is_needed = other.seems_to_define.is_empty()
                && has.iter().any(|name| {
                    name != "main" && words.contains(name.as_str()) && !own.contains(name)
                });
            let is_named_alike = shared_start(&solution.name, &other.name) > of_all
                || (solutions.len() == 1 && (of_all > 0 || solution.has_the_usual_name));
            let adds_to_it =
                !has.is_empty() && other.seems_to_define.is_disjoint(&solution.seems_to_define);
            is_needed || (is_named_alike && adds_to_it)
        };
        if let Some((other, _)) = sources.iter().zip(&defined).find(is_a_part) {
            return Some([solution.name.clone(), other.name.clone()]);
        }
        // A header that was renamed along with it.
        let mut lacking = source::included_names(&solution.text)
            .filter(|name| !solution.path.with_file_name(name).exists());
        let renamed = |name: &str| {
            files
                .iter()
                .map(|path| file_name(path))
                .find(|other| other.ends_with(name) && shared_start(&solution.name, other) > 0)
        };
        if let Some(header) = lacking.find_map(renamed) {
            return Some([solution.name.clone(), header]);
        }
    }
    None
}

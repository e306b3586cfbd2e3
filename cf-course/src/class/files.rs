//! The files that there are for each student: the feedback, its zip for upload, and the code.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::output::Output;
use super::row::Row;
use crate::language::{Language, Message};
use crate::report::Scheme;

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    Stale { folder: &'static str, names: Vec<String> },
    NoPlaceInZip { names: Vec<String> },
}

/// Names that stay in the folder and differ from each other, on any system.
fn file_names(rows: &[Row]) -> Vec<String> {
    let mut taken = HashSet::new();
    let safe = |row: &Row| {
        let short = row.student.name.char_indices().take_while(|&(at, _)| at < 150).map(|(_, c)| c);
        let short: String =
            short.map(|c| if "/\\:*?\"<>|".contains(c) { '_' } else { c }).collect();
        let numbered = (2..u32::MAX).map(|number| format!("{short} ({number})"));
        let mut names = [short.clone()].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    rows.iter().map(safe).collect()
}

/// Writes them, and notes the name of each row's feedback. Where a platform `takes_names`, only those
/// that it expects go into the zip.
pub fn write(
    rows: &mut [Row],
    takes_names: bool,
    scheme: &Scheme,
    language: Language,
    output: &Output,
    tell: &dyn Fn(Message),
) -> io::Result<()> {
    let (mut zip, mut left_out) = (ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
    for (name, row) in file_names(rows).into_iter().zip(rows) {
        let text = row.feedback(scheme, language);
        row.feedback_file = output.write(&format!("feedback/{name}"), "txt", text.as_bytes())?;
        if !row.mark.code.is_empty() {
            output.write(&format!("code/{name}"), "c", row.mark.code.as_bytes())?;
        }
        // The cause of a missing mark is not for the student.
        if row.points.is_none() {
            continue;
        }
        let members = row.student.members.iter();
        let mut entries: Vec<_> =
            members.filter_map(|member| member.feedback_entry.clone()).collect();
        if entries.is_empty() && takes_names {
            left_out.push(row.student.name.clone());
        } else if entries.is_empty() {
            entries.push(format!("{name}.txt"));
        }
        // A teacher who has edited the feedback means the student to read that.
        let text = output.read(&format!("feedback/{name}.txt")).unwrap_or(text.into_bytes());
        for entry in entries {
            zip.start_file(entry, SimpleFileOptions::DEFAULT)?;
            zip.write_all(&text)?;
        }
    }
    output.write("feedback", "zip", &zip.finish()?.into_inner())?;
    if !left_out.is_empty() {
        tell(Message::of(Words::NoPlaceInZip { names: left_out }));
    }
    for folder in ["feedback", "code"] {
        let names = output.not_of_this_run(folder);
        if !names.is_empty() {
            tell(Message::of(Words::Stale { folder, names }));
        }
    }
    Ok(())
}

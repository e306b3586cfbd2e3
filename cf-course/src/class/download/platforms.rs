//! How each learning platform names the files of a download. `docs/platforms.md` has examples.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fmt, fs};

use regex_lite::Regex;

use super::piece::{Member, Piece, Upload, file_name};
use crate::class::table::{Table, cell};
use crate::running::Error;
use crate::running::submission::kinds::{
    is_archive, is_code, is_litter, is_other_archive, words_aside,
};

/// ILIAS puts the submissions of a sheet into a folder with a name such as these.
pub const ILIAS_FOLDERS: [&str; 2] = ["Abgaben", "Submissions"];
const STUD_IP_LIST: &str = "archive_filelist.csv";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Ilias,
    Canvas,
    Blackboard,
    Brightspace,
    StudIp,
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ilias => f.write_str("ILIAS"),
            Self::StudIp => f.write_str("Stud.IP"),
            other => write!(f, "{other:?}"),
        }
    }
}

/// The pieces that each entry of a folder stands for. Entries with other names are absent.
pub type Claims = BTreeMap<PathBuf, Vec<Piece>>;

/// The groups of a pattern in a text. One that took no part is empty.
macro_rules! groups {
    ($pattern:literal, $text:expr) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("it is valid"));
        PATTERN.captures($text).map(|found| {
            std::array::from_fn(|index| {
                found.get(index + 1).map_or("", |group| group.as_str()).to_owned()
            })
        })
    }};
}

pub fn recognise(folder: &Path, entries: &[PathBuf]) -> Result<Option<(Platform, Claims)>, Error> {
    let each = |read: fn(&Path) -> Option<Piece>| -> Claims {
        entries.iter().filter_map(|path| Some((path.clone(), vec![read(path)?]))).collect()
    };
    let all = [
        (Platform::StudIp, stud_ip(folder, entries)?),
        (Platform::Moodle, each(moodle)),
        (Platform::Blackboard, without_assignment(each(blackboard))),
        (Platform::Brightspace, each(brightspace)),
        (Platform::Canvas, without_repeats(if_like_canvas(each(canvas), entries.len()))),
        (Platform::Ilias, ilias(folder, entries)),
    ];
    Ok(all.into_iter().find(|(_, claims)| !claims.is_empty()))
}

fn number(digits: &str) -> u64 {
    digits.replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap_or(0)
}

fn moodle(path: &Path) -> Option<Piece> {
    let whole = file_name(path);
    let [owner, plugin, uploaded] = groups!(r"(?s)^(.*?)(_assignsubmission_[^_]*_?)(.*)$", &whole)?;
    let [name, id] = groups!(r"(?s)^(.*)_(\d+)$", &owner).unwrap_or([owner.clone(), String::new()]);
    let entry = if path.is_dir() {
        format!("{whole}/feedback.txt")
    } else {
        format!("{owner}{plugin}feedback.txt")
    };
    let member = Member { id, name, feedback_entry: Some(entry) };
    Some(Piece { owner, member, upload: Some(Upload::new(path, &uploaded)), ..Piece::default() })
}

fn canvas(path: &Path) -> Option<Piece> {
    let whole = Some(file_name(path)).filter(|_| path.is_file())?;
    let anonymous =
        groups!(r"^(LATE_)?(anon)()_(\w+?)_(?:(\d+)_(.+)|(?:text|link)\.html)$", &whole);
    let [early, name, late, id, file_id, uploaded] = anonymous.or_else(|| {
        groups!(r"^()(.*?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$", &whole)
    })?;
    let (owner, is_file) = (format!("{name}_{id}"), !file_id.is_empty());
    // Canvas hands feedback to the submission of a file, so one that is only text gets none.
    let feedback_entry =
        is_file.then(|| format!("{early}{name}{late}_{id}_{file_id}_feedback.txt"));
    Some(Piece {
        owner,
        member: Member { id, name, feedback_entry },
        upload: is_file.then(|| Upload::new(path, &uploaded)),
        version: (number(&file_id), 0),
        is_late: !(early + &late).is_empty(),
        ..Piece::default()
    })
}

/// Names such as `sheet_3_4711_ann.c` have the same form. But in a download each file has a number
/// of its own, and a class has more than one user.
fn if_like_canvas(claims: Claims, entries: usize) -> Claims {
    let files = || claims.values().flatten().filter(|piece| piece.upload.is_some());
    let numbers: BTreeSet<_> = files().map(|piece| piece.version).collect();
    let users: BTreeSet<_> = claims.values().flatten().map(|piece| &piece.member.id).collect();
    // The files of one submission were uploaded one after the other.
    let spread = numbers.last().zip(numbers.first()).map_or(0, |(last, first)| last.0 - first.0);
    let is_one_upload = claims.len() <= 8 && spread < 100 && users.iter().all(|id| id.len() > 2);
    let is_like = 2 * claims.len() > entries
        && numbers.len() == files().count()
        && (users.len() > 1 || is_one_upload);
    if is_like { claims } else { Claims::new() }
}

/// Canvas calls a second `CF.c` `CF-1.c`. Where both are there, they are two uploads of one file.
fn without_repeats(mut claims: Claims) -> Claims {
    let name = |piece: &Piece| Some((piece.owner.clone(), piece.upload.as_ref()?.name.clone()));
    let all: BTreeSet<_> = claims.values().flatten().filter_map(name).collect();
    for Piece { owner, upload, .. } in claims.values_mut().flatten() {
        if let Some(upload) = upload
            && let Some([stem, ending]) = groups!(r"^(.+)-\d\d?(\.[\w.]+)$", &upload.name)
            && all.contains(&(owner.clone(), format!("{stem}{ending}")))
        {
            upload.name = stem + &ending;
        }
    }
    claims
}

fn blackboard(path: &Path) -> Option<Piece> {
    let [owner, time, uploaded] =
        groups!(r"^(.+_.+)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$", &file_name(path))?;
    let upload = (!uploaded.is_empty()).then(|| Upload::new(path, &uploaded));
    Some(Piece { owner, upload, attempt: (Some(number(&time)), time), ..Piece::default() })
}

/// Takes the assignment's title off the front of each name. Both parts may hold underscores.
fn without_assignment(mut claims: Claims) -> Claims {
    let owners: Vec<_> = claims.values().flatten().map(|piece| piece.owner.clone()).collect();
    let first = owners.first().map_or("", String::as_str);
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let title = starts
        .find(|start| owners.iter().all(|owner| owner.starts_with(start)))
        .unwrap_or_default();
    for piece in claims.values_mut().flatten() {
        piece.owner.drain(..title.len());
    }
    claims
}

fn brightspace(path: &Path) -> Option<Piece> {
    let whole = file_name(path);
    let [id, name, time, uploaded] =
        groups!(r"^(\d+)-\d+ - (.+?) - ([^-]*\d{4}[^-]*?)(?: - (.+))?$", &whole)?;
    let start = &whole[..whole.len() - uploaded.len()];
    let entry = format!("{start}{}feedback.txt", if uploaded.is_empty() { "/" } else { "" });
    Some(Piece {
        owner: format!("{name}_{id}"),
        member: Member { id, name, feedback_entry: Some(entry) },
        upload: Some(Upload::new(path, &uploaded)),
        attempt: (in_order(&time), time),
        ..Piece::default()
    })
}

/// A number that grows with a time such as `Sep 24, 2026 926 PM` or `24 September 2026 2126`.
fn in_order(time: &str) -> Option<u64> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let time = time.to_lowercase();
    let [date, year, clock, half] = groups!(r"^(.*?)(\d{4}),? +([\d:_.]+)\W*([ap]m)?$", &time)?;
    let month = MONTHS.iter().position(|month| date.contains(month))? as u64;
    let minutes = match half.as_str() {
        "" => number(&clock),
        half => number(&clock) % 1200 + if half == "pm" { 1200 } else { 0 },
    };
    Some(((number(&year) * 100 + month) * 100 + number(&date)) * 10_000 + minutes)
}

/// `CF.c` and 2 for a later upload that was renamed `CF (2).c` or `CF[2].c`.
fn without_number(name: &str) -> (String, u64) {
    match groups!(r"^(.+?) ?[(\[](\d+)[)\]]((?:\.\w+)*)$", name) {
        Some([stem, count, ending]) => (stem + &ending, number(&count)),
        None => (name.to_owned(), 0),
    }
}

fn children(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?.into_iter();
    let entries =
        entries.filter(|entry| !is_litter(&entry.file_name()) && !entry.path().is_symlink());
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn ilias_member(folder: &Path) -> Option<Member> {
    let whole = Some(file_name(folder)).filter(|_| folder.is_dir())?;
    let [name, id] = groups!(r"^(.*_.*_.+)_(\d+)$", &whole)?;
    Some(Member { id, name, feedback_entry: Some(format!("feedback/{whole}/feedback.txt")) })
}

/// One member's uploads. `inside` is the folder that they get within a team's submission.
fn ilias_uploads(owner: &str, folder: &Path, inside: &str) -> Vec<Piece> {
    let member = ilias_member(folder).unwrap_or_default();
    let blank = || Piece { owner: owner.to_owned(), member: member.clone(), ..Piece::default() };
    // A folder that cannot be read is passed on whole, and is then reported as this student's.
    let Ok(files) = children(folder) else {
        return vec![Piece { upload: Some(Upload::new(folder, inside)), ..blank() }];
    };
    let is_in_a_known_language = folder
        .ancestors()
        .take(3)
        .any(|above| ILIAS_FOLDERS.iter().any(|name| above.ends_with(name)));
    let piece = |path: PathBuf| {
        let whole = file_name(&path);
        // The words for "late" come first, in the course's language.
        let marked = whole.split_once(" - ").filter(|_| words_aside(&whole) == 0);
        let (words, rest) = marked.unwrap_or(("", &whole));
        let is_late = ["late submission", "versp"]
            .iter()
            .any(|start| words.to_lowercase().starts_with(start));
        // In another language than those two, any words might mean that.
        let may_be_late =
            !is_late && !words.is_empty() && path.is_file() && !is_in_a_known_language;
        let (name, count) = without_number(if is_late || may_be_late { rest } else { &whole });
        let upload = Some(Upload::new(&path, &format!("{inside}{name}")));
        Piece {
            upload,
            version: (is_late.into(), count),
            has_no_order: may_be_late,
            is_late,
            ..blank()
        }
    };
    files.into_iter().map(piece).chain([blank()]).collect()
}

fn ilias(folder: &Path, entries: &[PathBuf]) -> Claims {
    let mut claims = Claims::new();
    let folders: Vec<_> = entries.iter().filter(|entry| entry.is_dir()).collect();
    for &entry in &folders {
        let name = file_name(entry);
        if ilias_member(entry).is_some() {
            claims.insert(entry.clone(), ilias_uploads(&name, entry, ""));
        } else if let Some([_]) = groups!(r"^\D+ (\d+)$", &name) {
            let members = children(entry).unwrap_or_default();
            if !members.is_empty() && members.iter().all(|member| ilias_member(member).is_some()) {
                let names: Vec<_> = members.iter().map(|member| file_name(member)).collect();
                let owner = format!("{name} ({})", names.join(", "));
                let uploads = members
                    .iter()
                    .zip(&names)
                    .flat_map(|(member, name)| ilias_uploads(&owner, member, &format!("{name}/")));
                claims.insert(entry.clone(), uploads.collect());
            }
        }
    }
    let members: BTreeMap<_, _> =
        claims.values().flatten().map(|piece| (&piece.member.name, &piece.member.id)).collect();
    let has_own_numbers = members.values().collect::<BTreeSet<_>>().len() == members.len();
    let is_named_so = ILIAS_FOLDERS.iter().any(|name| folder.ends_with(name));
    if is_named_so || (claims.len() == folders.len() && has_own_numbers) {
        claims
    } else {
        Claims::new()
    }
}

/// Only a list says who uploaded each file: its name, size, first name, last name, downloads, date and path.
fn stud_ip(folder: &Path, entries: &[PathBuf]) -> Result<Claims, Error> {
    let (list, mut claims) = (folder.join(STUD_IP_LIST), Claims::new());
    let table =
        list.is_file().then(|| Table::read(&list, |rows| rows[0].len() >= 7)).transpose()?;
    for row in table.iter().flatten().flat_map(|table| &table.rows[1..]) {
        let relative = Path::new(cell(row, row.len() - 1));
        let is_inside =
            relative.components().all(|part| matches!(part, std::path::Component::Normal(_)));
        let path = folder.join(relative);
        let Some(entry) = entries.iter().find(|entry| is_inside && path.starts_with(entry)) else {
            continue;
        };
        let whole = file_name(&path);
        let [unnumbered] = groups!(r"^\[\d+\]_(.+)$", &whole).unwrap_or([whole]);
        let (name, count) = without_number(&unnumbered);
        let time = groups!(r"^(\d+)\.(\d+)\.(\d{4}) (.*)$", cell(row, 5));
        let time = time.map_or(0, |[day, month, year, clock]| {
            number(&format!("{year}{month:0>2}{day:0>2}{clock:0>5}"))
        });
        let uploader =
            Some(format!("{} {}", cell(row, 2), cell(row, 3))).filter(|name| name != " ");
        let owner = uploader.unwrap_or_else(|| relative.display().to_string());
        let upload = Some(Upload::new(&path, &name));
        claims.entry(entry.clone()).or_default().push(Piece {
            owner,
            upload,
            version: (time, count),
            ..Piece::default()
        });
    }
    for (entry, pieces) in &mut claims {
        let listed: Vec<_> = pieces
            .iter()
            .flat_map(|piece| &piece.upload)
            .map(|upload| upload.path.clone())
            .collect();
        pieces.extend(unlisted(entry, &listed)?);
    }
    if !claims.is_empty() {
        claims.insert(list, Vec::new());
    }
    Ok(claims)
}

/// Late hand-ins that the teacher has put among the listed files.
fn unlisted(path: &Path, listed: &[PathBuf]) -> Result<Vec<Piece>, Error> {
    if path.is_dir() && listed.iter().any(|file| file.starts_with(path)) {
        let inside: Result<Vec<_>, _> =
            children(path)?.iter().map(|child| unlisted(child, listed)).collect();
        return Ok(inside?.into_iter().flatten().collect());
    }
    let (owner, is_work) = (
        file_name(path),
        path.is_dir() || is_code(path) || is_archive(path) || is_other_archive(path),
    );
    let upload = Some(Upload::new(path, if path.is_dir() { "" } else { &owner }));
    let is_new = is_work && !listed.iter().any(|file| file == path);
    Ok(is_new.then(|| Piece { owner, upload, ..Piece::default() }).into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::in_order;

    #[test]
    fn times_are_ordered_across_noon_midnight_and_months() {
        let times = [
            "Sep 9, 2026 1159 PM",
            "Sep 24, 2026 1205 AM",
            "Sep 24, 2026 926 AM",
            "Sep 24, 2026 12_01 PM",
            "24 September 2026 1300",
            "Sep 24, 2026 926 PM",
            "Oct 1, 2026 100 AM",
            "Jan 1, 2027 100 AM",
        ];
        assert!(times.map(|time| in_order(time).unwrap()).is_sorted_by(|a, b| a < b));
        assert_eq!(in_order("24 oktober 2026 926"), None);
    }
}

//! Which submissions have the same code.

use super::row::Row;

/// A course's template has a few right functions, which everybody hands in.
const LEAST_RIGHT_FUNCTIONS: usize = 5;

/// Fills in `same_as`. Each line of `published` has a likeness and the name of that solution.
pub fn find(rows: &mut [Row], published: &str) {
    let telling = |row: &Row| {
        let right = row.mark.statuses.iter().filter(|status| status.is_right()).count();
        row.mark.likeness.clone().filter(|_| right >= LEAST_RIGHT_FUNCTIONS)
    };
    let all: Vec<_> = rows.iter().map(|row| (telling(row), row.student)).collect();
    for (index, (likeness, student)) in all.iter().enumerate() {
        let Some(likeness) = likeness else { continue };
        let others = all.iter().enumerate().filter(|(other, (theirs, them))| {
            let is_teammate = student.team.is_some() && student.team == them.team;
            *other != index && theirs.as_ref() == Some(likeness) && !is_teammate
        });
        let known = published.lines().filter_map(|line| line.strip_prefix(likeness)).map(str::trim);
        rows[index].same_as = others
            .map(|(_, (_, them))| them.name.as_str())
            .chain(known)
            .map(str::to_owned)
            .collect();
    }
}

//! Reasons in sentences. `names` are those of the first and the second player.

use super::answering::{Answering, Cell};
use super::explanation::Explanation;
use super::proof::{Finish, Reason};
use crate::rules::{Outcome, Player, Position, Size};

fn cell(size: Size, (column, row): Cell) -> String {
    format!("column {} row {}", size.label(column), row + 1)
}

/// Such as "a, b and c".
fn listed(mut parts: Vec<String>) -> String {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

/// A player's threats on odd and on even rows, which count from 1 at the bottom. `name` is the player's.
pub fn threats_in_words(position: &Position, player: Player, name: &str) -> String {
    let kinds = [("odd", 0), ("even", 1)].into_iter().filter_map(|(kind, parity)| {
        let threats = position.threats(player).filter(|(_, row)| row % 2 == parity);
        let cells: Vec<_> = threats.map(|one| cell(position.size(), one)).collect();
        let (article, ending) = if cells.len() == 1 { ("an ", "") } else { ("", "s") };
        (!cells.is_empty()).then(|| format!("{article}{kind} threat{ending} in {}", listed(cells)))
    });
    let kinds = kinds.collect::<Vec<_>>().join(", and ");
    format!("{name} has {}.", if kinds.is_empty() { "no threat" } else { &kinds })
}

impl Explanation {
    /// It in a few sentences. `names` are those of the first and the second player.
    pub fn in_words(&self, names: [&str; 2]) -> String {
        let reason = self.reason.in_words(names);
        if self.best_line.is_empty() {
            return reason;
        }
        let labels =
            self.best_line.iter().map(|&column| self.position.size().label(column).to_string());
        let line = labels.collect::<Vec<_>>().join(" ");
        format!(
            "No simple reason holds yet, so this shows one line of best play only. After {line}, {reason}"
        )
    }
}

impl Reason {
    /// It in a few sentences. `names` are those of the first and the second player.
    pub fn in_words(&self, names: [&str; 2]) -> String {
        let [own, other] =
            [self.player, self.player.opponent()].map(|player| names[player as usize]);
        let size = self.position.size();
        let result = if self.outcome() == Outcome::Win { "wins" } else { "holds the draw" };
        // The last move is the player's own.
        let steps = self.moves.iter().rev().zip([true, false].into_iter().cycle()).map(
            |(&column, is_own)| {
                let label = size.label(column);
                if is_own {
                    format!("{own} plays {label}")
                } else {
                    format!("{other} must block {label}")
                }
            },
        );
        let mut steps: Vec<_> = steps.collect();
        steps.reverse();
        let start = match self.moves[..] {
            [] => format!("{own} {result}."),
            [column] => format!("{own} {result} with column {}.", size.label(column)),
            _ => format!("{own} {result} by force: {}.", listed(steps)),
        };
        let has = if self.moves.is_empty() { "has" } else { "then has" };
        let finish = match &self.finish {
            Finish::Line(_) => "That completes a line.".to_owned(),
            &Finish::Threats([lower, upper]) if lower.0 == upper.0 => format!(
                "{own} {has} two threats in column {}, one above the other. If {other} blocks the lower one, {own} takes the upper one.",
                size.label(lower.0)
            ),
            Finish::Threats(cells) => {
                let [first, second] = cells.map(|one| cell(size, one));
                format!(
                    "{own} {has} two threats, in {first} and {second}, and {other} can block only one."
                )
            }
            Finish::Answering(strategy) => {
                let now = if self.moves.is_empty() { "It" } else { "After that, it" };
                format!("{now} {}", answering(strategy, size, [own, other]))
            }
        };
        format!("{start} {finish}")
    }
}

fn answering(
    Answering { claimed, pairs, line }: &Answering,
    size: Size,
    [own, other]: [&str; 2],
) -> String {
    let pair =
        |&[first, second]: &[Cell; 2]| format!("{} with {}", cell(size, first), cell(size, second));
    let rule = format!("is enough to answer each disc of {other} in the same column");
    let rule = if claimed.is_empty() {
        format!("{rule}, or anywhere if that is full.")
    } else {
        format!("{rule}.")
    };
    let exception = match pairs.iter().map(pair).collect::<Vec<_>>().join("; ") {
        none if none.is_empty() => none,
        pairs => format!(
            " The exceptions are cells that go in pairs: {pairs}. If {other} takes one of a pair, {own} takes the other."
        ),
    };
    let result = match (line.first(), line.last()) {
        (Some(&first), Some(&last)) => format!(
            "So {own} gets the cells that complete the line from {} to {}, before {other} has a line.",
            cell(size, first),
            cell(size, last)
        ),
        _ => format!("So {other} never completes a line."),
    };
    format!("{rule}{exception} {result}")
}

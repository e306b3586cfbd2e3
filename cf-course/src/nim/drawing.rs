//! Reading the heap and numbers from what a program prints.
//!
//! The sheet only says that a match is a `|`. Frames and prompts may have bars too, so there are several
//! ways to count. Games between two people, in which the heap is known, show which one a program needs.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

/// Text without the codes for colours and for the cursor.
pub fn plain(text: &str) -> Cow<'_, str> {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b\[[0-9;?]*[A-Za-z]").expect("it is valid"));
    if !text.contains(['\x1b', '\r']) {
        return text.into();
    }
    let line_break = |code: &regex_lite::Captures| if code[0].ends_with('m') { "" } else { "\n" };
    CODE.replace_all(text, line_break).replace("\r\n", "\n").replace('\r', "\n").into()
}

pub fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}

/// Which bars of a line are matches.
#[derive(Clone, Copy, Debug)]
enum Bars {
    All,
    /// The longest row without a gap.
    Adjacent,
    /// The longest row with nothing but spaces in it.
    Spaced,
    /// All but the two sides of a box.
    Framed,
}

/// Which line has the heap.
#[derive(Clone, Debug)]
enum Place {
    /// So many lines with bars follow it, as the bottom of a box or a prompt may.
    Before(usize),
    /// It is the last with these letters before its first bar.
    Labelled(String),
}

/// One way to count.
#[derive(Clone, Debug)]
pub struct Style {
    bars: Bars,
    place: Place,
    /// Whether the heap goes over several lines.
    wraps: bool,
}

fn label(line: &str) -> Option<String> {
    Some(line.split_once('|')?.0.replace(|c: char| !c.is_alphabetic(), ""))
}

impl Bars {
    fn count(self, line: &str) -> Option<usize> {
        let bars = |text: &str| text.matches('|').count();
        match self {
            Self::All => Some(bars(line)),
            Self::Adjacent => line.split(|c| c != '|').map(bars).max(),
            Self::Spaced => line.split(|c| !"| \t".contains(c)).map(bars).max(),
            Self::Framed => Some(bars(line.trim().strip_prefix("| ")?.strip_suffix(" |")?)),
        }
    }
}

impl Style {
    pub const PLAIN: Self = Self { bars: Bars::All, place: Place::Before(0), wraps: false };

    /// All that might fit a program's first heap, the simplest first.
    pub fn all(screen: &str) -> Vec<Self> {
        let labels = screen.lines().rev().filter_map(label).take(8).map(Place::Labelled);
        let places: Vec<_> = (0..4).map(Place::Before).chain(labels).collect();
        let kinds = [Bars::All, Bars::Adjacent, Bars::Spaced, Bars::Framed];
        let with = |wraps| {
            places
                .iter()
                .flat_map(move |place| kinds.map(|bars| Self { bars, place: place.clone(), wraps }))
        };
        with(false).chain(with(true)).collect()
    }

    /// The last heap in a text.
    pub fn read(&self, text: &str) -> Option<i32> {
        let mut lines = text.lines().rev();
        let last = match &self.place {
            Place::Before(later) => lines.by_ref().filter(|line| line.contains('|')).nth(*later),
            Place::Labelled(letters) => lines.find(|line| label(line).as_ref() == Some(letters)),
        }?;
        let more = lines.take_while(|line| self.wraps && line.contains('|'));
        let count: usize =
            self.bars.count(last)? + more.map_while(|line| self.bars.count(line)).sum::<usize>();
        count.try_into().ok().filter(|&count| count > 0)
    }
}

/// Whether the last bars in a text can be nothing but a row of matches.
pub fn ends_with_a_row(text: &str) -> bool {
    let line = text.lines().rfind(|line| line.contains('|')).unwrap_or_default();
    let count = Bars::All.count(line);
    count == Bars::Spaced.count(line) && count > Some(1) && !line.contains("|     |")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_style_reads_each_way_to_draw_twelve_matches() {
        for screen in [
            "| Nim |\n|||||||||||| (12)\nPlayer 1: ",
            "||||| ||||| ||\nTake (1|2|3): ",
            "Rest: |||||||||||| | Player 2: ",
            "o o o o o o o o o o\n| | | | | | | | | |\n| |\n",
            "+--------------+\n| |||||||||||| |\n|______________|\n",
            "\x1b[31m||||||\x1b[0m||||||\r\n",
        ] {
            let readings: Vec<_> =
                Style::all(screen).iter().map(|style| style.read(&plain(screen))).collect();
            assert!(readings.contains(&Some(12)), "{screen}");
        }
    }

    #[test]
    fn no_style_hides_a_match_too_many() {
        let screen = "||||||||||||| (12)\nPlayer 1: ";
        assert!(Style::all(screen).iter().all(|style| style.read(screen) != Some(12)));
        assert!(ends_with_a_row(screen) && !ends_with_a_row("||||\n|____|\n"));
    }
}

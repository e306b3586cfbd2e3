//! From a board's cells, in whatever symbols, to a position.

use cf_core::notation::Setup;
use cf_core::{Player, Size};

use crate::record::{Reading, quoted};
use crate::{Advice, Problem};

const EMPTY: [&str; 19] = [
    "", ".", "_", "-", "0", "·", "⚪", "⚫", "⬜", "⬛", "◻", "◼", "◽", "◾", "▫", "▪", "🔘",
    "🔲", "🔳",
];
/// The symbol that starts a game unless something says otherwise, and those that it is paired with.
const USUAL_FIRST: [(&str, &[&str]); 7] = [
    ("x", &["o"]),
    ("1", &["2", "-1"]),
    ("r", &["y", "b", "g"]),
    ("red", &["yellow", "blue", "black"]),
    ("🔴", &["🟡", "🔵", "🟢", "🟠", "🟣"]),
    ("🟥", &["🟨", "🟦", "🟩"]),
    ("❌", &["⭕"]),
];

/// One spelling for each symbol: `X` and `'x'` are the same, and so are `1`, `+1` and `1.0`.
pub fn symbol(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "'\"\u{fe0f}".contains(c));
    let text = text.strip_prefix("b'").unwrap_or(text).replace('−', "-");
    match text.replace(',', ".").parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && number.abs() < 100.0 && !text.starts_with("00") => {
            (number as i8).to_string()
        }
        _ => text.to_lowercase(),
    }
}

pub fn is_empty(symbol: &str) -> bool {
    EMPTY.contains(&symbol)
}

pub fn is_colour(symbol: &str) -> bool {
    ["red", "yellow", "blue", "black"].contains(&symbol)
}

/// Whether a symbol is a cell in one of the usual alphabets of a board on one line.
pub fn is_usual(symbol: &str) -> bool {
    matches!(symbol, "1" | "2" | "-1" | "x" | "o" | "b") || (is_empty(symbol) && !symbol.is_empty())
}

/// The UCI data set has `b` for blank, and lists its cells in another order than everybody else.
pub fn is_uci(symbols: &[String]) -> bool {
    symbols.iter().all(|symbol| matches!(symbol.as_str(), "b" | "x" | "o"))
}

pub fn wrong_count(count: usize, size: Size) -> Problem {
    let problem = Problem::new(format!("a board has {} cells, but this has {count}", size.cells()));
    if count.abs_diff(size.cells()) > 2 { problem.with(Advice::Size) } else { problem }
}

/// Whether so many values that look like cells are too many for moves in the columns 0, 1 and 2.
/// On the narrowest boards, only a value that is no move can tell.
pub fn are_too_many(symbols: &[String], most: usize, size: Size) -> bool {
    let usual = symbols.iter().filter(|symbol| is_usual(symbol));
    let may_be_moves =
        size.width() <= 3 && usual.clone().all(|symbol| ["1", "2", "b"].contains(&symbol.as_str()));
    usual.count() > most.min(size.cells() - 1) && !may_be_moves
}

/// Who moved first, where the counts do not show it.
#[derive(Clone, Copy)]
pub enum Custom {
    /// The form has its rule.
    Fixed(&'static str),
    Guess,
}

pub struct Cells {
    /// Row by row from the top, each from [`symbol`].
    pub symbols: Vec<String>,
    pub custom: Custom,
    pub size: Size,
}

impl Cells {
    /// From a list that goes column by column, each from the bottom.
    pub fn by_columns(symbols: &[String], custom: Custom, size: Size) -> Self {
        let cell = |index: usize| {
            symbols
                [size.height() * (index % size.width()) + size.height() - 1 - index / size.width()]
            .clone()
        };
        Self { symbols: (0..size.cells()).map(cell).collect(), custom, size }
    }

    /// From a list of all cells, in the order that its alphabet implies.
    pub fn listed(symbols: Vec<String>, size: Size) -> Result<Self, Problem> {
        if symbols.len() != size.cells() {
            Err(wrong_count(symbols.len(), size))
        } else if is_uci(&symbols) {
            Ok(Self::by_columns(&symbols, Custom::Fixed("x"), size))
        } else {
            let is_kaggle = symbols.iter().all(|symbol| matches!(symbol.as_str(), "0" | "1" | "2"));
            Ok(Self {
                symbols,
                custom: if is_kaggle { Custom::Fixed("1") } else { Custom::Guess },
                size,
            })
        }
    }

    /// The symbols of the discs, each with its count, the more frequent first.
    fn discs(&self) -> Result<Vec<(&str, usize)>, Problem> {
        let blank = if is_uci(&self.symbols) { "b" } else { "" };
        let mut discs: Vec<(&str, usize)> = Vec::new();
        for symbol in self.symbols.iter().filter(|&symbol| !is_empty(symbol) && symbol != blank) {
            let is_disc = symbol.chars().count() == 1 || symbol == "-1" || is_colour(symbol);
            match discs.iter_mut().find(|(known, _)| known == symbol) {
                Some((_, count)) => *count += 1,
                None if is_disc && symbol != "?" => discs.push((symbol, 1)),
                None => {
                    return Err(Problem::new(format!(
                        "{} is neither a disc nor an empty cell",
                        quoted(symbol)
                    )));
                }
            }
        }
        let mut empties = self
            .symbols
            .iter()
            .filter(|symbol| is_empty(symbol) && !["", "."].contains(&symbol.as_str()));
        if let Some((one, other)) =
            empties.next().and_then(|one| Some((one, empties.find(|&other| other != one)?)))
        {
            return Err(Problem::new(format!(
                "{} and {} both stand for an empty cell",
                quoted(one),
                quoted(other)
            )));
        }
        discs.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        match discs[..] {
            [(a, _), (b, _), (c, _), ..] => Err(Problem::new(format!(
                "a board has two kinds of discs, but this has {a:?}, {b:?} and {c:?}"
            ))),
            _ => Ok(discs),
        }
    }

    /// The symbol of the player who moved first, and a note if that is a guess.
    fn first<'a>(
        &self,
        discs: &[(&'a str, usize)],
        chosen: Option<&'a str>,
    ) -> Result<(&'a str, Option<Problem>), Problem> {
        let has = |wanted: &str| discs.iter().any(|&(symbol, _)| symbol == wanted);
        match (discs, chosen, self.custom) {
            ([_, _], Some(chosen), _) if !has(chosen) => Err(Problem::new(format!(
                "{} is said to have moved first, but is no disc of this board",
                quoted(chosen)
            ))),
            (_, Some(chosen), _) => Ok((chosen, None)),
            ([], ..) => Ok(("", None)),
            ([(more, _)], ..) => Ok((more, None)),
            ([(more, many), (_, few)], ..) if many > few => Ok((more, None)),
            (.., Custom::Fixed(first)) if has(first) && (first != "o" || has("x")) => {
                Ok((first, None))
            }
            _ => match USUAL_FIRST
                .iter()
                .find(|(first, others)| has(first) && others.iter().any(|other| has(other)))
            {
                Some((first, _)) => {
                    let note = format!(
                        "where both have as many discs, {} is taken to have moved first",
                        first.to_uppercase()
                    );
                    Ok((first, Some(Problem::new(note).with(Advice::First))))
                }
                None => Err(Problem::new(format!(
                    "{:?} and {:?} have as many discs, so who moved first is open",
                    discs[0].0, discs[1].0
                ))
                .with(Advice::First)),
            },
        }
    }

    /// `chosen` is the symbol that the user says moved first.
    pub fn position(&self, chosen: Option<&str>) -> Reading<Setup> {
        let discs = self.discs()?;
        let (first, note) = self.first(&discs, chosen)?;
        let disc = |symbol: &String| {
            discs.iter().any(|(disc, _)| disc == symbol).then_some(if symbol == first {
                Player::One
            } else {
                Player::Two
            })
        };
        let size = self.size;
        let error = match Setup::from_cells(size, |column, row| {
            disc(&self.symbols[size.width() * (size.height() - 1 - row) + column.index()])
        }) {
            Ok(setup) => return Ok((setup, note)),
            Err(error) => Problem::new(error.to_string()),
        };
        let is_filled = |row: &[String]| row.iter().any(|symbol| disc(symbol).is_some());
        if is_filled(&self.symbols[..size.width()])
            && !is_filled(&self.symbols[size.cells() - size.width()..])
        {
            return Err(Problem::new(format!("{error}; the top row must come first")));
        }
        let other = discs.iter().map(|&(symbol, _)| symbol).find(|&symbol| symbol != first);
        Err(if chosen.is_none() && other.is_some_and(|other| self.position(Some(other)).is_ok()) {
            error.with(Advice::First)
        } else {
            error
        })
    }
}

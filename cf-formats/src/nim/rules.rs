//! The rules that a row or a record states.

use nim_core::{Amounts, Ending, Rules, Splitting, Variant};

use super::numbers::{heaps, number};
use crate::fault::{Fault, quoted};
use crate::literal;
use crate::names::{Name, is_in};

/// The first four are the flags of the same names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Statement {
    Max,
    Moves,
    Octal,
    Misere,
    /// The name of a game, or an ending.
    Rules,
    /// The same, but it may also be a game's id.
    Game,
}

const MAX: &str = "max maximum maximal máximo limit maxtake takemax takelimit maxmove maxremove \
    maxstones maxmatches maxzug";
const NAMES: [(Statement, &str); 6] = [
    (Statement::Max, MAX),
    (Statement::Moves, "moves allowed allowedmoves moveset amounts subtractionset züge zuege"),
    (Statement::Octal, "octal octalcode"),
    (Statement::Misere, "misere misère ismisere misereplay"),
    (Statement::Rules, "rule rules variant variante mode modus ending play regel regeln regras"),
    (Statement::Game, "game spiel jogo"),
];

/// Whether a name has a word that rules are described with.
pub fn may_be_stated_by(name: &Name) -> bool {
    let words = "max maximum min minimum limit take k misere misère octal allowed rule rules regel";
    let is_ending = name.has("loses normal") || (name.has("last") && name.has("wins"));
    is_ending || (name.has(words) && !name.has("best winning optimal"))
}

impl Statement {
    pub fn of(name: &Name) -> Option<Self> {
        NAMES.iter().find(|(_, list)| name.is(list)).map(|&(statement, _)| statement)
    }

    /// What a cell states, or else what it should have been.
    fn read(self, text: &str) -> Result<(Option<Variant>, Option<Ending>), &'static str> {
        let taking = |amounts: Option<Amounts>| amounts.map(|amounts| (Some(amounts.into()), None));
        let ending = |is_misere| Ok((None, Some(Ending::misere_if(is_misere))));
        let is_game = Splitting::NAMES.contains(&text) || (text.starts_with("0.") && text != "0.0");
        match self {
            Self::Max if text == "any" => Ok((Some(Amounts::ANY.into()), None)),
            Self::Max => taking(number(text).ok().and_then(|max| Amounts::up_to(max).ok()))
                .ok_or("1 or more, or any"),
            Self::Moves => taking(heaps(text).ok().and_then(|all| Amounts::set(&all).ok()))
                .ok_or("a list such as 1,3,4"),
            _ if is_in(text, "misere misère normal") => ending(text != "normal"),
            Self::Misere if is_in(text, "1 1.0 true yes y ja wahr sim oui sí") => ending(true),
            Self::Misere if is_in(text, "0 0.0 false no n nein falsch não non") => ending(false),
            Self::Misere => Err("true or false"),
            Self::Game if !is_game => Ok((None, None)),
            _ => match text.parse::<Splitting>() {
                Ok(game) => Ok((Some(game.into()), None)),
                Err(_) => Err("normal, misere, an octal code or a game's name"),
            },
        }
    }
}

/// The `usual` rules, changed by what the cells state. An empty cell states nothing.
pub fn stated<'a>(
    usual: &Rules,
    cells: impl Iterator<Item = (Statement, &'a Name, &'a str)>,
) -> Result<Rules, Fault> {
    let (mut variants, mut ending) = (Vec::new(), None);
    for (statement, name, cell) in cells {
        let text = literal::text(cell);
        if !literal::is_null(&text) {
            let unclear = |why| Fault::Statement(quoted(&name.text), quoted(&text), why);
            let (variant, own_ending) = statement.read(&text.to_lowercase()).map_err(unclear)?;
            variants.extend(variant);
            ending = ending.or(own_ending);
        }
    }
    Ok(usual.clone().with_settings(variants, ending)?)
}

//! What a row or a record states beside its position: the size of the board, and whose turn it is.

use cf_core::Size;
use cf_core::notation::Numbering::{FromOne, FromZero};
use cf_core::notation::steps::{Settings, Symbol};

use crate::fault::{Fault, quoted};
use crate::literal;
use crate::names::{Name, is_in};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Statement {
    Size,
    Width,
    Height,
    Connect,
    ZeroBased,
    First,
    Turn,
    /// A name such as `player`, which may also be a person's name or a count.
    MaybeTurn,
    /// The columns that an agent may play. An agent that waits for its turn has none.
    ActionMask,
}

const TURN: &str = "mark tomove toplay mover currentplayer nextplayer activeplayer playertomove \
    sidetomove nexttomove whoseturn amzug spieleramzug aktuellerspieler jogadoratual";
const MAYBE_TURN: &str = "player turn currentturn playerturn side next color colour farbe spieler \
    jogador vez joueur trait jugador turno giocatore";
const NAMES: [(Statement, &str); 9] = [
    (Statement::ActionMask, "actionmask"),
    (Statement::ZeroBased, "zerobased zeroindexed"),
    (Statement::Size, "size dimensions dims größe groesse brettgröße tamanho taille tamaño"),
    (Statement::Width, "columns cols width spalten breite colunas largura colonnes columnas"),
    (Statement::Height, "rows height zeilen höhe hoehe linhas altura lignes filas"),
    (Statement::Connect, "connect connectn inarow inrow xinrow winlength linelength towin"),
    (Statement::First, "first firstplayer startingplayer starter startspieler"),
    (Statement::Turn, TURN),
    (Statement::MaybeTurn, MAYBE_TURN),
];
const A_SIZE: &str = "columns and rows such as 8x7, within the limits of a board";

impl Statement {
    pub fn of(name: &Name) -> Option<Self> {
        let is_prefix = |word: &&String| is_in(word, "board grid num number of n");
        let rest: String = name.words.iter().skip_while(is_prefix).map(String::as_str).collect();
        NAMES.iter().find(|(_, list)| is_in(&rest, list)).map(|&(statement, _)| statement)
    }
}

/// The settings for a row with these cells. An empty cell states nothing.
pub fn apply<'a>(
    cells: impl Iterator<Item = (Statement, &'a Name, &'a str)>,
    mut settings: Settings,
) -> Result<Settings, Fault> {
    let (usual, mut sides, mut last_side) = (settings.size, [None; 2], None);
    let mut connect = usual.connect();
    for (statement, name, cell) in cells {
        let (text, symbol) = (literal::text(cell), Symbol::of(cell));
        let unclear = |wanted| Fault::Statement(quoted(&name.text), quoted(&text), wanted);
        let number = symbol.as_str().parse::<usize>().ok();
        // Only with another symbol for the empty cells can 0 be a player.
        let is_disc = symbol.may_be_disc() || (number == Some(0) && settings.empty.is_some());
        match statement {
            // In `solve`'s own output, `columns` is a list of scores.
            _ if literal::is_null(&text)
                || (statement == Statement::Width && literal::is_list(&text)) => {}
            Statement::Size => {
                let size: Size = text.parse().map_err(|_| unclear(A_SIZE))?;
                (sides, last_side) =
                    ([Some(size.width()), Some(size.height())], Some(unclear(A_SIZE)));
            }
            Statement::Width | Statement::Height => {
                sides[usize::from(statement == Statement::Height)] =
                    Some(number.ok_or_else(|| unclear("a whole number"))?);
                last_side = Some(unclear("one of a board's two sides, which are stated together"));
            }
            Statement::Connect => {
                connect = number
                    .filter(|&n| usual.with_connect(n).is_ok())
                    .ok_or_else(|| unclear("3 to 8"))?;
            }
            Statement::ZeroBased => {
                let stated = number.and_then(|is_zero| [FromOne, FromZero].get(is_zero).copied());
                settings.numbering.get_or_insert(stated.ok_or_else(|| unclear("true or false"))?);
            }
            Statement::First if is_disc => settings.first = settings.first.or(Some(symbol)),
            Statement::Turn => settings.turn = Some(symbol),
            Statement::MaybeTurn if is_disc => settings.turn = settings.turn.or(Some(symbol)),
            Statement::ActionMask => {
                let mut marks = literal::items(&text).map(Symbol::of).peekable();
                settings.is_waiting =
                    marks.peek().is_some() && marks.all(|mark| mark.as_str() == "0");
            }
            Statement::First | Statement::MaybeTurn => {}
        }
    }
    let [width, height] = [sides[0].unwrap_or(usual.width()), sides[1].unwrap_or(usual.height())];
    settings.is_size_stated |= !sides.contains(&None);
    // One side alone may mean something else, such as the height of a column.
    let is_clear = !sides.contains(&None) || [width, height] == [usual.width(), usual.height()];
    let size = Size::new(width, height, connect).ok().filter(|_| is_clear);
    Ok(Settings { size: size.ok_or_else(|| last_side.unwrap_or(Fault::Missing))?, ..settings })
}

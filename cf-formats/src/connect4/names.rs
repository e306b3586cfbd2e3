//! Which columns are named as holding a position.

use cf_core::Size;
use cf_core::notation::Layout::{self, ColumnsDown, ColumnsUp, RowsDown};

use crate::names::{self, Name, is_in};

const POSITION: &str = "moves position positions pos board sequence seq history grid cells observation obs actions \
    stellung züge zuege zugfolge brett spielfeld spielbrett jogadas posição posicao tabuleiro coups plateau jugadas \
    movimientos posición tablero mosse posizione zetten ruchy ходы позиция";
/// These may stand beside such a word, as in `board_state`. Any other makes it something else, as in `legal_moves`.
const HARMLESS: &str = "move action column game state string str list played current final end start initial opening \
    full text data array flat notation the of";
/// These are the position only where nothing above is.
pub const LESS_SURE: &str = "opening eröffnung state gamestate url link";
/// The name of one move, which a number may follow.
const A_MOVE: &str = "move moves m z zug ply turn jogada coup jugada mossa action";
const ONE_MOVE: &str =
    "move zug column col spalte action jogada coluna coup colonne jugada columna mossa";
const A_GAME: &str = "game match episode round spiel partie runde jogo partida";
const IN_A_GAME: &str = "ply turn step player who spieler jogador joueur jugador zugnummer";

/// The columns that together hold a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// One column has the whole position, in any notation.
    Whole(usize),
    /// A column for each move.
    Moves(Vec<usize>),
    /// A column for each cell, in the order of a board on one line.
    Cells(Vec<usize>),
    /// Cells that are named by their column and row, sorted into so many lists in one of these layouts.
    Grid(Vec<usize>, usize, &'static [Layout]),
}

impl Source {
    pub fn columns(&self) -> &[usize] {
        match self {
            Self::Whole(column) => std::slice::from_ref(column),
            Self::Moves(columns) | Self::Cells(columns) | Self::Grid(columns, ..) => columns,
        }
    }
}

fn is_position(name: &Name) -> bool {
    let is_plain = name.words.iter().all(|word| is_in(word, POSITION) || is_in(word, HARMLESS));
    (is_plain && name.has(POSITION)) || name.is("movelist movestring movesequence movehistory")
}

/// Whether the name is that of a single move, such as `move` or `move_col`.
pub fn is_one_move(name: &Name) -> bool {
    let is_part = |word: &String| is_in(word, ONE_MOVE) || is_in(word, "played chosen");
    name.has(ONE_MOVE) && name.words.iter().all(is_part)
}

/// Whether the header places each row in a game, and at a turn of that.
pub fn is_log(names: &[Name]) -> bool {
    let is_turn = |name: &Name| name.has(IN_A_GAME) || name.has(ONE_MOVE) && name.is_beside();
    names.iter().any(|name| name.has(A_GAME)) && names.iter().any(is_turn)
}

/// Columns such as `a1` to `g6`. Their letters are the board's columns, unless there is one for each row.
fn squares(runs: &[(String, Vec<usize>)], size: Size) -> Option<Source> {
    let run = |letter: u8| runs.iter().find(|run| run.0.as_bytes() == [letter]).map(|run| &run.1);
    let length = run(b'a')?.len();
    let lists = (b'a'..=b'z').map_while(|letter| run(letter).filter(|run| run.len() == length));
    let (count, columns) = (lists.clone().count(), lists.flatten().copied().collect::<Vec<_>>());
    let is_by_rows = count != size.width() && (count, length) == (size.height(), size.width());
    let layouts = if is_by_rows { &[RowsDown] } else { &[ColumnsUp] };
    (count > 1 && is_enough(columns.len(), size)).then_some(Source::Grid(columns, count, layouts))
}

fn is_enough(cells: usize, size: Size) -> bool {
    cells > 2 * size.width().max(size.height()) || cells == size.cells()
}

/// Columns such as `move1`, `c0` or `r0c0`.
fn run(names: &[Name], stem: &str, columns: &[usize], size: Size) -> Option<Source> {
    let (first, mut columns) = (&names[columns[0]], columns.to_vec());
    if is_in(stem, A_MOVE) && columns.len() > 1 {
        return Some(Source::Moves(columns));
    }
    let numbers: Vec<_> = columns.iter().map(|&at| names[at].numbers()).collect();
    let is_distinct = numbers.windows(2).all(|pair| pair[0] != pair[1]) && numbers[0][0] <= 1;
    if !is_enough(columns.len(), size) || !is_distinct || first.has("score value eval unnamed") {
        return None;
    } else if numbers[0].len() != 2 {
        // One value after the cells is a label.
        columns.truncate(columns.len() - usize::from(columns.len() == size.cells() + 1));
        return Some(Source::Cells(columns));
    }
    let lists = numbers.chunk_by(|a, b| a[0] == b[0]).count();
    let is_column = lists != size.height() || is_in(&first.words[0], "c col column x s spalte");
    let is_by_columns = lists == size.width() && is_column;
    let layouts: &[_] = if is_by_columns { &[ColumnsDown, ColumnsUp] } else { &[RowsDown] };
    columns.len().is_multiple_of(lists).then_some(Source::Grid(columns, lists, layouts))
}

/// Every source that the names point to.
pub fn sources(names: &[Name], size: Size) -> Vec<Source> {
    let runs = names::runs(names);
    let squares = squares(&runs, size);
    let others = runs.iter().filter_map(|(stem, columns)| run(names, stem, columns, size));
    let others: Vec<_> = squares.map_or_else(|| others.collect(), |squares| vec![squares]);
    names::find(names, is_position).into_iter().map(Source::Whole).chain(others).collect()
}

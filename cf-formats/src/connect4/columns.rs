//! Which columns of a table hold the position.

use std::collections::HashSet;

use cf_core::Size;
use cf_core::notation::Setup;

use super::ConnectFour;
use super::cells::{self, Cells, Custom};
use crate::record::{Planned, Reading};
use crate::table::{self, names};
use crate::{Advice, Problem};

const POSITION: &str = "moves position positions pos board sequence seq movelist movesequence grid observation stellung \
    züge zuege zugfolge brett spielfeld jogadas posição posicao tabuleiro coups plateau jugadas movimientos posición \
    tablero mosse posizione zetten ruchy ходы позиция";
/// These are the position only where nothing above is.
const LESS_SURE: &str = "move zug opening line state url link eröffnung";
const ONE_MOVE: [&str; 8] = ["m", "move", "moves", "ply", "zug", "z", "turn", "jogada"];
const A_MOVE: &str = "move zug column col spalte action jogada";
const IN_A_GAME: &str = "game match episode round spiel partie runde jogo partida ply turn step zugnummer player \
    spieler jogador";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// One column has the whole position, in any notation.
    Whole(usize),
    /// A column for each move.
    Moves(Vec<usize>),
    /// A column for each cell, in the order of a board on one line.
    Listed(Vec<usize>),
    /// Columns that are named after their cells, in the order a1 to a6, b1 to g6.
    Squares(Vec<usize>),
}

impl Plan {
    fn columns(&self) -> &[usize] {
        match self {
            Self::Whole(column) => std::slice::from_ref(column),
            Self::Moves(columns) | Self::Listed(columns) | Self::Squares(columns) => columns,
        }
    }
}

fn squares(names: &[String], columns: &[usize], size: Size) -> Option<Plan> {
    let named = |index: usize| {
        let square = [
            char::from(b'a' + (index / size.height()) as u8).to_string(),
            (index % size.height() + 1).to_string(),
        ];
        columns.iter().copied().find(|&at| names::words(&names[at]) == square)
    };
    let count = columns
        .iter()
        .filter(|&&at| names::stem(&names[at]).is_some_and(|stem| stem.len() == 1))
        .count();
    (0..size.cells())
        .map(named)
        .collect::<Option<_>>()
        .filter(|_| count == size.cells())
        .map(Plan::Squares)
}

/// A run of numbered columns. With two numbers each, the one that counts the rows comes first.
fn run(names: &[String], size: Size) -> Option<Plan> {
    let numbered: Vec<_> = (0..names.len())
        .filter(|&at| !names::has_word(&names[at], "score scores value eval label unnamed"))
        .collect();
    let mut run = names::longest_run(names, &numbered);
    let stem = names::stem(&names[*run.first()?])?;
    if ONE_MOVE.contains(&stem.as_str()) {
        return Some(Plan::Moves(run));
    }
    let numbers = |at: usize| names::numbers(&names[at]);
    if run.len() == size.cells()
        && size.width() > 1
        && numbers(run[0]).len() == 2
        && numbers(run[0])[0] != numbers(run[size.height()])[0]
    {
        run.sort_by_key(|&at| (numbers(at).get(1).copied(), numbers(at)));
    }
    // One value after the cells is a label.
    run.truncate(if run.len() == size.cells() + 1 { size.cells() } else { run.len() });
    (run.len() > (2 * size.width()).min(size.cells() - 1)).then_some(Plan::Listed(run))
}

/// What the names alone allow: the sure candidates, and then the less sure.
fn candidates(names: &[String], size: Size) -> [Vec<Plan>; 2] {
    let open = names::open_columns(names);
    let distinct: HashSet<_> = open.iter().map(|&at| &names[at]).collect();
    let many = squares(names, &open, size).or_else(|| run(names, size)).or_else(|| {
        (open.len() == size.cells() && distinct.len() == size.cells())
            .then(|| Plan::Listed(open.clone()))
    });
    let is_alone = |at: &usize| !many.as_ref().is_some_and(|many| many.columns().contains(at));
    let named = |list| {
        open.iter()
            .copied()
            .filter(is_alone)
            .filter(|&at| !names::has_word(&names[at], "width height size"))
            .filter(move |&at| names::has_word(&names[at], list))
            .map(Plan::Whole)
    };
    [named(POSITION).chain(many.clone()).collect(), named(LESS_SURE).collect()]
}

fn names_one_move(name: &str) -> bool {
    names::words(name).len() == 1 && names::has_word(name, A_MOVE)
}

/// Whether a column is one move, and another says which game it is in, or where in that.
fn has_a_row_for_each_move(names: &[String], size: Size) -> bool {
    let places_it = |name: &String| {
        names::has_word(name, IN_A_GAME)
            || names::has_word(name, A_MOVE) && names::has_word(name, "number num no nr index id")
    };
    names.iter().any(|name| names_one_move(name))
        && names.iter().any(places_it)
        && candidates(names, size)[0].is_empty()
}

pub fn is_header(names: &[String], size: Size) -> bool {
    let is_index = |(index, name): (usize, &String)| name.parse() == Ok(index);
    let is_name = |name: &String| {
        name.is_empty()
            || name.starts_with(|c: char| c.is_alphabetic() || "#_".contains(c))
                && !name.contains("://")
                && !name.contains(": ")
            || name.starts_with("Unnamed")
    };
    let numbered = names
        .iter()
        .skip_while(|name| is_name(name))
        .enumerate()
        .take_while(|&pair| is_index(pair))
        .count();
    // That is how pandas heads a series without a name.
    if names == ["", "0"] {
        return true;
    }
    // `Moves: 4453` is a position with its label.
    (numbered >= size.cells() || names.iter().all(is_name))
        && !names[0].ends_with(':')
        && candidates(names, size).iter().any(|tier| !tier.is_empty())
}

impl ConnectFour<'_> {
    pub(super) fn choose(
        &self,
        names: &[String],
        row: &[String],
        chosen: &[usize],
        must: bool,
    ) -> Planned<Plan> {
        let size = self.size;
        let is_cell =
            |&at: &usize| row.get(at).is_some_and(|cell| cells::is_usual(&cells::symbol(cell)));
        let read = |plan: &Plan| {
            self.in_row(plan, row, names.len()).ok().map(|(setup, _)| *setup.position())
        };
        // Unless its name says so, a small number is more likely an id or a score than a game.
        let is_telling = |&at: &usize| {
            row.get(at).is_some_and(|cell| {
                !cell.trim().parse::<f64>().is_ok_and(|number| number.abs() < 22.0)
            })
        };
        let may_hold =
            |&at: &usize| !names::is_beside(&names[at]) || names::has_word(&names[at], LESS_SURE);
        let telling = (0..names.len()).filter(may_hold).filter(is_telling).map(Plan::Whole);
        let telling: Vec<_> = telling.filter(|plan| read(plan).is_some()).collect();
        if telling.is_empty() && chosen.is_empty() && has_a_row_for_each_move(names, size) {
            return Err(
                Problem::new("each row here is one move, not a position").with(Advice::WholeGames)
            );
        }
        let doubt = |plan: &Plan| {
            matches!(plan, Plan::Whole(at) if names_one_move(&names[*at]) && !is_telling(at)).then(
                || Problem::new("each row is read as a game of its own, not as the next move"),
            )
        };
        match chosen {
            [] => {}
            [only] => return Ok(Some((Plan::Whole(*only), doubt(&Plan::Whole(*only))))),
            _ if chosen.len() > (3 * size.height()).min(size.cells() - 1)
                && chosen.iter().all(is_cell) =>
            {
                return Ok(Some((
                    squares(names, chosen, size).unwrap_or_else(|| Plan::Listed(chosen.to_vec())),
                    None,
                )));
            }
            _ => return Ok(Some((Plan::Moves(chosen.to_vec()), None))),
        }
        let list = |plans: &[Plan]| {
            plans
                .iter()
                .map(|plan| names::list(names, plan.columns()))
                .collect::<Vec<_>>()
                .join(" or ")
        };
        let named = candidates(names, size).into_iter().find(|tier| !tier.is_empty());
        let open = names::open_columns(names);
        let mut plans = named.clone().unwrap_or_else(|| telling.clone());
        // A small number under `moves` may be their count, or the next one.
        if matches!(plans[..], [Plan::Whole(at)] if !is_telling(&at)) {
            plans.extend(telling);
        }
        if plans.iter().any(|plan| read(plan).is_some()) {
            plans.retain(|plan| read(plan).is_some());
        }
        match &plans[..] {
            [] if open.len() == 1 && row.get(open[0]).is_some_and(|cell| cell.trim().len() > 1) => {
                Ok(Some((Plan::Whole(open[0]), None)))
            }
            [] if !must
                && row
                    .iter()
                    .all(|cell| cell.trim().is_empty() || cell.contains(char::is_alphabetic)) =>
            {
                Ok(None)
            }
            [] => {
                let all: Vec<_> = (0..names.len()).collect();
                Err(Problem::new(format!(
                    "the header does not say which of the columns {} hold the position",
                    names::list(names, &all)
                )))
            }
            [first, others @ ..]
                if others
                    .iter()
                    .all(|other| read(other).is_some() && read(other) == read(first)) =>
            {
                let note = (named.is_none() || !others.is_empty()).then(|| {
                    Problem::new(format!("the position is read from {}", list(&plans[..1])))
                });
                Ok(Some((first.clone(), note.or_else(|| doubt(first)))))
            }
            _ => Err(Problem::new(format!("the position could be in {}", list(&plans)))),
        }
    }

    /// A row that has lost or gained cells is still clear if only its moves can have done so.
    fn in_uneven_row(&self, at: usize, cells: &[String], width: usize) -> Reading<Setup> {
        let wrong = table::wrong_width(cells.len(), width);
        let moves = cells.get(at..=at + cells.len().saturating_sub(width)).unwrap_or_default();
        let is_split = cells.len() > width && moves.iter().all(|cell| cell.trim().len() == 1);
        let how = match moves {
            [_] if at == 0 && moves[0].trim().len() > 1 => "its first cell is read as the position",
            [_, _, ..] if is_split => "its moves are read as a list without quotes",
            _ => return Err(wrong),
        };
        let (setup, _) = self.one(&moves.join(" ")).map_err(|_| wrong)?;
        Ok((setup, Some(Problem::new(format!("where a row's length is not the header's, {how}")))))
    }

    pub(super) fn in_row(&self, plan: &Plan, cells: &[String], width: usize) -> Reading<Setup> {
        match plan {
            Plan::Whole(at) if cells.len() != width => {
                return self.in_uneven_row(*at, cells, width);
            }
            Plan::Moves(columns) if cells.len() < width && columns.len() == width => {
                let note = Problem::new(
                    "a row with fewer cells than the header is read as a shorter game",
                );
                return self.moves(&cells.join(" ")).map(|(setup, _)| (setup, Some(note)));
            }
            _ if cells.len() != width => return Err(table::wrong_width(cells.len(), width)),
            _ => {}
        }
        let own = plan
            .columns()
            .iter()
            .map(|&at| table::without_comment(&cells[at]).map(|_| cells[at].as_str()));
        let own = own.collect::<Result<Vec<_>, _>>()?;
        let symbols = || own.iter().map(|cell| cells::symbol(cell)).collect::<Vec<_>>();
        let board = match plan {
            _ if own.iter().all(|cell| {
                cell.trim().len() < 6
                    && cell.trim() != "[]"
                    && !cell.contains(char::is_alphanumeric)
                    && own.len() == 1
                    || table::is_filler(cell)
            }) =>
            {
                return Err(Problem::new("the position is missing"));
            }
            Plan::Whole(_) => return self.one(own[0]),
            Plan::Moves(_) => {
                let moves = symbols();
                let played =
                    moves.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
                return match moves[..played].iter().position(|cell| {
                    cell.is_empty()
                        || cell
                            .parse::<i8>()
                            .is_ok_and(|number| !(0..=Size::MAX_WIDTH as i8).contains(&number))
                }) {
                    Some(index) => {
                        Err(Problem::new(format!("move {} is empty or no column", index + 1)))
                    }
                    None => self.moves(&moves.join(" ")),
                };
            }
            Plan::Squares(_) if own.len() != self.size.cells() => {
                return Err(cells::wrong_count(own.len(), self.size));
            }
            Plan::Listed(_) => Cells::listed(symbols(), self.size)?,
            Plan::Squares(_) => Cells::by_columns(
                &symbols(),
                if cells::is_uci(&symbols()) { Custom::Fixed("x") } else { Custom::Guess },
                self.size,
            ),
        };
        if board.symbols.contains(&String::new())
            && board.symbols.iter().any(|symbol| {
                cells::is_usual(symbol) && !matches!(symbol.as_str(), "x" | "o" | "1" | "2" | "-1")
            })
        {
            return Err(Problem::new("a cell of the board has no value"));
        }
        self.board(Ok(board))
    }
}

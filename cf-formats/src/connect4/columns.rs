//! How the rows of a table, or the fields of a record, are read.

use cf_core::notation::steps::{Cells, Numbers, Settings, Symbol, Written};
use cf_core::notation::{Layout, Numbering, Setup, parse_moves};

use super::names::{self as known, Source};
use super::one::ConnectFour;
use super::statements::{self, Statement};
use super::{arrays, episode};
use crate::dialect::Heading;
use crate::fault::Fault;
use crate::literal;
use crate::names::{self, Name};

pub struct Plan {
    names: Vec<Name>,
    /// If there are several, they must agree in every row.
    sources: Vec<Source>,
    statements: Vec<(Statement, usize)>,
}

/// Several chosen columns are cells if there are as many as the board has, and otherwise moves.
fn chosen_source(Heading { names, chosen, sample }: &Heading, settings: &Settings) -> Source {
    let are_cells = |row: &Vec<&str>| {
        let cells = chosen.iter().filter_map(|&at| row.get(at).copied().map(Symbol::of));
        Symbol::are_cells(&cells.collect::<Vec<_>>(), settings.empty)
    };
    let is_chosen = |source: &Source| source.columns().iter().all(|at| chosen.contains(at));
    let is_board = chosen.len() == settings.size.cells() && sample.iter().any(are_cells);
    match known::sources(names, settings.size).into_iter().find(is_chosen) {
        _ if chosen.len() == 1 => Source::Whole(chosen[0]),
        Some(grid @ Source::Grid(..)) => grid,
        _ if is_board => Source::Cells(chosen.to_vec()),
        _ => Source::Moves(chosen.to_vec()),
    }
}

/// The sources that the names point to, unless the first rows show that they mean something else.
fn named_sources(heading: &Heading, settings: &Settings) -> Result<Vec<Source>, Fault> {
    let Heading { names, sample, .. } = *heading;
    let cells = |at: usize| sample.iter().map(move |row| literal::text(row.get(at).unwrap_or(&"")));
    let column = |list: &str| names.iter().position(|name| name.is(list));
    let steps = column("steps").filter(|&at| cells(at).any(|cell| episode::is_steps(&cell)));
    // A review has its game under `game`, and its verdicts under `moves`.
    if let Some(at) = steps.or_else(|| column("totalaccuracy").and(column("game"))) {
        return Ok(vec![Source::Whole(at)]);
    }
    let mut sources = known::sources(names, settings.size);
    if sources.is_empty() {
        sources.extend(column(known::LESS_SURE).map(Source::Whole));
    }
    let are_single = |at| cells(at).all(|cell| cell.len() <= 1 + settings.size.width() / 10);
    let is_log = |at| sample.len() > 1 && are_single(at) && known::is_log(names);
    let has_one_move = || names::find(names, known::is_one_move).into_iter().any(are_single);
    // `moves` may be the length of the game in another column.
    let length = |at| parse_moves(&cells(at).next()?, settings.size).map(|game| game.moves().len());
    let counted = |at| {
        let count = cells(at).next()?.parse().ok().filter(|count| (3..128).contains(count))?;
        (0..names.len()).find(|&other| length(other) == Some(count))
    };
    match sources[..] {
        [] if has_one_move() => Err(Fault::RowForEachMove),
        [] => Err(names::no_column(names)),
        [Source::Whole(at)] if is_log(at) => Err(Fault::RowForEachMove),
        [Source::Whole(at)] => match counted(at) {
            Some(other) => Err(Fault::SeveralColumns(names::listed(names, [other, at]))),
            None => Ok(sources),
        },
        _ => Ok(sources),
    }
}

impl Plan {
    pub fn new(heading: &Heading, usual: &Settings) -> Result<Self, Fault> {
        let Heading { names, chosen, sample } = *heading;
        let statements = heading.statements(Statement::of);
        let mut plan = Self { names: names.to_vec(), sources: Vec::new(), statements };
        // The number of cells, which the names are held against, may be stated in the rows.
        let settings =
            &sample.iter().find_map(|row| plan.stated(row, usual).ok()).unwrap_or(*usual);
        plan.sources = match chosen {
            [] => named_sources(heading, settings)?,
            _ => vec![chosen_source(heading, settings)],
        };
        Ok(plan)
    }

    fn stated(&self, cells: &[&str], usual: &Settings) -> Result<Settings, Fault> {
        let cell =
            |&(what, at): &(Statement, usize)| Some((what, &self.names[at], *cells.get(at)?));
        statements::apply(self.statements.iter().filter_map(cell), *usual)
    }

    pub fn row(&self, cells: &[&str], reader: &ConnectFour) -> Result<Written, Fault> {
        if cells.len() != self.names.len() {
            return self.uneven_row(cells, reader);
        }
        let reader = &ConnectFour { settings: self.stated(cells, &reader.settings)?, ..*reader };
        let mut read = self.sources.iter().map(|source| self.read(source, cells, reader));
        let first = read.next().unwrap_or(Err(Fault::Missing));
        let position = |read: Result<Written, Fault>| {
            let numbering = reader.settings.numbering.or(reader.lists);
            read.ok()?.setup(numbering).ok().map(|setup| *setup.position())
        };
        if read.all(|other| position(other) == position(first.clone())) {
            return first;
        }
        let columns = self.sources.iter().map(|source| source.columns()[0]);
        Err(Fault::SeveralColumns(names::listed(&self.names, columns)))
    }

    /// A row that has lost or gained cells is still certain if only its moves can have done so.
    fn uneven_row(&self, cells: &[&str], reader: &ConnectFour) -> Result<Written, Fault> {
        let (width, count) = (self.names.len(), cells.len());
        let is_move = |cell: &&str| cell.trim_matches([' ', '"', '[', ']', ',']).len() <= 2;
        let is_split = |at: usize| cells[at..=at + count - width].iter().all(is_move);
        let is_short = count < width && self.statements.is_empty();
        let padded = || self.row(&[cells, &vec![""; width - count]].concat(), reader);
        match &self.sources[..] {
            &[Source::Whole(at)] if count > width && is_split(at) => {
                let (moves, after) = cells[at..].split_at(1 + count - width);
                let moves = moves.join(" ");
                self.row(&[&cells[..at], &[moves.as_str()], after].concat(), reader)
            }
            [Source::Whole(0)] if is_short => padded(),
            [Source::Moves(columns)] if is_short && columns.len() == width => padded(),
            _ => Err(Fault::RowLength(count, width)),
        }
    }

    fn read(&self, source: &Source, row: &[&str], reader: &ConnectFour) -> Result<Written, Fault> {
        let (cells, settings) = (source.columns().iter().map(|&at| row[at]), &reader.settings);
        let (name, symbols) =
            (&self.names[source.columns()[0]], || cells.clone().map(Symbol::of).collect());
        let board = match *source {
            _ if cells.clone().all(literal::is_null) => return Err(Fault::Missing),
            Source::Whole(at) => return self.whole(name, row[at], *reader),
            Source::Moves(_) => {
                let moves: Vec<_> = symbols();
                return Ok(arrays::values(&moves, name.has("action"), "", settings)?.alone()?);
            }
            Source::Cells(_) => Cells::in_one_list(symbols()),
            Source::Grid(_, lists, layouts) => {
                Cells { layouts, ..Cells::in_rows(symbols(), lists) }
            }
        };
        Ok(Written::Setup(Setup::Board(board.read(settings)?)))
    }

    fn whole(&self, name: &Name, cell: &str, mut reader: ConnectFour) -> Result<Written, Fault> {
        // OpenSpiel's JSON lists the rows from the bottom.
        let has = |key: &&str| self.names.iter().any(|name| name.text == *key);
        if cell.contains(['"', '\'']) && ["is_terminal", "current_player", "winner"].iter().all(has)
        {
            reader.settings.layout.get_or_insert(Layout::RowsUp);
        }
        let numbering = reader.settings.numbering.or(Some(Numbering::FromZero));
        Ok(match reader.alone(cell)? {
            Written::Numbers(numbers) if name.is("actions") && numbers.is_printed => {
                Written::Setup(Setup::Moves(numbers.game(numbering)?))
            }
            // Actions that are typed have two conventions, so the file must show which holds.
            Written::Numbers(numbers)
                if name.is("actions") && reader.settings.numbering.is_none() =>
            {
                Written::Numbers(Numbers { is_printed: true, ..numbers })
            }
            // Only here is it known how this row counts.
            written if reader.settings.numbering.is_some() => {
                Written::Setup(written.setup(reader.settings.numbering)?)
            }
            written => written,
        })
    }
}

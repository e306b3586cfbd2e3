//! Many positions that a program hands over, and what they show about each other.

use cf_core::notation::steps::Settings;
use cf_core::notation::{Layout, Setup};

use super::arrays;
use super::one::ConnectFour;
use crate::fault::{Fault, Scope};

/// So many rows must agree on the layout of their array, if it has so many that show one.
const WITNESSES: usize = 32;

/// An array of numbers with a position in each row.
pub struct Rows<'a> {
    reader: ConnectFour,
    numbers: &'a [i8],
    /// The shape of one row, which must have at least one number.
    shape: &'a [usize],
}

impl<'a> Rows<'a> {
    /// Where the form does not say which way is up, the first rows decide that for all.
    pub fn new(reader: ConnectFour, numbers: &'a [i8], shape: &'a [usize]) -> Self {
        let mut rows = Self { reader, numbers, shape };
        if let (None, layouts @ [_, _, ..]) =
            (reader.settings.layout, arrays::layouts(shape, reader.settings.size))
        {
            rows.reader.settings.layout = rows.shown(layouts);
        }
        rows
    }

    pub fn each(&self) -> impl Iterator<Item = &'a [i8]> + use<'a> {
        self.numbers.chunks_exact(self.shape.iter().product())
    }

    /// The position in one of the rows.
    pub fn read(&self, row: &[i8]) -> Result<Setup, Fault> {
        self.read_with(row, self.reader.settings.layout)
    }

    /// The one of `layouts` that the first rows need, if they agree.
    fn shown(&self, layouts: &[Layout]) -> Option<Layout> {
        let needed = self.each().filter_map(|row| {
            let mut legal = layouts.iter().filter(|&&one| self.read_with(row, Some(one)).is_ok());
            legal.next().copied().filter(|_| legal.next().is_none())
        });
        let mut needed = needed.take(WITNESSES);
        needed.next().filter(|&first| needed.all(|other| other == first))
    }

    fn read_with(&self, row: &[i8], layout: Option<Layout>) -> Result<Setup, Fault> {
        let settings = Settings { layout, ..self.reader.settings };
        match arrays::of_numbers(row, self.shape, &settings) {
            Some(board) => board.map(Setup::Board),
            None => ConnectFour { settings, ..self.reader }.one(&as_lists(row, self.shape)),
        }
    }
}

fn as_lists(numbers: &[i8], shape: &[usize]) -> String {
    if shape.len() < 2 {
        return format!("{numbers:?}");
    }
    let lists = numbers.chunks(numbers.len() / shape[0]).map(|part| as_lists(part, &shape[1..]));
    format!("[{}]", lists.collect::<Vec<_>>().join(", "))
}

/// Whether the bad positions of a batch cast doubt on the good ones. If moves count from 0 or boards
/// are upside down, most are bad, but the rest would be read as other positions.
#[derive(Default)]
pub struct Doubts {
    /// One for moves, and one for boards.
    forms: [Doubt; 2],
}

#[derive(Default)]
struct Doubt {
    /// The first position that would be legal in another reading, with its index.
    cause: Option<(usize, Fault)>,
    is_read: bool,
    is_confirmed: bool,
}

/// What a good position shows.
#[derive(Clone, Copy)]
pub struct Witness {
    is_board: bool,
    /// Whether it would be illegal in the other reading.
    confirms: bool,
}

impl Witness {
    pub fn of(setup: &Setup) -> Self {
        let (position, size) = (setup.position(), setup.position().size());
        let is_board = matches!(setup, Setup::Board(_));
        let confirms = if is_board {
            size.columns().any(|column| (1..size.height()).contains(&position.discs_in(column)))
        } else {
            size.columns().next_back().is_some_and(|highest| position.discs_in(highest) > 0)
        };
        Self { is_board, confirms }
    }
}

impl Doubts {
    pub fn add_good(&mut self, witness: Witness) {
        let doubt = &mut self.forms[usize::from(witness.is_board)];
        (doubt.is_read, doubt.is_confirmed) = (true, doubt.is_confirmed | witness.confirms);
    }

    pub fn add_bad(&mut self, index: usize, fault: &Fault) {
        if fault.about().0 == Scope::Earlier {
            let is_board = !matches!(fault, Fault::CountsFromZero(_));
            self.forms[usize::from(is_board)].cause.get_or_insert_with(|| (index, fault.clone()));
        }
    }

    /// The bad position that leaves good ones in doubt, with its index.
    pub fn remaining(self) -> Option<(usize, Fault)> {
        self.forms
            .into_iter()
            .find_map(|doubt| doubt.cause.filter(|_| doubt.is_read && !doubt.is_confirmed))
    }
}

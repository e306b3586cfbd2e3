//! Many positions that a program hands over, and what they show about each other.

use cf_core::notation::steps::Settings;
use cf_core::notation::{Layout, ParseError, Setup};

use super::arrays;
use super::one::ConnectFour;
use crate::fault::Fault;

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

/// A convention that a whole batch may break. Then most of its positions are bad, but the rest would
/// be read as other positions.
#[derive(Clone, Copy)]
enum Convention {
    TypedFromOne,
    ListsFromZero,
    Layout,
    MoverFirst,
}

/// For each convention, whether a good position would be illegal without it. It is `None` where
/// the convention is not about that kind of position.
#[derive(Clone, Copy)]
pub struct Witness([Option<bool>; 4]);

impl Witness {
    pub fn of(setup: &Setup) -> Self {
        let (position, size) = (setup.position(), setup.position().size());
        let mut heights = size.columns().map(|column| position.discs_in(column));
        if let Setup::Moves(_) = setup {
            let [highest, lowest] =
                [heights.next_back(), heights.next()].map(|discs| Some(discs > Some(0)));
            return Self([highest, lowest, None, None]);
        }
        let shows_gravity = heights.any(|discs| (1..size.height()).contains(&discs));
        Self([None, None, Some(shows_gravity), Some(position.disc_count() % 2 == 1)])
    }
}

/// Whether the bad positions of a batch cast doubt on the good ones.
#[derive(Default)]
pub struct Doubts([Doubt; 4]);

#[derive(Default)]
struct Doubt {
    /// The first position that would be legal without the convention, with its index.
    cause: Option<(usize, Fault)>,
    /// How many good and bad positions the convention concerns.
    concerned: usize,
    is_confirmed: bool,
}

impl Doubts {
    pub fn add_good(&mut self, Witness(shown): Witness) {
        for (doubt, confirms) in self.0.iter_mut().zip(shown) {
            doubt.concerned += usize::from(confirms.is_some());
            doubt.is_confirmed |= confirms == Some(true);
        }
    }

    pub fn add_bad(&mut self, index: usize, fault: &Fault) {
        let broken = match fault {
            Fault::CountsFromZero(_) => Convention::TypedFromOne,
            Fault::CountsFromOne(_) => Convention::ListsFromZero,
            Fault::Notation(ParseError::OtherLayout(..) | ParseError::OtherEmpty(..)) => {
                Convention::Layout
            }
            Fault::WaitingPlayer => Convention::MoverFirst,
            _ => return,
        };
        let doubt = &mut self.0[broken as usize];
        doubt.concerned += 1;
        doubt.cause.get_or_insert_with(|| (index, fault.clone()));
    }

    /// The bad position that leaves others in doubt, with its index.
    pub fn remaining(self) -> Option<(usize, Fault)> {
        self.0
            .into_iter()
            .find_map(|doubt| doubt.cause.filter(|_| doubt.concerned > 1 && !doubt.is_confirmed))
    }
}

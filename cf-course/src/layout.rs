//! How a student's boards lie in memory. Test boards are built the same way.

use std::fmt;

use crate::Error;
use crate::cases::Case;
use crate::compile::Build;
use crate::function::Function;
use crate::runner::{self, Task};

const POINTERS: usize = 7 * size_of::<usize>();
const COLUMN: usize = 6 * size_of::<std::ffi::c_int>();

/// For the array of pointers and then each column: the first of these eight parts that lies in
/// the same block, the offset in that block, and its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<[usize; 3]>);

impl Layout {
    fn new(pointers: usize, column: impl Fn(usize) -> [usize; 3]) -> Self {
        Self([[0, 0, pointers]].into_iter().chain((0..7).map(column)).collect())
    }

    /// A block for each part.
    pub fn library() -> Self {
        Self::new(POINTERS, |index| [1 + index, 0, COLUMN])
    }

    /// The other usual ones: all cells in a second block, or everything in one.
    fn alternatives() -> [Self; 2] {
        let whole = POINTERS + 7 * COLUMN;
        [
            Self::new(POINTERS, |index| [1, index * COLUMN, 7 * COLUMN]),
            Self::new(whole, |index| [0, POINTERS + index * COLUMN, whole]),
        ]
    }

    /// Whether the library can free such a board.
    pub fn suits_the_library(&self) -> bool {
        self.0.iter().enumerate().all(|(index, part)| part[..2] == [index, 0])
    }

    pub fn of(build: &Build) -> Result<Self, Error> {
        let start = [Case::start()];
        let makers = [Function::NewCF, Function::MakeMove];
        let Some(maker) = makers.into_iter().find(|&maker| build.defined.contains(maker)) else {
            return Ok(Self::library());
        };
        let seen = runner::run(build, &Self::library(), Task::Layout, maker.into(), &start)?.seen;
        let numbers: Vec<usize> = seen.concat().split_whitespace().flat_map(str::parse).collect();
        if let (parts @ [_, _, _, _, _, _, _, _], []) = numbers.as_chunks() {
            return Ok(Self(parts.to_vec()));
        }
        // That function is faulty, and the others must not suffer for it. What the student's
        // cfDeleteCF can free shows what was meant.
        let delete = Function::DeleteCF;
        for layout in [Self::library()].into_iter().chain(Self::alternatives()) {
            if runner::run(build, &layout, Task::Call(delete), delete.into(), &start)?
                .fault
                .is_none()
            {
                return Ok(layout);
            }
        }
        Ok(Self::library())
    }
}

/// As the harness reads it.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().flatten().try_for_each(|number| write!(f, "{number} "))
    }
}

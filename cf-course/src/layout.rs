//! How a student's boards lie in memory. Test boards are built the same way.

use std::fmt;

const POINTERS: usize = 7 * size_of::<usize>();
const COLUMN: usize = 6 * size_of::<std::ffi::c_int>();

/// For the array of pointers and then each column: the first of these eight parts that lies in
/// the same block, the offset in that block, and its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(pub Vec<[usize; 3]>);

impl Layout {
    fn new(pointers: usize, column: impl Fn(usize) -> [usize; 3]) -> Self {
        Self([[0, 0, pointers]].into_iter().chain((0..7).map(column)).collect())
    }

    /// A block for each part.
    pub fn library() -> Self {
        Self::new(POINTERS, |index| [1 + index, 0, COLUMN])
    }

    /// The other usual ones: all cells in a second block, or everything in one.
    pub fn alternatives() -> [Self; 2] {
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
}

/// As the harness reads it.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().flatten().try_for_each(|number| write!(f, "{number} "))
    }
}

//! How a student's boards lie in memory. Test boards are built the same way.

use std::fmt;

/// Which cell `board[i][j]` is. Only the first is right; the others are the usual misunderstandings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    AsTheHeaderSays,
    UpsideDown,
    Swapped,
    SwappedAndUpsideDown,
}

impl Orientation {
    /// How many pointers a board has.
    pub fn lines(self) -> usize {
        if matches!(self, Self::Swapped | Self::SwappedAndUpsideDown) { 6 } else { 7 }
    }
}

/// For the array of pointers and then each column: the first of these parts that lies in the same
/// block, the offset in that block, and its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(pub Vec<[usize; 3]>);

impl Layout {
    /// A block for each part, as the library has it. Then all cells in a second block, and then
    /// everything in one.
    pub fn usual(orientation: Orientation) -> [Self; 3] {
        let lines = orientation.lines();
        let (pointers, cells) = (lines * size_of::<usize>(), 42 * size_of::<std::ffi::c_int>());
        let line = cells / lines;
        let layout = |first: usize, part: &dyn Fn(usize) -> [usize; 3]| {
            Self([[0, 0, first]].into_iter().chain((0..lines).map(part)).collect())
        };
        [
            layout(pointers, &|index| [1 + index, 0, line]),
            layout(pointers, &|index| [1, index * line, cells]),
            layout(pointers + cells, &|index| [0, pointers + index * line, pointers + cells]),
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

//! The rules on bitboards, written once for every board.
//!
//! A set of cells is the bits of a word, column after column, each from the bottom. At least one
//! spare bit above each column stops lines and carries from running into the next. On a board of
//! four columns and three rows, the bits are:
//!
//! ```text
//! (3) (7) (11) (15)    spare
//!  2   6   10   14
//!  1   5    9   13
//!  0   4    8   12
//! ```

use std::ops::IndexMut;

use crate::simd::{Bits, Word};

/// The layout of a board's bits. The provided methods are the rules, and most of them work on one
/// bitboard as well as on a vector of several.
pub(crate) trait Geometry: Copy + Send + Sync {
    type Word: Word;
    /// An array with a slot for each column.
    type Slots<T: Copy>: Copy + IndexMut<usize, Output = T> + AsRef<[T]> + AsMut<[T]>;
    /// The length of that array. It is a power of two, so that `index % SLOTS` replaces a bounds check.
    const SLOTS: usize;

    fn slots<T: Copy>(value: T) -> Self::Slots<T>;
    fn width(self) -> usize;
    fn height(self) -> u32;
    /// How many discs make a line.
    fn connect(self) -> u32;
    /// The distance in bits between neighbours in a row.
    fn stride(self) -> u32;
    fn bottom(self) -> Self::Word;
    fn board(self) -> Self::Word;
    /// The spare bit above each column.
    fn top(self) -> Self::Word;
    /// The top row and every second one under it. With an even height, those are the rows that
    /// players count as even.
    fn even_rows(self) -> Self::Word;
    /// The cells of a column.
    fn column(self, index: usize) -> Self::Word;
    /// The index of the column that holds a cell.
    fn column_of(self, cell: Self::Word) -> usize;
    /// Flips the board from left to right, together with the spare bits.
    fn mirror(self, cells: Self::Word) -> Self::Word;

    /// The distance in bits between neighbours in a line: up, across, and the two diagonals.
    #[inline(always)]
    fn steps(self) -> [u32; 4] {
        [1, self.stride(), self.stride() - 1, self.stride() + 1]
    }

    #[inline(always)]
    fn empty_cells(self, filled: Self::Word) -> i32 {
        (self.width() as u32 * self.height() - filled.count()) as i32
    }

    /// The cells where a disc would land, when no disc floats.
    #[inline(always)]
    fn playable<B: Bits<Word = Self::Word>>(self, filled: B) -> B {
        filled.add(filled.splat(self.bottom())) & filled.splat(self.board())
    }

    /// The bits of each column under its lowest cell of `cells`.
    #[inline(always)]
    fn under<B: Bits<Word = Self::Word>>(self, cells: B) -> B {
        let capped = cells | cells.splat(self.top());
        capped.sub(cells.splat(self.bottom())).and_not(capped)
    }

    /// A number that no other board without floating discs has: each column holds the mover's
    /// discs under a marker bit.
    #[inline(always)]
    fn key(self, own: Self::Word, filled: Self::Word) -> Self::Word {
        own.add(filled).add(self.bottom())
    }

    /// The first cell of each line of `discs` that runs in the direction of `step`.
    #[inline(always)]
    fn line_starts<B: Bits<Word = Self::Word>>(self, discs: B, step: u32) -> B {
        // Two runs that touch or overlap make a longer one.
        let pairs = discs & discs.shr(step);
        if self.connect() <= 4 {
            return pairs & pairs.shr((self.connect() - 2) * step);
        }
        let fours = pairs & pairs.shr(2 * step);
        fours & fours.shr((self.connect() - 4) * step)
    }

    #[inline(always)]
    fn has_line(self, discs: Self::Word) -> bool {
        let mut starts = Self::Word::ZERO;
        for step in self.steps() {
            starts = starts | self.line_starts(discs, step);
        }
        starts != Self::Word::ZERO
    }

    /// The empty cells that would give `discs` a line, when no disc floats.
    #[inline(always)]
    fn threats<B: Bits<Word = Self::Word>>(self, discs: B, filled: B) -> B {
        let [_, across, down, up] = self.steps();
        let mut cells = discs.shl(1) & discs.shl(2);
        if self.connect() == 4 {
            cells = cells & discs.shl(3);
            for step in [across, down, up] {
                let (before, after) = (discs.shl(step), discs.shr(step));
                let pairs = discs & after;
                cells = cells
                    | (pairs.shl(2 * step) & (discs.shl(3 * step) | after))
                    | (pairs.shr(step) & (discs.shr(3 * step) | before));
            }
        } else {
            for below in 3..self.connect() {
                cells = cells & discs.shl(below);
            }
            for step in [across, down, up] {
                cells = cells | self.gaps(discs, step);
            }
        }
        cells & (filled ^ filled.splat(self.board()))
    }

    /// The cells of the lines in one direction that lack at most one of `discs`.
    #[inline(always)]
    fn gaps<B: Bits<Word = Self::Word>>(self, discs: B, step: u32) -> B {
        let board = discs.splat(self.board());
        // A run is represented by its last cell, and grows by one cell in each round. `whole` holds
        // the runs without a gap, and `nearly` those with at most one.
        let (mut whole, mut nearly) = (discs, board);
        for _ in 1..self.connect() {
            let before = whole.shl(step);
            (whole, nearly) = (before & discs, (nearly.shl(step) & discs) | (before & board));
        }
        let mut cells = nearly;
        for _ in 1..self.connect() {
            cells = nearly | cells.shr(step);
        }
        cells
    }

    /// The moves that do not let the opponent, who has `threats`, win with the next disc.
    #[inline(always)]
    fn safe_moves<B: Bits<Word = Self::Word>>(self, playable: B, threats: B) -> B {
        let forced = playable & threats;
        let candidates = forced | (playable & forced.where_empty());
        let at_most_one_forced = (forced & forced.sub(forced.splat(Self::Word::ONE))).where_empty();
        candidates.and_not(threats.shr(1)) & at_most_one_forced
    }

    /// Finds the lines in one direction that lie wholly within `free`, and gives two sets of their
    /// first cells: the lines that hold any of `discs`, and the lines that lack at most two discs.
    /// `next` shifts a set by one step in that direction.
    #[inline(always)]
    fn open_lines<B: Bits<Word = Self::Word>>(
        self,
        mut discs: B,
        mut free: B,
        next: impl Fn(B) -> B,
    ) -> [B; 2] {
        let all = discs.splat(!Self::Word::ZERO);
        let (mut open, mut any, mut lack) = (free, discs, [discs, all, all]);
        for _ in 1..self.connect() {
            (discs, free) = (next(discs), next(free));
            (open, any) = (open & free, any | discs);
            lack = [lack[0] & discs, (lack[1] & discs) | lack[0], (lack[2] & discs) | lack[1]];
        }
        [open & any, open & lack[2]]
    }
}

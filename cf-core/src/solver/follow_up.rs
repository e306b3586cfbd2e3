//! What the player who just moved can secure by only ever answering the opponent.
//!
//! Call that player the *defender*, and the one to move the *attacker*. The defender answers each
//! disc by playing on top of it, and so gets every empty cell of rows 2, 4 and 6 (Allis calls this
//! claim-even). If the attacker has no line of four in the cells that are left, the defender cannot
//! lose, and no search is needed.
//!
//! ```text
//! 6  d d d      d  the defender claims it
//! 5  a a a      a  the attacker may get it
//! 4  d d a      #  filled
//! 3  a a #
//! 2  d a #
//! 1  a # #
//! ```
//!
//! The lowest empty cells of the second and third column are in even rows, but have no empty cell
//! under them. Such cells answer each other: when the attacker takes one, the defender takes
//! another. Nobody knows which, so all count as the attacker's.
//!
//! That pairing needs an even number of empty cells. With an odd number, a threat of the defender
//! in row 3 or 5 helps out. Its column ends there, since the attacker cannot play under it, and so
//! the defender claims the odd rows of that column instead. Without such a threat the defender
//! claims nothing, and is safe only if the attacker has no line left anywhere.
//!
//! All this depends only on how many cells lie above a cell. So it holds for any length of line,
//! and for an odd height too if rows are called even from the top down.

use crate::rules::{Geometry, win_now};
use crate::simd::{Bits, Word};

pub(super) struct FollowUp<B> {
    /// The cells that the defender has or will get.
    defended: B,
    /// A column's *stop* is its lowest claimed cell that wins for the defender. These are the empty
    /// cells from each stop upwards, which the attacker can never reach.
    beyond: B,
    /// The first cells of the attacker's lines that the strategy does not refute. It works if there
    /// are none.
    pub unrefuted: B,
}

/// The rows that the defender claims when the number of empty cells is odd. `threats` are the
/// defender's that cannot be played yet.
#[inline(always)]
fn rows_around_odd_threat<G: Geometry, B: Bits<Word = G::Word>>(geometry: G, threats: B) -> B {
    let even_rows = threats.splat(geometry.even_rows());
    let odd_threats = threats.and_not(even_rows);
    // Any one will do, and `x & -x` keeps just the lowest bit.
    let chosen = odd_threats & threats.splat(Word::ZERO).sub(odd_threats);
    // Added to a full board, it carries into the spare bit above its column.
    let above = chosen.add(threats.splat(geometry.board())) & threats.splat(geometry.top());
    // 0b100_0000 - 0b1 is 0b11_1111: all cells of that column.
    let column = above.sub(above.shr(geometry.height()));
    // Swap odd and even in that column. Where there is no such threat, claim nothing at all.
    (even_rows ^ column).and_not(chosen.where_empty())
}

impl<B: Bits> FollowUp<B> {
    /// `threats` are the defender's, and `odd` says whether the number of empty cells is odd.
    #[inline(always)]
    pub fn new(
        geometry: impl Geometry<Word = B::Word>,
        defender: B,
        filled: B,
        threats: B,
        odd: bool,
    ) -> Self {
        let board = filled.splat(geometry.board());
        let empty = filled ^ board;
        // Only a cell with an empty one under it can be claimed by answering.
        let covered = empty.and_not(geometry.playable(filled));
        let rows = if odd {
            rows_around_odd_threat(geometry, threats & covered)
        } else {
            filled.splat(geometry.even_rows())
        };
        let claimed = rows & covered;
        let beyond = empty.and_not(geometry.under(threats & claimed));
        let defended = defender | claimed;
        let attacked = board.and_not(defended | beyond);

        let [upright, across, down, up] = geometry.steps();
        let mut unrefuted = geometry.line_starts(attacked, upright);
        for step in [across, down, up] {
            // A line of the defender's in the same columns, but lower, is complete first.
            let in_time = geometry.under(geometry.line_starts(defended, step));
            unrefuted = unrefuted | (geometry.line_starts(attacked, step) & in_time);
        }
        Self { defended, beyond, unrefuted }
    }
}

impl<W: Word> FollowUp<W> {
    /// The least that the defender scores, if every line of the attacker is refuted.
    #[inline(always)]
    pub fn score(&self, geometry: impl Geometry<Word = W>) -> i32 {
        if !geometry.has_line(self.defended) {
            return 0;
        }
        // The score depends on how many cells are still empty when the winning disc is played. The
        // cells beyond the stops are, and so is the cell under each stop but the winning one. If the
        // winning line is horizontal, so are the cells above its last disc.
        let stops = self.beyond.and_not(self.beyond.shl(1));
        let at_stops = (self.beyond.count() + stops.count()) as i32 - 1;
        let mut level = geometry.line_starts(self.defended, geometry.stride());
        // This ORs all columns into the first, to find the lowest row with such a line.
        for columns in [1, 2, 4, 8] {
            level = level | level.shr(columns * geometry.stride());
        }
        let at_level = geometry.height() as i32 - (level & geometry.column(0)).lowest() as i32;
        win_now(at_stops.max(at_level).max(1))
    }
}

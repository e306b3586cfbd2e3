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

use crate::rules::bitboard::{self, BOARD, BOTTOM, EVEN_ROWS, HEIGHT, STEPS, TOP};
use crate::rules::score::win_now;
use crate::simd::Bits;

pub(super) struct FollowUp<B> {
    /// The cells that the defender has or will get.
    defended: B,
    /// The empty cells from each column's stop up: its lowest claimed cell that wins.
    beyond: B,
    /// Where the attacker may still get a line. Empty if the strategy works.
    pub holes: B,
}

/// The bits of each column under its lowest cell of `cells`.
#[inline(always)]
fn under<B: Bits>(cells: B) -> B {
    let capped = cells | cells.same(TOP);
    capped.sub(cells.same(BOTTOM)).and_not(capped)
}

/// The rows that the defender claims when the number of empty cells is odd. `threats` are the
/// defender's that cannot be played yet.
#[inline(always)]
fn rows_around_odd_threat<B: Bits>(threats: B) -> B {
    let even_rows = threats.same(EVEN_ROWS);
    let odd_threats = threats.and_not(even_rows);
    // Any one will do, and `x & -x` keeps just the lowest bit.
    let chosen = odd_threats & threats.same(0).sub(odd_threats);
    // It is in row 3 or row 5, so the bottom of its column is two or four cells down.
    let bottom = (chosen.shr(2) | chosen.shr(4)) & threats.same(BOTTOM);
    // 0b100_0000 - 0b1 is 0b11_1111: all six cells of that column.
    let column = bottom.shl(HEIGHT as u32).sub(bottom);
    // Swap odd and even in that column. Where there is no such threat, claim nothing at all.
    (even_rows ^ column).and_not(chosen.where_empty())
}

impl<B: Bits> FollowUp<B> {
    /// `threats` are the defender's, and `odd` says whether the number of empty cells is odd.
    #[inline(always)]
    pub fn new(defender: B, filled: B, threats: B, odd: bool) -> Self {
        let empty = filled ^ filled.same(BOARD);
        // Only a cell with an empty one under it can be claimed by answering.
        let covered = empty.and_not(bitboard::playable(filled));
        let rows =
            if odd { rows_around_odd_threat(threats & covered) } else { filled.same(EVEN_ROWS) };
        let claimed = rows & covered;
        let beyond = empty.and_not(under(threats & claimed));
        let defended = defender | claimed;
        let attacked = filled.same(BOARD).and_not(defended | beyond);

        let mut holes = bitboard::line_starts(attacked, STEPS[0]);
        for step in [STEPS[1], STEPS[2], STEPS[3]] {
            // A line of the defender's in the same columns, but lower, is complete first.
            let in_time = under(bitboard::line_starts(defended, step));
            holes = holes | (bitboard::line_starts(attacked, step) & in_time);
        }
        Self { defended, beyond, holes }
    }
}

impl FollowUp<u64> {
    /// The least that the defender scores, if there are no holes.
    #[inline(always)]
    pub fn score(&self) -> i32 {
        if !bitboard::has_line(self.defended) {
            return 0;
        }
        // Cells that are still empty when the winning disc is played. Under every other stop one
        // more stays empty, and a level line leaves a column empty above it.
        let stops = self.beyond & !(self.beyond << 1);
        let at_stops = (self.beyond.count_ones() + stops.count_ones()) as i32 - 1;
        let level = bitboard::by_column(bitboard::line_starts(self.defended, STEPS[1]));
        let at_level = HEIGHT as i32
            - level.into_iter().fold(0, |rows, column| rows | column).trailing_zeros() as i32;
        win_now(at_stops.max(at_level).max(1))
    }
}

//! What the player who just moved can secure by only ever answering the opponent.
//!
//! The defender answers each disc by playing on top of it, and so claims every empty cell of the
//! even rows (Allis's claim-even). A cell that is playable now has nothing to be claimed through:
//! such cells answer each other, and are all counted as the attacker's. That pairing needs an even
//! number of cells. With an odd number, a threat in an odd row makes it even: its column ends
//! there, and the defender claims that column's odd rows instead. Without one the defender claims
//! nothing, and is safe only if the attacker has no line left.

use crate::rules::bitboard::{self, BOARD, BOTTOM, EVEN_ROWS, HEIGHT, STEPS, TOP};
use crate::rules::score::win_now;
use crate::simd::Bits;

pub(super) struct FollowUp<B> {
    /// The cells that the defender has or will get.
    defended: B,
    /// The empty cells from each column's stop up: its lowest claimed cell that wins.
    beyond: B,
    /// Empty if the strategy works.
    pub holes: B,
}

/// The bits of each column under its lowest cell of `cells`.
#[inline(always)]
fn under<B: Bits>(cells: B) -> B {
    let capped = cells | cells.same(TOP);
    capped.sub(cells.same(BOTTOM)).and_not(capped)
}

impl<B: Bits> FollowUp<B> {
    /// `threats` are the defender's, and `odd` says whether the number of empty cells is odd.
    #[inline(always)]
    pub fn new(defender: B, filled: B, threats: B, odd: bool) -> Self {
        let empty = filled ^ filled.same(BOARD);
        let covered = empty.and_not(bitboard::playable(filled));
        let mut rows = filled.same(EVEN_ROWS);
        if odd {
            let odd_threats = (threats & covered).and_not(rows);
            let first = odd_threats & filled.same(0).sub(odd_threats);
            let foot = (first.shr(2) | first.shr(4)) & filled.same(BOTTOM);
            rows = (rows ^ foot.shl(HEIGHT as u32).sub(foot)).and_not(first.where_empty());
        }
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

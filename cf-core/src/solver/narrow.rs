//! Closing in on a score with searches that each answer only "at least this much?".

use super::node::Node;
use super::search::{Search, Stopped};
use crate::simd::Isa;

/// What has been proved: the score is `lower` or more, and `upper` or less.
struct Bounds {
    lower: i32,
    upper: i32,
}

impl Bounds {
    /// Finds out whether the score is at least `target`, unless that is known.
    fn settle<I: Isa>(
        &mut self,
        search: &mut Search<I>,
        node: &Node,
        target: i32,
    ) -> Result<(), Stopped> {
        if self.lower < target && target <= self.upper {
            let bound = search.test(node, target)?.clamp(self.lower, self.upper);
            if bound >= target { self.lower = bound } else { self.upper = bound }
        }
        Ok(())
    }
}

/// How many nodes may go into looking for a short win before that is given up.
///
/// The nodes are wasted if there is no such win, so they must stay a small part of what the full
/// search is likely to cost. That cost grows by about two fifths with each empty cell, and so does
/// the budget: 60 nodes with up to 20 empty cells, about 1,700 with 30, and 50,000 with 40.
fn short_win_budget(empty: i32) -> u64 {
    (20..empty).fold(60, |nodes, _| nodes * 7 / 5)
}

/// The score clamped to `low..=high`.
pub(super) fn clamped_score<I: Isa>(
    search: &mut Search<I>,
    node: &Node,
    low: i32,
    high: i32,
) -> Result<i32, Stopped> {
    let (worst, ideal) = node.range();
    let mut bounds = Bounds { lower: worst.clamp(low, high), upper: ideal.clamp(low, high) };

    // A short win is found far sooner by asking for a short win, since that search is shallow. So
    // ask for either player in turn, and allow two more moves each time.
    let budget = short_win_budget(node.empty());
    for moves in (3..ideal - 4).step_by(2) {
        if bounds.lower >= 0 || bounds.upper <= 0 {
            break;
        }
        bounds.settle(search, node, ideal - moves)?;
        if bounds.lower > 0 {
            break;
        }
        bounds.settle(search, node, worst + moves + 1)?;
        if search.nodes > budget {
            break;
        }
    }

    // Otherwise from a draw outwards: showing that a win takes no longer is the cheap direction.
    while bounds.lower < bounds.upper {
        let target = if bounds.lower >= 0 { bounds.lower + 1 } else { bounds.upper.min(0) };
        bounds.settle(search, node, target)?;
    }
    Ok(bounds.lower)
}

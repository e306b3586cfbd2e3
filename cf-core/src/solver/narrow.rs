//! Closing in on a score with searches that each answer only "at least this much?".

use super::bounds::Bounds;
use super::node::Node;
use super::ordering::Ordered;
use super::search::{Search, Stopped};
use super::table::Hash;
use crate::simd::Isa;

/// How many nodes may go into looking for a short win before that is given up.
///
/// The nodes are wasted if there is no such win, so they must stay a small part of what the full
/// search is likely to cost. That cost grows by about two fifths with each empty cell, and so does
/// the budget: 60 nodes with up to 20 empty cells, about 1,700 with 30, and 50,000 with 40.
fn short_win_budget(empty: i32) -> u64 {
    (20..empty).fold(60, |nodes, _| nodes * 7 / 5)
}

/// Narrows `bounds` to the score, or to their end that is nearest to it. Each step goes to `share`,
/// which answers with all that is known by then.
pub(super) fn close_in<G: Ordered>(
    search: &mut Search<impl Isa, impl Hash>,
    node: &Node<G>,
    mut bounds: Bounds,
    share: &dyn Fn(Bounds) -> Bounds,
) -> Result<i32, Stopped> {
    // Finds out whether the score is at least `target`, unless that is known. It gives the nodes so far.
    let mut settle = |bounds: &mut Bounds, target: i32| {
        if bounds.lower < target && target <= bounds.upper {
            let bound = search.test(node, target)?.clamp(bounds.lower, bounds.upper);
            *bounds = share(if bound >= target {
                Bounds { lower: bound, ..*bounds }
            } else {
                Bounds { upper: bound, ..*bounds }
            });
        }
        Ok(search.nodes)
    };

    // A short win is found far sooner by asking for a short win, since that search is shallow. So
    // ask for either player in turn, and allow two more moves each time.
    let ((worst, ideal), budget) = (node.range(), short_win_budget(node.empty()));
    for moves in (3..ideal - 4).step_by(2) {
        if bounds.lower >= 0 || bounds.upper <= 0 {
            break;
        }
        settle(&mut bounds, ideal - moves)?;
        if bounds.lower > 0 || settle(&mut bounds, worst + moves + 1)? > budget {
            break;
        }
    }

    // Otherwise from a draw outwards: showing that a win takes no longer is the cheap direction.
    while bounds.lower < bounds.upper {
        let target = if bounds.lower >= 0 { bounds.lower + 1 } else { bounds.upper.min(0) };
        settle(&mut bounds, target)?;
    }
    Ok(bounds.lower)
}

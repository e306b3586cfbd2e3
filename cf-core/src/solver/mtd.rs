//! Finding a score by a series of null-window searches, as in MTD(f). Each of them answers only
//! whether the score is at least some target.

use super::bounds::Bounds;
use super::network::ONE;
use super::node::Node;
use super::ordering::MoveOrdering;
use super::search::{Search, Stopped};
use super::table::Hash;
use crate::simd::Isa;

/// With this many empty cells, a guess at the score saves more time than the network takes for it.
const GUESS_FROM_EMPTY: i32 = 26;
/// Asking for too fast a win is a shallow search, while asking for too slow a one can take far longer
/// than the right question. So the guess leans towards fast wins, by these log-odds.
const OPTIMISM: i32 = ONE;

/// How many nodes may go into looking for a short win before that is given up.
///
/// The nodes are wasted if there is no such win, so they must stay a small part of what the full
/// search is likely to cost. That cost grows by about two fifths with each empty cell, and so does
/// the budget, from 60 nodes with up to 20 empty cells. Beyond a thousand, the guess finds such wins sooner.
fn short_win_budget(empty: i32) -> u64 {
    (20..empty).fold(60, |nodes, _| (nodes * 7 / 5).min(1000))
}

/// Narrows `bounds` to the score, or to the nearer bound if the score lies outside them. Each new
/// result is passed to `publish`, which returns what all threads together have proved.
pub(super) fn narrow<G: MoveOrdering, I: Isa, H: Hash>(
    search: &mut Search<I, H>,
    node: &Node<G>,
    mut bounds: Bounds,
    publish: &dyn Fn(Bounds) -> Bounds,
) -> Result<i32, Stopped> {
    // Finds out whether the score is at least `target`, unless that is known. It returns the
    // number of nodes searched so far.
    let settle = |search: &mut Search<I, H>, bounds: &mut Bounds, target: i32| {
        if bounds.lower < target && target <= bounds.upper {
            let bound = search.null_window(node, target)?.clamp(bounds.lower, bounds.upper);
            *bounds = publish(if bound >= target {
                Bounds { lower: bound, ..*bounds }
            } else {
                Bounds { upper: bound, ..*bounds }
            });
        }
        Ok(search.nodes)
    };

    // A short win is found far sooner by asking for a short win, since that search is shallow. So
    // ask for either player in turn, and allow two more moves each time.
    let ((min_score, max_score), budget) = (node.score_range(), short_win_budget(node.empty()));
    for moves in (3..max_score - 4).step_by(2) {
        if bounds.lower >= 0 || bounds.upper <= 0 {
            break;
        }
        settle(search, &mut bounds, max_score - moves)?;
        if bounds.lower > 0 || settle(search, &mut bounds, min_score + moves + 1)? > budget {
            break;
        }
    }

    // Otherwise start at the guess, or at a draw, and work outwards. Of the two searches that prove
    // a score, the one that finds the win comes first. It often proves a faster win than it was asked
    // for, and then only the last search has to fail.
    let is_open = bounds.lower < 0 && bounds.upper > 0;
    let first = if is_open && node.empty() >= GUESS_FROM_EMPTY + G::LEAD {
        let guess = search.guess_score(node, (bounds.lower, bounds.upper), OPTIMISM)?;
        if guess > 0 { guess } else { guess + 1 }
    } else {
        0
    };
    while bounds.lower < bounds.upper {
        let target = first.clamp(bounds.lower + 1, bounds.upper);
        settle(search, &mut bounds, target)?;
    }
    Ok(bounds.lower)
}

//! Closing in on a score with null-window searches.

use super::node::Node;
use super::search::{Search, Stopped};
use crate::simd::Isa;

/// The score clamped to `low..=high`.
pub(super) fn clamped_score<I: Isa>(
    search: &mut Search<I>,
    node: &Node,
    low: i32,
    high: i32,
) -> Result<i32, Stopped> {
    let (worst, ideal) = node.range();
    let (mut lower, mut upper) = (worst.clamp(low, high), ideal.clamp(low, high));
    let mut test = |target: i32, lower: &mut i32, upper: &mut i32| {
        if *lower < target && target <= *upper {
            let bound = search.test(node, target)?.clamp(*lower, *upper);
            *(if bound >= target { lower } else { upper }) = bound;
        }
        Ok(search.nodes)
    };

    // A short win is found far sooner by asking for a short win. These searches are shallow, and
    // are given up once they cost a fraction of what a deep one is likely to.
    let budget = (0..node.empty() - 20).fold(60, |nodes, _| nodes * 7 / 5);
    for moves in (3..ideal - 4).step_by(2) {
        if lower >= 0 || upper <= 0 {
            break;
        }
        test(ideal - moves, &mut lower, &mut upper)?;
        if lower > 0 || test(worst + moves + 1, &mut lower, &mut upper)? > budget {
            break;
        }
    }

    // Otherwise from a draw outwards: showing that a win takes no longer is the cheap direction.
    while lower < upper {
        let target = if lower >= 0 { lower + 1 } else { upper.min(0) };
        test(target, &mut lower, &mut upper)?;
    }
    Ok(lower)
}

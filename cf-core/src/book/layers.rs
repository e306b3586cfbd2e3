//! Every position with so many discs, and how likely it is.

use super::slots;
use crate::{Column, Position};

/// Calls `visit` with each number of discs from the root's to `plies`, and the unfinished positions
/// that have it, without mirror images. Each comes with the chance that random moves lead to it or
/// its mirror image. The order never changes, and neighbours in it share much of their search.
pub(super) fn walk(root: &Position, plies: u32, mut visit: impl FnMut(u32, &[(Position, f32)])) {
    let plies = plies.min(slots::MAX_PLIES as u32);
    if !root.fits_a_game() || root.is_over() {
        return;
    }
    let (mut layer, mut chances) = (vec![(*root, 1.0)], vec![0.0; slots::count(plies as usize)]);
    for discs in root.board().disc_count()..=plies {
        visit(discs, &layer);
        if discs == plies {
            break;
        }
        let mut found = Vec::new();
        for (position, chance) in layer {
            let open = Column::ALL.into_iter().filter(|&column| position.play(column).is_ok());
            let share = chance / open.count() as f32;
            for (_, next) in position.moves() {
                if let Some(slot) = slots::of(&next).filter(|_| !next.is_over()) {
                    found.extend((chances[slot] == 0.0).then_some((next, 0.0)));
                    chances[slot] += share;
                }
            }
        }
        for (position, chance) in &mut found {
            *chance = slots::of(position).map_or(0.0, |slot| chances[slot]);
        }
        layer = found;
    }
}

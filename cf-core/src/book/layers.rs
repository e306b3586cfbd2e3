//! Every position with a given number of discs, and how likely each is in a random game.

use super::slots;
use crate::rules::{Player, Position, Size};

/// A layer has up to 30 million of these, so they are kept smaller than a [`Position`].
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub own: u64,
    pub filled: u64,
    mover: Player,
    /// The probability that random moves lead to this position or to its mirror image.
    pub chance: f32,
}

impl Reached {
    fn new(position: &Position, chance: f32) -> Option<Self> {
        let (own, filled) = position.standard_bits().filter(|_| !position.is_over())?;
        Some(Self { own, filled, mover: position.mover(), chance })
    }

    pub fn position(&self) -> Position {
        Position::from_bits(Size::STANDARD, self.mover, self.own.into(), self.filled.into())
    }

    pub fn slot(&self) -> Option<usize> {
        slots::of_bits(self.own, self.filled)
    }
}

/// Calls `visit` with each number of discs from the root's up to `plies`, and with the unfinished
/// positions that have so many, leaving out mirror images. Shards of a build rely on the order never
/// changing. Neighbours in it share much of their search.
pub(super) fn walk(root: &Position, plies: u32, mut visit: impl FnMut(u32, &[Reached])) {
    let plies = plies.min(slots::MAX_PLIES as u32);
    let Some(first) = Reached::new(root, 1.0).filter(|_| root.fits_a_game()) else { return };
    let (mut layer, mut chances) = (vec![first], vec![0.0; slots::count(plies as usize)]);
    for discs in root.disc_count() as u32..=plies {
        visit(discs, &layer);
        if discs == plies {
            break;
        }
        let mut next_layer = Vec::new();
        for reached in layer {
            let position = reached.position();
            let open = Size::STANDARD.columns().filter(|&column| position.play(column).is_ok());
            let share = reached.chance / open.count() as f32;
            for next in position.moves().filter_map(|(_, next)| Reached::new(&next, 0.0)) {
                let Some(slot) = next.slot() else { continue };
                next_layer.extend((chances[slot] == 0.0).then_some(next));
                chances[slot] += share;
            }
        }
        for reached in &mut next_layer {
            reached.chance = reached.slot().map_or(0.0, |slot| chances[slot]);
        }
        layer = next_layer;
    }
}

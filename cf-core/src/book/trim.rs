//! Choosing the deep positions that are most worth keeping in a book.

use super::code::Code;
use super::file::{Book, LISTING};
use super::layers::{self, Reached};
use super::list::List;
use crate::rules::{Geometry, Position, Score, Standard};

/// An estimate of the nodes that a position takes, up to a constant factor. It was fitted to random
/// positions: the nodes halve with each disc and with every two threats, and their logarithm falls
/// with the square of the score.
fn predicted_cost(&Reached { own, filled, .. }: &Reached, score: Score) -> f32 {
    let threats = [own, own ^ filled].map(|discs| Standard.threats(discs, filled).count_ones());
    let halvings = filled.count_ones() as f32
        + (threats[0] + threats[1]) as f32 / 2.0
        + score.get().pow(2) as f32 / 14.0;
    (-halvings).exp2()
}

impl Book {
    /// A smaller book. It keeps every position with up to `whole` discs, and the `most` deeper ones
    /// that save the most search in random games.
    #[must_use]
    pub fn trimmed(&self, whole: u32, most: usize) -> Self {
        let (whole, mut deeper) = (whole.min(self.plies()), Vec::new());
        layers::walk(&Position::START, self.plies(), |discs, layer| {
            let entry = |reached: &Reached| {
                let score = self.find(reached.own, reached.filled).filter(|_| discs > whole)?;
                let saving = reached.chance * predicted_cost(reached, score);
                Some((saving, (reached.slot()?, Code::of(score))))
            };
            deeper.extend(layer.iter().filter_map(entry));
        });
        deeper.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let mut kept: Vec<_> = deeper.into_iter().take(most).map(|(_, entry)| entry).collect();
        kept.sort_unstable_by_key(|&(slot, _)| slot);

        let mut book = Self::empty(LISTING, whole as usize);
        let count = book.slot_count();
        for (slot, code) in self.entries().take_while(|&(slot, _)| slot < count) {
            book.write(slot, code);
        }
        book.bytes.to_mut().extend(List::write(&kept));
        book.with_checksum()
    }
}

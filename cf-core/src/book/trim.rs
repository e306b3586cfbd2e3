//! Choosing the deep positions that earn their place in a book.

use super::list::List;
use super::{Book, Code, LISTING, layers, slots};
use crate::rules::bitboard::Standard;
use crate::rules::geometry::Geometry;
use crate::{Position, Score};

/// How much search a position takes, but for a constant factor. This is a fit to the nodes of random
/// positions: they halve with each disc and with two threats, and fall ever faster with the score.
fn predicted_cost(position: &Position, score: Score) -> f32 {
    let threats = [position.own(), position.other()]
        .map(|discs| Standard.threats(discs, position.filled()).count_ones());
    let halvings = position.board().disc_count() as f32
        + (threats[0] + threats[1]) as f32 / 2.0
        + score.get().pow(2) as f32 / 14.0;
    (-halvings).exp2()
}

impl Book {
    /// A smaller book, with all that this one has of up to `whole` discs. Of its deeper positions it
    /// keeps the `most` that save most search in random games.
    #[must_use]
    pub fn trimmed(&self, whole: u32, most: usize) -> Self {
        let (whole, mut deeper) = (whole.min(self.plies()), Vec::new());
        layers::walk(&Position::START, self.plies(), |discs, layer| {
            let entry = |(position, chance): &(Position, f32)| {
                let score = self.get(position).filter(|_| discs > whole)?;
                let saving = chance * predicted_cost(position, score);
                Some((saving, (slots::of(position)?, Code::of(score))))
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
        book.sealed()
    }
}

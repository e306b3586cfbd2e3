//! Moves in words.

use nim_core::Move;

/// What is left of the heap, such as `7` or `4 + 2`.
pub fn left(chosen: Move, heaps: &[u64]) -> String {
    let leaves = chosen.leaves(heaps[chosen.heap]);
    if chosen.split == 0 { leaves.to_string() } else { format!("{leaves} + {}", chosen.split) }
}

/// The verb, and the rest of a phrase such as "take 2 from heap 1".
pub fn action(chosen: Move, heaps: &[u64]) -> (&'static str, String) {
    match (chosen.take, heaps) {
        (0, [_]) => ("split", "the heap".to_owned()),
        (0, _) => ("split", format!("heap {}", chosen.heap + 1)),
        (take, [_]) => ("take", take.to_string()),
        (take, _) => ("take", format!("{take} from heap {}", chosen.heap + 1)),
    }
}

/// The whole phrase, such as "take 2 from heap 1, leaving 5".
pub fn in_full(chosen: Move, heaps: &[u64]) -> String {
    let (verb, rest) = action(chosen, heaps);
    format!("{verb} {rest}, leaving {}", left(chosen, heaps))
}

//! Entries for keys of up to 128 bits, three to a cache line.
//!
//! | Words | Hold |
//! |---|---|
//! | 1 | the line's version, which is odd while a thread writes |
//! | 1 | three [`Entry`] of 18 bits |
//! | 6 | their three hashes, whole |
//!
//! A reader trusts what it has read only if the version was even and the same before and after, so
//! it never takes half of one entry with half of another. Nobody waits: at a busy line a reader
//! learns nothing, and a writer drops its entry.

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::entry::{Entry, Hash, View, WORK};
use super::local::{self, LocalTable};

const BITS: usize = Entry::<Wide>::BITS as usize;
const ENTRY: u64 = (1 << BITS) - 1;

/// An entry of a local table is two words. The bits of the hash that choose its slot need not be
/// stored, which makes room for the bounds.
const SLOT_BITS: u32 = local::WORDS.ilog2() - 1;
const _: () = assert!(SLOT_BITS >= 2 * Wide::BOUND_BITS);

type Line = [AtomicU64; 8];

/// The low half of the key mixed with the high half, and the high half.
#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Wide(u64, u64);

fn lines(view: View<'_>) -> &[Line] {
    view.as_flattened().as_chunks().0
}

/// Calls `change`, unless another thread is writing to the line.
#[inline(always)]
fn write(line: &Line, change: impl FnOnce()) {
    let version = line[0].load(Relaxed) & !1;
    if line[0].compare_exchange(version, version + 1, Acquire, Relaxed).is_ok() {
        fence(Release);
        change();
        line[0].store(version + 2, Release);
    }
}

impl Wide {
    #[inline(always)]
    fn line(self, view: View<'_>) -> &Line {
        let lines = lines(view);
        &lines[((u128::from(self.0) * lines.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    fn local(self, local: &LocalTable) -> &[AtomicU64; 2] {
        &local.as_chunks().0[(self.0 >> (64 - SLOT_BITS)) as usize]
    }

    #[inline(always)]
    fn at(line: &Line, slot: usize) -> Self {
        Self(line[2 + 2 * slot].load(Relaxed), line[3 + 2 * slot].load(Relaxed))
    }

    #[inline(always)]
    fn is_at(self, line: &Line, slot: usize) -> bool {
        let other = Self::at(line, slot);
        (other.0 ^ self.0) | (other.1 ^ self.1) == 0
    }
}

impl Hash for Wide {
    const BOUND_BITS: u32 = 7;

    #[inline(always)]
    fn of(key: u128) -> Self {
        let high = (key >> 64) as u64;
        let mixed = key as u64 ^ high.wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32);
        Self((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15), high)
    }

    #[inline(always)]
    fn short(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn slot(self, view: View<'_>) -> &AtomicU64 {
        &self.line(view)[0]
    }

    #[inline(always)]
    fn get(self, view: View) -> Entry<Self> {
        let line = self.line(view);
        let version = line[0].load(Acquire) & !1;
        let (entries, mut found) = (line[1].load(Relaxed), 0);
        for slot in 0..3 {
            found = select_unpredictable(self.is_at(line, slot), entries >> (BITS * slot), found);
        }
        fence(Acquire);
        Entry::new(if line[0].load(Relaxed) == version { found & ENTRY } else { 0 })
    }

    #[inline(always)]
    fn put(self, view: View, entry: Entry<Self>) {
        let line = self.line(view);
        write(
            line,
            #[inline(always)]
            || {
                let (entries, mut victim) = (line[1].load(Relaxed), u64::MAX);
                for slot in 0..3 {
                    let old = entries >> (BITS * slot) & ENTRY;
                    let worth = select_unpredictable(
                        self.is_at(line, slot),
                        0,
                        (old & WORK) + 1 + u64::from(old != 0),
                    );
                    victim = victim.min(worth << 2 | slot as u64);
                }
                let slot = (victim as usize % 4).min(2);
                let old = if victim < 4 { entries >> (BITS * slot) } else { 0 };
                line[1].store(
                    entries & !(ENTRY << (BITS * slot)) | entry.merged(old) << (BITS * slot),
                    Relaxed,
                );
                line[2 + 2 * slot].store(self.0, Relaxed);
                line[3 + 2 * slot].store(self.1, Relaxed);
            },
        );
    }

    #[inline(always)]
    fn local_slot(self, local: &LocalTable) -> &AtomicU64 {
        &self.local(local)[0]
    }

    #[inline(always)]
    fn get_local(self, local: &LocalTable) -> Entry<Self> {
        let [low, high] = self.local(local);
        let bounds = low.load(Relaxed) ^ self.0 << SLOT_BITS;
        let same = bounds >> SLOT_BITS | (high.load(Relaxed) ^ self.1) == 0;
        Entry::new(select_unpredictable(same, bounds << 4, 0))
    }

    #[inline(always)]
    fn put_local(self, local: &LocalTable, entry: Entry<Self>) {
        let [low, high] = self.local(local);
        low.store(self.0 << SLOT_BITS | entry.0 >> 4, Relaxed);
        high.store(self.1, Relaxed);
    }

    fn rehash(old: View, new: View) {
        // Entries only move to higher lines, so going backwards meets each of them once.
        for line in lines(old).iter().rev() {
            let (mut entries, mut hashes) = (0, [Self::default(); 3]);
            write(line, || {
                (entries, hashes) =
                    (line[1].load(Relaxed), [0, 1, 2].map(|slot| Self::at(line, slot)));
                line[1].store(0, Relaxed);
            });
            for hash in hashes {
                if entries & ENTRY != 0 {
                    hash.put(new, Entry::new(entries & ENTRY));
                }
                entries >>= BITS;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_fight_over_one_line_never_read_another_keys_bounds() {
        let memory = [const { [const { AtomicU64::new(0) }; 4] }; 2];
        // Each half of a key is shared with other keys, which have other scores.
        let fight = |seed: u64| {
            let mut hits = 0;
            for turn in seed..300_000 {
                let score = (turn * turn / 7 % 9) as i32;
                let hash = Wide(score as u64 % 3 + 1, score as u64 / 3);
                let known = hash.get(&memory);
                assert!([-63, 7 * score].contains(&known.lower()) && known.upper() == 63);
                hits += u32::from(known.lower() >= 0);
                hash.put(&memory, Entry::proved(7 * score, 0, turn % 99));
            }
            hits
        };
        // One thread may see nothing, while another is paused in the middle of a write.
        let hits = std::thread::scope(|scope| {
            [0, 1, 2, 3]
                .map(|seed| scope.spawn(move || fight(seed)))
                .map(|thread| thread.join().unwrap())
        });
        assert!(hits.iter().sum::<u32>() > 0);
    }
}

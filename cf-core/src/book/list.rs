//! The part of a version 2 book that holds chosen positions, where most slots would be empty.
//!
//! It has an entry for each of them, in the order of their slots. Slots are cut into blocks, and an
//! entry gives its distance from the one before it, or from the start of its block. Distances and
//! codes are stored separately, because similar bytes compress better together.

use super::code::Code;
use super::slots;

const BLOCK: usize = 1024;

/// Its index has a number for each block, and one more.
fn index_size() -> usize {
    4 * (slots::count(slots::MAX_PLIES).div_ceil(BLOCK) + 1)
}

/// The bytes of a list with so many entries.
pub(super) fn size(entries: usize) -> usize {
    entries.saturating_mul(2).saturating_add(index_size())
}

#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    /// Where each block's entries start.
    starts: &'a [[u8; 4]],
    distances: &'a [u8],
    codes: &'a [u8],
}

impl<'a> List<'a> {
    /// The number of entries that the index at the start of `bytes` announces.
    pub fn announced(bytes: &[u8]) -> usize {
        let last = bytes.get(..index_size()).and_then(<[u8]>::last_chunk);
        last.map_or(0, |&last| u32::from_le_bytes(last) as usize)
    }

    /// No bytes at all are an empty list.
    #[inline]
    pub fn within(bytes: &'a [u8]) -> Self {
        let (index, entries) = bytes.split_at(index_size().min(bytes.len()));
        let (distances, codes) = entries.split_at(entries.len() / 2);
        Self { starts: index.as_chunks().0, distances, codes }
    }

    /// `entries` ascend by slot.
    pub fn write(entries: &[(usize, Code)]) -> Vec<u8> {
        let (mut index, mut distances, mut codes) = (Vec::new(), Vec::new(), Vec::new());
        let mut entries = entries.iter().peekable();
        for block in 0..index_size() / 4 {
            index.extend((codes.len() as u32).to_le_bytes());
            let mut reached = block * BLOCK;
            while let Some(&(slot, code)) = entries.next_if(|(slot, _)| slot / BLOCK == block) {
                // Empty entries bridge a distance that a byte cannot hold.
                while slot - reached > 255 {
                    distances.push(255);
                    codes.push(Code::MISSING.0);
                    reached += 255;
                }
                distances.push((slot - reached) as u8);
                codes.push(code.0);
                reached = slot;
            }
        }
        [index, distances, codes].concat()
    }

    fn block(self, block: usize) -> impl Iterator<Item = (usize, Code)> {
        let [start, end] = [block, block + 1]
            .map(|at| self.starts.get(at).map_or(0, |&start| u32::from_le_bytes(start) as usize));
        let [distances, codes] =
            [self.distances, self.codes].map(|bytes| bytes.get(start..end).unwrap_or_default());
        distances.iter().zip(codes).scan(block * BLOCK, |slot, (&distance, &code)| {
            *slot += usize::from(distance);
            Some((*slot, Code(code % (1 << Code::BITS))))
        })
    }

    pub fn code(self, slot: usize) -> Code {
        let nearest = self.block(slot / BLOCK).find(|&(listed, _)| listed >= slot);
        nearest.filter(|&(listed, _)| listed == slot).map_or(Code::MISSING, |(_, code)| code)
    }

    pub fn entries(self) -> impl Iterator<Item = (usize, Code)> {
        (0..self.starts.len())
            .flat_map(move |block| self.block(block))
            .filter(|&(slot, code)| code != Code::MISSING && slot < slots::count(slots::MAX_PLIES))
    }
}

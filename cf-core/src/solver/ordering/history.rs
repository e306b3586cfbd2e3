//! The history and counter-move heuristics: what the current search has learned about moves.

/// A network's priority goes up by this much where a move is e times as likely to be best.
const UNIT: i32 = 1 << 14;

/// Both tables are indexed by a player and by the index of a cell's bit.
pub(in crate::solver) struct History {
    /// A moving average of how often a move to that cell has failed, from 0 (never) down to `-UNIT`.
    failures: [[i32; 128]; 2],
    /// The cell that last refuted a disc there. Trying it again tends to reach positions that are
    /// already in the table.
    counter_moves: [[u8; 128]; 2],
}

/// A player's move, and the opponent's move before it.
#[derive(Clone, Copy)]
pub(in crate::solver) struct HistoryKey {
    pub side: usize,
    pub previous: u32,
    pub cell: u32,
}

impl History {
    pub fn new() -> Self {
        Self { failures: [[0; 128]; 2], counter_moves: [[u8::MAX; 128]; 2] }
    }

    /// What to add to the network's priority. The factors were tuned on random positions.
    #[inline(always)]
    pub fn bonus(&self, HistoryKey { side, previous, cell }: HistoryKey) -> i32 {
        let is_counter_move =
            u32::from(self.counter_moves[side % 2][previous as usize % 128]) == cell;
        self.failures[side % 2][cell as usize % 128] * 5 + i32::from(is_counter_move) * 3 * UNIT / 2
    }

    #[inline(always)]
    pub fn update(&mut self, HistoryKey { side, previous, cell }: HistoryKey, caused_cutoff: bool) {
        let mean = &mut self.failures[side % 2][cell as usize % 128];
        *mean += (if caused_cutoff { 0 } else { -UNIT } - *mean) >> 5;
        if caused_cutoff {
            self.counter_moves[side % 2][previous as usize % 128] = cell as u8;
        }
    }
}

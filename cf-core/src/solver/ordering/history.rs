//! What this very search has shown about moves, which no network can know.

/// A network's merit goes up by this much where a move is e times as likely to be best.
const UNIT: i32 = 1 << 14;

/// For each player and each cell, by the place of its bit.
pub(in crate::solver) struct History {
    /// A running mean of how often playing there has failed of late, from 0 down.
    failures: [[i32; 128]; 2],
    /// The cell that last refuted a disc there. Reusing it leads to positions that the table knows.
    answers: [[u8; 128]; 2],
}

/// A move, and the one that it answers.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Reply {
    pub side: usize,
    pub to: u32,
    pub cell: u32,
}

impl History {
    pub fn new() -> Self {
        Self { failures: [[0; 128]; 2], answers: [[u8::MAX; 128]; 2] }
    }

    /// What to add to the network's merit. The factors were tuned on random positions.
    #[inline(always)]
    pub fn merit(&self, Reply { side, to, cell }: Reply) -> i32 {
        let is_answer = u32::from(self.answers[side % 2][to as usize % 128]) == cell;
        self.failures[side % 2][cell as usize % 128] * 5 + i32::from(is_answer) * 3 * UNIT / 2
    }

    #[inline(always)]
    pub fn learn(&mut self, Reply { side, to, cell }: Reply, works: bool) {
        let mean = &mut self.failures[side % 2][cell as usize % 128];
        *mean += (if works { 0 } else { -UNIT } - *mean) >> 5;
        if works {
            self.answers[side % 2][to as usize % 128] = cell as u8;
        }
    }
}

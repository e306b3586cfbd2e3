//! Strategies in which one player, the *defender*, only answers the moves of the *attacker*.
//!
//! The defender answers each disc on top of it, and so gets every second empty cell of a column.
//! Where that would leave a column's top cell without an answer, its lowest empty cell is paired with
//! that of another column instead: if the attacker takes one, the defender takes the other.
//!
//! ```text
//! 4  d d d d      d  the defender claims it
//! 3  . . . .      p  the two cells of a pair
//! 2  d p p d      #  filled
//! 1  . # # .
//! ```
//!
//! The search has a quicker form of this in `solver/follow_up.rs`, which gives only a bound. This one
//! names the pairs and the cells, and tries more of the ways to choose them.

use crate::rules::{Column, Player, Position, Size};

/// A column, and a row that counts from 0 at the bottom.
pub type Cell = (Column, usize);

/// Each column with a threat can double the ways to claim cells. No more than this are tried.
const MOST_WAYS: usize = 64;

/// A strategy for the player who has just moved: if the opponent takes a cell of a pair, take the
/// other. Otherwise play in the same column, or anywhere if that is full. The opponent then never wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answering {
    /// The cells that the player will get, unless the game ends first.
    pub claimed: Vec<Cell>,
    /// The cells that answer each other.
    pub pairs: Vec<[Cell; 2]>,
    /// A line that the claimed cells complete. It is empty if the strategy only avoids a loss.
    pub line: Vec<Cell>,
}

/// A set of cells, with a spare bit above each column.
type Cells = u128;

/// One way to claim cells.
#[derive(Clone, Copy, Default)]
struct Claim {
    claimed: Cells,
    /// The lowest cells that need a partner.
    unpaired: Cells,
    /// The cells above a claimed one that wins at once. The game never gets there.
    beyond: Cells,
}

/// The lines of a board.
pub(super) struct Lines {
    size: Size,
    all: Vec<Cells>,
}

fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn is_within(part: Cells, whole: Cells) -> bool {
    part & !whole == 0
}

impl Lines {
    pub fn of(size: Size) -> Self {
        let mut lines = Self { size, all: Vec::new() };
        for (column, row) in
            size.columns().flat_map(|column| (0..size.height()).map(move |row| (column, row)))
        {
            for (right, up) in [(1, 0), (1, 1), (1, -1), (0, 1)] {
                let cell = |step: usize| {
                    let row = row
                        .checked_add_signed(up * step as isize)
                        .filter(|&row| row < size.height())?;
                    Some(lines.bit((size.column(column.index() + 1 + right * step)?, row)))
                };
                let line: Option<Cells> = (0..size.connect()).map(cell).sum();
                lines.all.extend(line);
            }
        }
        lines
    }

    fn bit(&self, (column, row): Cell) -> Cells {
        1 << (column.index() * (self.size.height() + 1) + row)
    }

    fn cell(&self, bit: Cells) -> Cell {
        let (index, stride) = (bit.trailing_zeros() as usize, self.size.height() + 1);
        (Column::at(index / stride), index % stride)
    }

    fn listed(&self, cells: Cells) -> Vec<Cell> {
        each(cells).map(|bit| self.cell(bit)).collect()
    }

    /// The cells that lie under one of `cells`.
    fn under(&self, cells: Cells) -> Cells {
        each(cells).map(|bit| bit - self.bit((self.cell(bit).0, 0))).fold(0, |all, part| all | part)
    }

    fn discs(&self, position: &Position, player: Player) -> Cells {
        let column = |column| (0..position.discs_in(column)).map(move |row| (column, row));
        let own = self
            .size
            .columns()
            .flat_map(column)
            .filter(|&(column, row)| position.get(column, row) == Some(player));
        own.map(|cell| self.bit(cell)).sum()
    }

    /// A line of the player who has just won.
    pub fn completed(&self, position: &Position) -> Vec<Cell> {
        let discs = self.discs(position, position.mover().opponent());
        self.listed(self.all.iter().copied().find(|&line| is_within(line, discs)).unwrap_or(0))
    }

    /// A strategy for the player who has just moved, which wins if `must_win`.
    pub fn answering(&self, position: &Position, must_win: bool) -> Option<Answering> {
        let [attacker, defender] = [position.mover(), position.mover().opponent()]
            .map(|player| self.discs(position, player));
        // The cells that each line of the attacker still needs.
        let open: Vec<_> = self
            .all
            .iter()
            .filter(|&line| line & defender == 0)
            .map(|line| line & !attacker)
            .collect();
        let by_claiming = |claim: Claim| {
            let defended: Vec<_> = self
                .all
                .iter()
                .copied()
                .filter(|&line| is_within(line, defender | claim.claimed))
                .collect();
            if must_win && defended.is_empty() {
                return None;
            }
            // If a line of the defender lacks only cells under the attacker's, it is complete first.
            let is_too_late =
                |needs| defended.iter().any(|&line| is_within(line, defender | self.under(needs)));
            let is_left =
                |&needs: &Cells| needs & (claim.claimed | claim.beyond) == 0 && !is_too_late(needs);
            let mut pairs = Vec::new();
            pair_up(
                &open.iter().copied().filter(is_left).collect::<Vec<_>>(),
                claim.unpaired,
                &mut pairs,
                &|_, _| false,
            )?;
            let rest: Vec<_> = each(claim.unpaired ^ pairs.iter().sum::<Cells>()).collect();
            pairs.extend(rest.chunks(2).map(|pair| pair[0] | pair[1]));
            let soonest = defended.iter().min_by_key(|&line| {
                (self.under(line & !defender) & !(attacker | defender)).count_ones()
            });
            Some(self.strategy(claim.claimed, &pairs, soonest.copied().unwrap_or(0)))
        };
        let blocking = if must_win { None } else { self.by_blocking(position, &open) };
        blocking.or_else(|| self.claims(position).into_iter().find_map(by_claiming))
    }

    /// A strategy that claims nothing. It is enough that the attacker never gets both cells of a pair,
    /// nor two empty cells that lie on top of each other.
    fn by_blocking(&self, position: &Position, open: &[Cells]) -> Option<Answering> {
        let lowest = self.size.columns().map(|column| (column, position.discs_in(column)));
        let playable =
            lowest.filter(|&(_, row)| row < self.size.height()).map(|cell| self.bit(cell)).sum();
        let mut pairs = Vec::new();
        pair_up(open, playable, &mut pairs, &|needs, paired| needs & needs >> 1 & !paired != 0)?;
        Some(self.strategy(0, &pairs, 0))
    }

    fn strategy(&self, claimed: Cells, pairs: &[Cells], line: Cells) -> Answering {
        let pairs = pairs.iter().map(|&pair| [self.cell(pair), self.cell(pair & (pair - 1))]);
        Answering { claimed: self.listed(claimed), pairs: pairs.collect(), line: self.listed(line) }
    }

    /// The ways to claim cells in which the defender always has an answer.
    fn claims(&self, position: &Position) -> Vec<Claim> {
        let threats =
            position.threats(position.mover().opponent()).map(|cell| self.bit(cell)).sum();
        let mut all = vec![Claim::default()];
        for column in self.size.columns() {
            let ways = [false, true].map(|is_paired| {
                self.claim_in(column, position.discs_in(column), is_paired, threats)
            });
            let extended = |claim: Claim| {
                ways.into_iter().flatten().map(move |way| Claim {
                    claimed: claim.claimed | way.claimed,
                    unpaired: claim.unpaired | way.unpaired,
                    beyond: claim.beyond | way.beyond,
                })
            };
            all = all.into_iter().flat_map(extended).take(MOST_WAYS).collect();
        }
        all.retain(|claim| claim.unpaired.count_ones() % 2 == 0);
        all
    }

    /// What the defender claims in one column, unless its top cell would have no answer.
    fn claim_in(
        &self,
        column: Column,
        discs: usize,
        is_paired: bool,
        threats: Cells,
    ) -> Option<Claim> {
        let (height, first) = (self.size.height(), discs + usize::from(is_paired));
        let left = height.checked_sub(first)?;
        let unpaired = if is_paired { self.bit((column, discs)) } else { 0 };
        let mut claim = Claim { unpaired, ..Claim::default() };
        for row in (first + 1..height).step_by(2) {
            claim.claimed |= self.bit((column, row));
            if claim.claimed & threats != 0 {
                return Some(Claim {
                    beyond: (row + 1..height).map(|row| self.bit((column, row))).sum(),
                    ..claim
                });
            }
        }
        left.is_multiple_of(2).then_some(claim)
    }
}

/// Adds pairs from `free` until each of `lines` holds one, or is refuted otherwise. That is what
/// `is_refuted` says of a line and all paired cells.
fn pair_up(
    lines: &[Cells],
    free: Cells,
    pairs: &mut Vec<Cells>,
    is_refuted: &dyn Fn(Cells, Cells) -> bool,
) -> Option<()> {
    let paired = pairs.iter().sum();
    let is_open = |&&needs: &&Cells| {
        !is_refuted(needs, paired) && !pairs.iter().any(|&pair| is_within(pair, needs))
    };
    let Some(needs) = lines.iter().find(is_open) else { return Some(()) };
    let mut choices = each(needs & free)
        .flat_map(|high| each(needs & free & (high - 1)).map(move |low| high | low));
    choices.find_map(|pair| {
        pairs.push(pair);
        pair_up(lines, free ^ pair, pairs, is_refuted).or_else(|| pairs.pop().and(None))
    })
}

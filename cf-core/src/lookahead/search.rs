//! Principal variation search to a fixed depth.

use super::Lookahead;
use super::cache::Cache;
use super::leaves::Leaves;
use crate::bitboard::{self, CELLS};
use crate::ranking::Ranking;
use crate::simd::Isa;
use crate::{Column, Player, Position, heuristic};

const INFINITY: i32 = 2 * Lookahead::WIN;

/// The value of a win that leaves `empty` cells, so that an earlier win is worth more.
const fn win(empty: u32) -> i32 {
    Lookahead::WIN + empty as i32
}

/// A position in which nobody has won, and the mover cannot win at once.
#[derive(Clone, Copy)]
struct Node {
    own: u64,
    filled: u64,
}

impl Node {
    #[inline(always)]
    fn play(self, cell: u64) -> Self {
        Self { own: self.own ^ self.filled, filled: self.filled | cell }
    }
}

pub(super) struct Search<I, L> {
    isa: I,
    leaves: L,
    depth: u32,
    /// Who is to move at the horizon.
    last_mover: Player,
    cache: Cache,
    /// The cell that last caused a cutoff, one and two plies from the horizon.
    killers: [u64; 2],
}

impl<I: Isa, L: Leaves> Search<I, L> {
    /// `depth` must not exceed the empty cells of the positions to be valued.
    pub fn new(isa: I, leaves: L, depth: u32) -> Self {
        let cache = Cache::new(depth);
        Self { isa, leaves, depth, last_mover: Player::One, cache, killers: [0; 2] }
    }

    pub fn best_move(&mut self, position: &Position) -> Option<Column> {
        let mut best = (None, -INFINITY);
        for (column, next) in position.moves() {
            let bound = -best.1;
            // Most moves are no better than the best so far, which a null window shows cheaply.
            if best.0.is_some() && self.value(&next, Some(column), bound - 1, bound) >= bound {
                continue;
            }
            best = (Some(column), -self.exact_value(&next, column, bound));
        }
        best.0
    }

    /// A value known to be under `bound`, closed in on by null windows, which cut off most.
    fn exact_value(&mut self, position: &Position, last: Column, bound: i32) -> i32 {
        let (mut lower, mut upper) = (-INFINITY, bound - 1);
        let mut guess = upper.min(0);
        // A heuristic with fine steps could take very many rounds, so an open window finishes.
        for _ in 0..8 {
            let beta = guess.max(lower + 1);
            guess = self.value(position, Some(last), beta - 1, beta);
            if guess < beta {
                upper = guess;
            } else {
                lower = guess;
            }
            if lower >= upper {
                return guess;
            }
        }
        self.value(position, Some(last), lower, upper)
    }

    /// The exact value if it lies inside the window, else a bound on the same side of it.
    pub fn value(
        &mut self,
        position: &Position,
        last: Option<Column>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let (mover, own, filled) = (position.mover(), position.own(), position.filled());
        if position.board().has_winner() {
            return -win(position.empty_cells());
        }
        if self.depth == 0 {
            let last = last.map_or(0, bitboard::column);
            return self.leaves.rate(self.isa, mover, own, filled, last);
        }
        if position.can_win_now() {
            return win(position.empty_cells() - 1);
        }
        self.last_mover = if self.depth.is_multiple_of(2) { mover } else { mover.opponent() };
        self.descend(Node { own, filled }, self.depth, alpha, beta)
    }

    fn descend(&mut self, node: Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.isa.enter(
            #[inline(always)]
            || match depth {
                1 => self.last_ply(node, 0, beta),
                _ => self.negamax(node, depth, alpha, beta),
            },
        )
    }

    #[inline(always)]
    fn negamax(&mut self, node: Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let threats = bitboard::threats(node.own ^ node.filled, node.filled);
        // Any other move loses in two plies, and nothing is worse than that.
        let moves = bitboard::safe_moves(bitboard::playable(node.filled), threats);
        let empty = CELLS - node.filled.count_ones();
        if moves == 0 {
            return -win(empty - 2);
        }
        // Once a quick win is known, lines that cannot end sooner need no search.
        let (worst, ideal) = (-win(empty.saturating_sub(4)), win(empty.saturating_sub(3)));
        if ideal <= alpha {
            return ideal;
        }
        if worst >= beta {
            return worst;
        }
        if depth == 2 {
            return self.last_two_plies(node, moves, alpha, beta);
        }
        if moves.is_power_of_two() {
            return -self.descend(node.play(moves), depth - 1, -beta, -alpha);
        }

        let mut known = self.cache.get(bitboard::key(node.own, node.filled));
        if known.lower >= beta || known.lower == known.upper {
            return known.lower;
        }
        if known.upper <= alpha {
            return known.upper;
        }

        let mut best = -INFINITY;
        let (mut rest, mut ranking) = (moves, None);
        let strong = heuristic::three_makers(self.isa, node.own, node.own ^ node.filled);
        while rest != 0 {
            // Ranking pays only far from the horizon, and after the table's move has failed.
            let cell = if rest & known.best != 0 {
                known.best
            } else if depth == 3 {
                pick_move(rest, 0, strong)
            } else {
                if ranking.is_none() {
                    ranking = Some(self.ranked(node, rest));
                }
                rest & ranking.as_mut().map_or(0, Ranking::take_column)
            };
            rest ^= cell;
            let (next, floor) = (node.play(cell), alpha.max(best));
            let ceiling = if best == -INFINITY { beta } else { floor + 1 };
            let mut value = -self.descend(next, depth - 1, -ceiling, -floor);
            if value >= ceiling && value < beta {
                value = -self.descend(next, depth - 1, -beta, 1 - value);
            }
            if value > floor {
                known.best = cell;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            known.lower = best;
        }
        if best < beta {
            known.upper = best;
        }
        self.cache.put(known);
        best
    }

    /// Ranks moves by how good the board looks after them, and by how central they are.
    #[inline(always)]
    fn ranked(&self, node: Node, mut moves: u64) -> Ranking {
        let mut ranking = Ranking::default();
        while moves != 0 {
            let cell = moves & moves.wrapping_neg();
            let column = bitboard::column_of(cell);
            let looks = heuristic::evaluate(self.isa, node.own | cell, node.own ^ node.filled);
            ranking.set(column.index(), looks - 4 * i32::from(column.number().abs_diff(4)));
            moves ^= cell;
        }
        ranking
    }

    /// So near the horizon, sorting and the table cost more than they save.
    #[inline(always)]
    fn last_two_plies(&mut self, node: Node, mut moves: u64, alpha: i32, beta: i32) -> i32 {
        let other = node.own ^ node.filled;
        let strong = heuristic::three_makers(self.isa, node.own, other);
        let replies = heuristic::three_makers(self.isa, other, node.own);

        let mut best = -INFINITY;
        while moves != 0 {
            let cell = pick_move(moves, self.killers[1], strong);
            moves ^= cell;
            best = best.max(-self.last_ply(node.play(cell), replies, -alpha.max(best)));
            if best >= beta {
                self.killers[1] = cell;
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn last_ply(&mut self, node: Node, strong: u64, beta: i32) -> i32 {
        let mut moves = bitboard::playable(node.filled);
        let mut best = -INFINITY;
        while moves != 0 {
            let cell = pick_move(moves, self.killers[0], strong);
            moves ^= cell;
            let leaf = node.play(cell);
            let value = -self.leaves.rate(self.isa, self.last_mover, leaf.own, leaf.filled, cell);
            best = best.max(value);
            if best >= beta {
                self.killers[0] = cell;
                break;
            }
        }
        best
    }
}

/// One of `moves`, preferring a `strong` one, then the killer, then the middle.
#[inline(always)]
fn pick_move(moves: u64, killer: u64, strong: u64) -> u64 {
    const MIDDLE: u64 = {
        let [a, b, c, ..] = Column::CENTRE_FIRST;
        bitboard::column(a) | bitboard::column(b) | bitboard::column(c)
    };
    let mut choice = moves;
    for preferred in [strong, killer, MIDDLE] {
        if choice & preferred != 0 {
            choice &= preferred;
        }
    }
    choice & choice.wrapping_neg()
}

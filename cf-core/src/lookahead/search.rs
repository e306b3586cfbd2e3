//! Principal variation search to a fixed depth.

use super::Lookahead;
use super::cache::Cache;
use super::gains::Gains;
use super::leaves::Leaves;
use super::order::Order;
use crate::rules::bitboard::{self, CELLS, Standard};
use crate::rules::geometry::Geometry;
use crate::simd::Isa;
use crate::stop::Stop;
use crate::{Column, Player, Position, SolveError};

const INFINITY: i32 = 2 * Lookahead::WIN;
/// Smaller searches end so soon that they need not ask whether to stop.
const POLL_FROM_DEPTH: u32 = 6;

/// The value of a win that leaves `empty` cells, so that an earlier win is worth more.
const fn win(empty: u32) -> i32 {
    Lookahead::WIN + empty as i32
}

/// A position in which nobody has won, and the mover cannot win at once.
#[derive(Clone, Copy)]
struct Node {
    own: u64,
    filled: u64,
    /// The built-in heuristic for the mover.
    looks: i32,
}

impl Node {
    /// The position after the one of `moves` that is in `column`.
    #[inline(always)]
    fn play(self, moves: u64, column: usize, gains: Gains) -> Self {
        Self {
            own: self.own ^ self.filled,
            filled: self.filled | moves & bitboard::column_at(column),
            looks: -self.looks - gains.at(column),
        }
    }
}

pub(super) struct Search<'a, I, L> {
    isa: I,
    leaves: L,
    depth: u32,
    /// Who is to move at the horizon.
    last_mover: Player,
    cache: Cache,
    /// The cell that last caused a cutoff at the horizon, on a caller's heuristic.
    killer: u64,
    stop: Stop<'a>,
    /// Once this is set, the search unwinds with values that mean nothing.
    stopped: bool,
}

impl<'a, I: Isa, L: Leaves> Search<'a, I, L> {
    /// `depth` must not exceed the empty cells of the positions to be valued.
    pub fn new(isa: I, leaves: L, depth: u32, stop: Stop<'a>) -> Self {
        let cache = Cache::new(depth);
        Self { isa, leaves, depth, last_mover: Player::One, cache, killer: 0, stop, stopped: false }
    }

    /// The answer to `question`, unless the search was stopped on the way.
    pub fn run<T>(mut self, question: impl FnOnce(&mut Self) -> T) -> Result<T, SolveError> {
        let answer = question(&mut self);
        if self.stopped { Err(SolveError::Cancelled) } else { Ok(answer) }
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
            return self.isa.enter(
                #[inline(always)]
                || self.leaves.rate(self.isa, mover, own, filled, last),
            );
        }
        if position.can_win_now() {
            return win(position.empty_cells() - 1);
        }
        self.last_mover = if self.depth.is_multiple_of(2) { mover } else { mover.opponent() };
        let looks = position.board().heuristic(mover);
        self.descend(Node { own, filled, looks }, self.depth, alpha, beta)
    }

    fn descend(&mut self, node: Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.isa.enter(
            #[inline(always)]
            move || match depth {
                1 => self.last_ply(node, beta),
                _ => self.negamax(node, depth, alpha, beta),
            },
        )
    }

    #[inline(always)]
    fn negamax(&mut self, node: Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let threats = Standard.threats(node.own ^ node.filled, node.filled);
        // Any other move loses in two plies, and nothing is worse than that.
        let moves = Standard.safe_moves(Standard.playable(node.filled), threats);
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
        if depth >= POLL_FROM_DEPTH && (self.stopped || self.stop.is_due()) {
            self.stopped = true;
            return alpha;
        }
        if moves.is_power_of_two() {
            let gains = Gains::of(self.isa, node.own, node.filled);
            let next = node.play(moves, bitboard::column_of(moves).index(), gains);
            return -self.descend(next, depth - 1, -beta, -alpha);
        }

        let mut known = self.cache.get(Standard.key(node.own, node.filled));
        if known.lower >= beta || known.lower == known.upper {
            return known.lower;
        }
        if known.upper <= alpha {
            return known.upper;
        }

        let mut best = -INFINITY;
        let gains = Gains::of(self.isa, node.own, node.filled);
        let mut order = Order::central(moves, gains);
        if let Some(column) = known.best {
            order.put_first(column.index());
        }
        while let Some(column) = order.take(self.isa) {
            let (next, floor) = (node.play(moves, column, gains), alpha.max(best));
            let ceiling = if best == -INFINITY { beta } else { floor + 1 };
            let mut value = -self.descend(next, depth - 1, -ceiling, -floor);
            if value >= ceiling && value < beta {
                value = -self.descend(next, depth - 1, -beta, 1 - value);
            }
            if value > floor {
                known.best = Column::ALL.get(column).copied();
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

    /// So near the horizon, the table costs more than it saves.
    #[inline(always)]
    fn last_two_plies(&mut self, node: Node, moves: u64, alpha: i32, beta: i32) -> i32 {
        let gains = Gains::of(self.isa, node.own, node.filled);
        let (mut best, mut order) = (-INFINITY, Order::by_gain(moves, gains));
        while let Some(column) = order.take(self.isa) {
            let (next, floor) = (node.play(moves, column, gains), alpha.max(best));
            // A reply only takes away, and the moves still to come gain no more than this one.
            if L::BUILT_IN && -next.looks <= floor {
                return best.max(-next.looks);
            }
            best = best.max(-self.last_ply(next, -floor));
            if best >= beta {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn last_ply(&mut self, node: Node, beta: i32) -> i32 {
        let gains = Gains::of(self.isa, node.own, node.filled);
        if L::BUILT_IN {
            return node.looks + gains.most(self.isa);
        }
        let moves = Standard.playable(node.filled);
        let (mut best, mut order) = (-INFINITY, Order::central(moves, gains));
        if moves & self.killer != 0 {
            order.put_first(bitboard::column_of(self.killer).index());
        }
        while let Some(column) = order.take(self.isa) {
            let leaf = node.play(moves, column, gains);
            let cell = leaf.filled ^ node.filled;
            let value = -self.leaves.rate(self.isa, self.last_mover, leaf.own, leaf.filled, cell);
            best = best.max(value);
            if best >= beta {
                self.killer = cell;
                break;
            }
        }
        best
    }
}

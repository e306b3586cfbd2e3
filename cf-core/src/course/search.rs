//! Principal variation search to a fixed depth.

use super::evaluation::{Evaluation, WIN};
use super::gains::Gains;
use super::heuristic;
use super::order::Order;
use super::table::Table;
use crate::rules::standard::CELLS;
use crate::rules::{Column, Geometry, Player, Position, Standard};
use crate::simd::Isa;
use crate::solver::{SolveError, Stop};

const INFINITY: i32 = 2 * WIN;
/// Smaller searches end so soon that they need not ask whether to stop.
const POLL_FROM_DEPTH: u32 = 6;

/// The value of a win that evaluation `empty` cells, so that an earlier win is worth more.
const fn win(empty: u32) -> i32 {
    WIN + empty as i32
}

/// A position in which nobody has won, and the mover cannot win at once.
#[derive(Clone, Copy)]
struct Node {
    own: u64,
    filled: u64,
    /// The built-in heuristic for the mover.
    static_eval: i32,
}

impl Node {
    /// The position after the move in `column`. `moves` holds the cells in which discs would land.
    #[inline(always)]
    fn play(self, moves: u64, column: usize, gains: Gains) -> Self {
        Self {
            own: self.own ^ self.filled,
            filled: self.filled | moves & Standard.column(column),
            static_eval: -self.static_eval - gains.at(column),
        }
    }
}

pub(super) struct Search<'a, I, E> {
    isa: I,
    evaluation: E,
    depth: u32,
    /// Who is to move at the horizon.
    last_mover: Player,
    table: Table,
    /// The killer move: the cell that last caused a cutoff at the horizon. Only a search on a
    /// caller's heuristic uses it.
    killer: u64,
    stop: Stop<'a>,
    /// Once this is set, the search unwinds with values that mean nothing.
    stopped: bool,
}

impl<'a, I: Isa, E: Evaluation> Search<'a, I, E> {
    /// The positions to be searched must be on the standard board, with at least `depth` empty cells.
    pub fn new(isa: I, evaluation: E, depth: u32, stop: Stop<'a>) -> Self {
        let table = Table::new(depth);
        Self {
            isa,
            evaluation,
            depth,
            last_mover: Player::One,
            table,
            killer: 0,
            stop,
            stopped: false,
        }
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

    /// Finds a value that is known to be under `bound` by MTD(f), whose null windows prune the most.
    fn exact_value(&mut self, position: &Position, last: Column, bound: i32) -> i32 {
        let (mut lower, mut upper) = (-INFINITY, bound - 1);
        let mut guess = upper.min(0);
        // A heuristic with fine steps could need very many rounds, so after eight of them one search
        // with an open window finishes the job.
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
        let (mover, (own, filled)) = (position.mover(), position.bits());
        let empty = position.empty_count() as u32;
        if position.winner().is_some() {
            return -win(empty);
        }
        if self.depth == 0 {
            let last = last.map_or(0, |column| Standard.column(column.index()));
            return self.isa.enter(
                #[inline(always)]
                || self.evaluation.evaluate(self.isa, mover, own, filled, last),
            );
        }
        if position.can_win_now() {
            return win(empty - 1);
        }
        self.last_mover = if self.depth.is_multiple_of(2) { mover } else { mover.opponent() };
        let static_eval = heuristic::of(own, own ^ filled);
        self.descend(Node { own, filled, static_eval }, self.depth, alpha, beta)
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
        let (min_value, max_value) = (-win(empty.saturating_sub(4)), win(empty.saturating_sub(3)));
        if max_value <= alpha {
            return max_value;
        }
        if min_value >= beta {
            return min_value;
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
            let next = node.play(moves, Standard.column_of(moves), gains);
            return -self.descend(next, depth - 1, -beta, -alpha);
        }

        let mut entry = self.table.get(Standard.key(node.own, node.filled));
        if entry.lower >= beta || entry.lower == entry.upper {
            return entry.lower;
        }
        if entry.upper <= alpha {
            return entry.upper;
        }

        let mut best = -INFINITY;
        let gains = Gains::of(self.isa, node.own, node.filled);
        let mut order = Order::central(moves, gains);
        if let Some(column) = entry.best {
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
                entry.best = Some(Column::at(column));
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            entry.lower = best;
        }
        if best < beta {
            entry.upper = best;
        }
        self.table.put(entry);
        best
    }

    /// This close to the horizon, the table would cost more time than it saves.
    #[inline(always)]
    fn last_two_plies(&mut self, node: Node, moves: u64, alpha: i32, beta: i32) -> i32 {
        let gains = Gains::of(self.isa, node.own, node.filled);
        let (mut best, mut order) = (-INFINITY, Order::by_gain(moves, gains));
        while let Some(column) = order.take(self.isa) {
            let (next, floor) = (node.play(moves, column, gains), alpha.max(best));
            // Futility pruning: the reply can only lower the value, and the remaining moves gain no
            // more than this one.
            if E::BUILT_IN && -next.static_eval <= floor {
                return best.max(-next.static_eval);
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
        if E::BUILT_IN {
            return node.static_eval + gains.max(self.isa);
        }
        let moves = Standard.playable(node.filled);
        let (mut best, mut order) = (-INFINITY, Order::central(moves, gains));
        if moves & self.killer != 0 {
            order.put_first(Standard.column_of(self.killer));
        }
        while let Some(column) = order.take(self.isa) {
            let leaf = node.play(moves, column, gains);
            let cell = leaf.filled ^ node.filled;
            let value =
                -self.evaluation.evaluate(self.isa, self.last_mover, leaf.own, leaf.filled, cell);
            best = best.max(value);
            if best >= beta {
                self.killer = cell;
                break;
            }
        }
        best
    }
}

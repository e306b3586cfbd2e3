//! Estimates for positions that are too hard to solve.

use super::error::SolveError;
use super::monte_carlo::{Leaf, Tree};
use super::node::{Node, Root};
use super::ordering::MoveOrdering;
use super::query::Query;
use super::root::with_layout;
use super::search::{Search, Stopped};
use super::table::{Hash, Table};
use super::{Bounds, StopLatch};
use crate::rules::{Column, Geometry, Outcome, Position};
use crate::simd::{Isa, with_isa};

/// Whatever is not ruled out by a proof gets at least this chance.
const LEAST_CHANCE: f32 = 0.000_01;

/// How likely a move is to win, draw and lose if both players go on perfectly. It is an estimate,
/// and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    /// In parts of [`Self::WHOLE`]. A win is also at least a draw, so it is never the greater.
    win: u32,
    at_least_draw: u32,
}

impl Chances {
    const WHOLE: u32 = 1_000_000;

    /// The two come from separate searches, which may contradict each other a little.
    fn new(win: f32, at_least_draw: f32) -> Self {
        let middle = f32::midpoint(win, at_least_draw);
        let parts = |chance: f32| ((chance * Self::WHOLE as f32) as u32).min(Self::WHOLE);
        Self { win: parts(win.min(middle)), at_least_draw: parts(at_least_draw.max(middle)) }
    }

    /// What the search proved on its way. Only a proof makes a chance zero.
    pub(crate) fn proved(self) -> Bounds {
        let Bounds { lower, upper } = Bounds::ANY;
        match (self.win, self.at_least_draw) {
            (Self::WHOLE, _) => Bounds { lower: 1, upper },
            (_, 0) => Bounds { lower, upper: -1 },
            (win, at_least_draw) => Bounds {
                lower: if at_least_draw == Self::WHOLE { 0 } else { lower },
                upper: if win == 0 { 0 } else { upper },
            },
        }
    }

    /// The chance of an outcome, from 0 to 1.
    pub fn of(self, outcome: Outcome) -> f64 {
        let parts = match outcome {
            Outcome::Win => self.win,
            Outcome::Draw => self.at_least_draw - self.win,
            Outcome::Loss => Self::WHOLE - self.at_least_draw,
        };
        f64::from(parts) / f64::from(Self::WHOLE)
    }

    /// The chances of a win, a draw and a loss as whole percentages that add up to 100. None of
    /// them is 100, which would read as a proof.
    pub fn percentages(self) -> [u32; 3] {
        let percent = |parts: u32| (100 * parts + Self::WHOLE / 2) / Self::WHOLE;
        let (win, at_least_draw) = (percent(self.win).min(99), percent(self.at_least_draw).max(1));
        match (win, at_least_draw) {
            (0, 100) if self.win >= Self::WHOLE - self.at_least_draw => [1, 99, 0],
            (0, 100) => [0, 99, 1],
            _ => [win, at_least_draw - win, 100 - at_least_draw],
        }
    }

    /// The points to expect, where a win is worth 1 and a draw half of that.
    pub fn points(self) -> f64 {
        self.of(Outcome::Win) + self.of(Outcome::Draw) / 2.0
    }

    /// A loss for less than a third of a point, a win for two thirds or more, and else a draw.
    pub fn outcome(self) -> Outcome {
        [Outcome::Loss, Outcome::Draw, Outcome::Win][(3.0 * self.points()).min(2.0) as usize]
    }
}

/// The search for whether the opponent reaches one target after a move.
enum Question<G: Geometry> {
    Proved(bool),
    Open(Tree<G>),
}

impl<G: MoveOrdering> Question<G> {
    fn ask(
        search: &mut Search<impl Isa, impl Hash>,
        root: &Root<G>,
        known: Bounds,
        target: i32,
    ) -> Result<Self, Stopped> {
        Ok(match root {
            Root::Decided(score) => Self::Proved(*score >= target),
            _ if known.lower >= target || known.upper < target => {
                Self::Proved(known.lower >= target)
            }
            Root::Open(node) => match search.assess(node, target)? {
                Leaf::Proved(success) => Self::Proved(success),
                Leaf::Guessed(evaluation) => Self::Open(Tree::new(*node, target, &evaluation)),
            },
        })
    }

    fn chance(&self) -> f32 {
        match self {
            Self::Proved(success) => f32::from(*success),
            Self::Open(tree) => tree.chance().clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE),
        }
    }

    /// How much one more simulation is worth: most where the answer is in doubt and little searched.
    fn urgency(&self) -> f32 {
        let Self::Open(tree) = self else { return 0.0 };
        let chance = tree.chance();
        (chance * (1.0 - chance) + 0.01) / tree.visits() as f32
    }
}

struct RootMove<G: Geometry> {
    column: Column,
    /// Whether the opponent gets at least a draw, and whether the opponent wins.
    questions: [Question<G>; 2],
}

impl<G: MoveOrdering> RootMove<G> {
    fn chances(&self) -> Chances {
        match &self.questions {
            [Question::Proved(false), _] => Chances::new(1.0, 1.0),
            [_, Question::Proved(true)] => Chances::new(0.0, 0.0),
            [draws, wins] => Chances::new(1.0 - draws.chance(), 1.0 - wins.chance()),
        }
    }

    fn simulate(&mut self, search: &mut Search<impl Isa, impl Hash>) -> Result<(), Stopped> {
        let index = usize::from(self.questions[1].urgency() > self.questions[0].urgency());
        if let Question::Open(tree) = &mut self.questions[index] {
            tree.simulate(None, &mut |node: &Node<G>, target| search.assess(node, target))?;
            if let Some(success) = tree.proof() {
                self.questions[index] = Question::Proved(success);
            }
        }
        Ok(())
    }
}

/// Sequential halving: all moves share a round of simulations, and the better half goes on to the next.
fn by_halving<G: MoveOrdering>(
    search: &mut Search<impl Isa, impl Hash>,
    geometry: G,
    position: &Position,
    known: &[Option<Bounds>],
    simulations: u64,
) -> Result<Vec<(Column, Chances)>, Stopped> {
    let mut moves = Vec::new();
    for (column, next) in position.moves() {
        let (root, known) =
            (Root::new(geometry, &next), -known[column.index()].unwrap_or(Bounds::ANY));
        let mut ask = |target| Question::ask(search, &root, known, target);
        moves.push(RootMove { column, questions: [ask(0)?, ask(1)?] });
    }
    let rounds = moves.len().next_power_of_two().ilog2().max(1);
    for round in 0..rounds {
        let left = moves.len().div_ceil(1 << round);
        for one in &mut moves[..left] {
            for _ in 0..simulations / u64::from(rounds) / left as u64 {
                one.simulate(search)?;
            }
        }
        moves.sort_by(|a, b| b.chances().points().total_cmp(&a.chances().points()));
    }
    Ok(moves.iter().map(|one| (one.column, one.chances())).collect())
}

impl Query<'_> {
    /// Each move with the mover's chances after it, the best first. They respect the bounds that are
    /// `known` for each column.
    pub(crate) fn chances(
        self,
        position: &Position,
        known: &[Option<Bounds>],
        simulations: u64,
    ) -> Result<Vec<(Column, Chances)>, SolveError> {
        let (solver, stop) = (self.root.solver, StopLatch::new(self.stop()));
        let (book, should_stop) = (self.root.book(position), |_| stop.is_due());
        let search = |table: &Table| {
            table.with_local(self.root.worker, |local| {
                with_isa!(solver.backend, isa => with_layout!(position.size(), geometry, H => {
                    let mut search = Search::<_, H>::new(isa, solver, (table, local), book, &should_stop);
                    by_halving(&mut search, geometry, position, known, simulations)
                }))
            })
        };
        let found = solver.tables.with(position.size(), search).flatten();
        found.ok_or(SolveError::NoMemory)?.map_err(|Stopped| SolveError::Cancelled)
    }
}

#[cfg(test)]
mod tests {
    use super::Chances;

    #[test]
    fn percentages_add_up_and_never_claim_certainty() {
        let steps = [0.0, 0.002, 0.005, 0.3, 0.335, 0.665, 0.994, 0.998, 1.0];
        for (win, at_least_draw) in steps.into_iter().flat_map(|win| steps.map(|more| (win, more)))
        {
            let percentages = Chances::new(win, at_least_draw).percentages();
            assert!(percentages.iter().sum::<u32>() == 100 && !percentages.contains(&100));
        }
        assert_eq!(Chances::new(0.25, 0.75).percentages(), [25, 50, 25]);
    }
}

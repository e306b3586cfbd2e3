//! An explanation as the fields of `Reason` in `_reason.py`.

use cf_core::Player;
use cf_core::play::{Cell, Explanation, Finish, threats_in_words};
use pyo3::prelude::*;

use crate::board::indices;

const NAMES: [&str; 2] = ["O", "X"];

/// A row from the top and a column, as in `Position.board`.
type Index = (usize, usize);

#[derive(IntoPyObject)]
pub struct Fields {
    kind: &'static str,
    player: u8,
    outcome: String,
    text: String,
    drawing: String,
    after: Vec<usize>,
    moves: Vec<usize>,
    threats: Vec<Index>,
    claimed: Vec<Index>,
    pairs: Vec<Vec<Index>>,
    line: Vec<Index>,
}

impl From<Explanation> for Fields {
    fn from(why: Explanation) -> Self {
        let (reason, top) = (&why.reason, why.position.size().height() - 1);
        let cells = |cells: &[Cell]| {
            cells.iter().map(|(column, row)| (top - row, column.index())).collect()
        };
        let (threats, claimed, pairs): (&[_], &[_], &[_]) = match &reason.finish {
            Finish::Line(_) => (&[], &[], &[]),
            Finish::Threats(threats) => (threats, &[], &[]),
            Finish::Answering(strategy) => (&[], &strategy.claimed, &strategy.pairs),
        };
        let standing = [Player::One, Player::Two]
            .map(|one| threats_in_words(&why.position, one, NAMES[one as usize]));
        Self {
            kind: reason.kind().name(),
            player: reason.player.number(),
            outcome: reason.outcome().to_string(),
            text: why.in_words(NAMES),
            drawing: format!("{}\n{}", why.drawing(), standing.join(" ")),
            after: indices(why.best_line.iter().copied()),
            moves: indices(reason.moves.iter().copied()),
            threats: cells(threats),
            claimed: cells(claimed),
            pairs: pairs.iter().map(|pair| cells(pair)).collect(),
            line: cells(reason.line()),
        }
    }
}

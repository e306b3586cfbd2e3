//! Reasons as marks on a board.

use super::answering::Cell;
use super::explanation::Explanation;
use super::proof::Finish;
use crate::rules::Player;

/// What an explanation says about an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This player's disc lands here in the move with this number, counted from 1.
    Move(Player, usize),
    /// It is one of the two threats.
    Threat,
    /// The reason's player gets it by answering.
    Claimed,
    /// It belongs to the pair with this letter.
    Pair(char),
}

impl Explanation {
    /// The marks for the explained position: first the moves in their order, and then the finish.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let (mut marks, mut position) = (Vec::new(), self.position);
        for &column in self.best_line.iter().chain(&self.reason.moves) {
            marks.push((
                (column, position.discs_in(column)),
                Mark::Move(position.mover(), marks.len() + 1),
            ));
            position = position.play(column).unwrap_or(position);
        }
        match &self.reason.finish {
            Finish::Line(_) => {}
            Finish::Threats(cells) => marks.extend(cells.map(|cell| (cell, Mark::Threat))),
            Finish::Answering(strategy) => {
                marks.extend(strategy.claimed.iter().map(|&cell| (cell, Mark::Claimed)));
                let pairs = strategy.pairs.iter().zip('a'..);
                marks.extend(
                    pairs.flat_map(|(pair, letter)| pair.map(|cell| (cell, Mark::Pair(letter)))),
                );
            }
        }
        marks
    }

    /// The board with its [marks](Self::marks) as lines of text, and under it what they mean.
    pub fn drawing(&self) -> String {
        let (position, size, marks) = (&self.position, self.position.size(), self.marks());
        let (own, mover) = (self.reason.player.symbol(), position.mover().symbol());
        let cell = |cell @ (column, row): Cell| {
            let sign =
                match marks.iter().find(|&&(marked, _)| marked == cell).map(|&(_, mark)| mark) {
                    Some(Mark::Move(_, number)) => number.to_string(),
                    Some(Mark::Threat) => "!".to_owned(),
                    Some(Mark::Claimed) => "+".to_owned(),
                    Some(Mark::Pair(letter)) => letter.to_string(),
                    None => position.get(column, row).map_or('.', Player::symbol).to_string(),
                };
            format!("{sign:>3}{}", if self.reason.line().contains(&cell) { '*' } else { ' ' })
        };
        let row = |row: usize| {
            format!(
                "{:>3} |{}|",
                row + 1,
                size.columns().map(|column| cell((column, row))).collect::<String>()
            )
        };
        let labels: Vec<_> = size.columns().map(|column| size.label(column).to_string()).collect();
        let meanings = marks.iter().map(|(_, mark)| match mark {
            Mark::Move(..) => format!("numbers: the next moves, starting with {mover}"),
            Mark::Threat => format!("!: a threat of {own}"),
            Mark::Claimed => format!("+: {own} gets it"),
            Mark::Pair(_) => "small letters: the pairs".to_owned(),
        });
        let mut legend: Vec<_> = meanings.collect();
        legend.dedup();
        legend.extend((!self.reason.line().is_empty()).then(|| "*: the line".to_owned()));
        let under = [format!("       {}", labels.join("   ")), legend.join("; ")];
        (0..size.height())
            .rev()
            .map(row)
            .chain(under)
            .collect::<Vec<_>>()
            .join("\n")
            .trim_end()
            .to_owned()
    }
}

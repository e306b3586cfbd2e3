//! Proving a result by threats and by answering, without the solver.

use std::collections::{HashSet, VecDeque};

use super::answering::{Answering, Cell, Lines};
use crate::rules::{Column, Outcome, Player, Position};

/// How many positions the search through forced moves looks at for two threats, and for answering,
/// which takes longer. On the standard board it nearly always runs out of threats first.
const POSITIONS: [usize; 2] = [20_000, 400];

/// What decides the game after a reason's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The last move has completed this line.
    Line(Vec<Cell>),
    /// The opponent cannot win at once, and cannot stop both of these threats.
    Threats([Cell; 2]),
    /// The player has only to answer.
    Answering(Answering),
}

/// The kinds of [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// The mover wins with the next disc.
    WinNow,
    /// There are two threats, side by side or one above the other, or one move makes them.
    DoubleThreat,
    /// Threats that each leave one reply lead to another kind.
    Forced,
    /// A player has only to answer, perhaps after one move.
    Answering,
}

impl ReasonKind {
    /// `win_now`, `double_threat`, `forced` or `answering`.
    pub fn name(self) -> &'static str {
        ["win_now", "double_threat", "forced", "answering"][self as usize]
    }
}

/// A strategy by which a player wins, or does not lose, whatever the opponent does.
///
/// ```
/// use cf_core::notation::{Numbering, parse};
/// use cf_core::play::{Reason, ReasonKind};
/// use cf_core::{Outcome, Player};
///
/// let position = *parse("4455", Numbering::FromOne)?.position();
/// let reason = Reason::find(&position, Player::One, Outcome::Win).unwrap();
/// assert_eq!((reason.kind(), reason.moves.len()), (ReasonKind::DoubleThreat, 1));
/// # Ok::<(), cf_core::notation::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// Where it starts.
    pub position: Position,
    /// Whose strategy it is.
    pub player: Player,
    /// The moves of both players up to the finish. Each of the opponent's blocks an immediate win.
    pub moves: Vec<Column>,
    /// What holds after them, with the opponent to move.
    pub finish: Finish,
}

impl Reason {
    /// A reason why `player` gets `least` or more, if a simple one exists. Two threats are preferred to
    /// answering, and fewer forced moves to more. A finished game has none, and a loss needs none.
    pub fn find(position: &Position, player: Player, least: Outcome) -> Option<Self> {
        if position.is_over() || least == Outcome::Loss {
            return None;
        }
        let (lines, must_win) = (Lines::of(position.size()), least == Outcome::Win);
        let reason = |(moves, finish)| Self { position: *position, player, moves, finish };
        if position.mover() == player
            && let Some((column, next)) = position.moves().find(|(_, next)| next.winner().is_some())
        {
            return Some(reason((vec![column], Finish::Line(lines.completed(&next)))));
        }
        let answering = |next: &Position| lines.answering(next, must_win).map(Finish::Answering);
        let found = after_forced_moves(position, player, POSITIONS[0], two_threats);
        found.or_else(|| after_forced_moves(position, player, POSITIONS[1], answering)).map(reason)
    }

    /// Which kind it is.
    pub fn kind(&self) -> ReasonKind {
        match self.finish {
            _ if self.moves.len() > 1 => ReasonKind::Forced,
            Finish::Line(_) => ReasonKind::WinNow,
            Finish::Threats(_) => ReasonKind::DoubleThreat,
            Finish::Answering(_) => ReasonKind::Answering,
        }
    }

    /// What the player gets at least: a win or a draw.
    pub fn outcome(&self) -> Outcome {
        if matches!(self.finish, Finish::Threats(_)) || !self.line().is_empty() {
            Outcome::Win
        } else {
            Outcome::Draw
        }
    }

    /// The line that the player completes, if the reason names one.
    pub fn line(&self) -> &[Cell] {
        match &self.finish {
            Finish::Line(line) | Finish::Answering(Answering { line, .. }) => line,
            Finish::Threats(_) => &[],
        }
    }
}

/// The threats against the mover that can be played at once.
fn urgent(position: &Position) -> impl Iterator<Item = Cell> {
    position
        .threats(position.mover().opponent())
        .filter(|&(column, row)| row == position.discs_in(column))
}

fn two_threats(position: &Position) -> Option<Finish> {
    let mut urgent = urgent(position);
    let first @ (column, row) = urgent.next()?;
    let above =
        || position.threats(position.mover().opponent()).find(|&cell| cell == (column, row + 1));
    Some(Finish::Threats([first, urgent.next().or_else(above)?]))
}

/// The shortest sequence of moves after which `finish` holds for `player`, with no choice for the
/// opponent on the way. `player` must not be able to win at once.
fn after_forced_moves(
    start: &Position,
    player: Player,
    most: usize,
    finish: impl Fn(&Position) -> Option<Finish>,
) -> Option<(Vec<Column>, Finish)> {
    let after = |moves: Vec<Column>, position: &Position| {
        position.moves().map(move |(column, next)| ([&moves[..], &[column]].concat(), next))
    };
    let mut queue: VecDeque<_> = if start.mover() == player {
        after(Vec::new(), start).collect()
    } else {
        [(Vec::new(), *start)].into()
    };
    let mut seen = HashSet::new();
    while let Some((mut moves, position)) = queue.pop_front().filter(|_| seen.len() < most) {
        if position.can_win_now() || !seen.insert(position) {
            continue;
        }
        if let Some(finish) = finish(&position) {
            return Some((moves, finish));
        }
        if let Some((column, _)) =
            urgent(&position).next().filter(|_| two_threats(&position).is_none())
        {
            moves.push(column);
            queue.extend(after(moves, &position.play(column).ok()?));
        }
    }
    None
}

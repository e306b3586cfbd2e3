//! Boards and results in words.

use cf_core::play::{Advice, Explanation, Move, threats_in_words};
use cf_core::{Bounds, Chances, Column, Outcome, Player, Position, Size};

pub fn board(position: &Position) -> String {
    let legend: Vec<_> = position.size().columns().collect();
    format!("{position} {}", moves(&legend, position.size(), " "))
}

/// The labels of some columns, with `between` between them.
pub fn moves(columns: &[Column], size: Size, between: &str) -> String {
    columns.iter().map(|&column| size.label(column).to_string()).collect::<Vec<_>>().join(between)
}

/// The first and the last column, such as `1 to 7` or `a-l`.
pub fn range(size: Size, between: &str) -> String {
    let ends = [size.columns().next(), size.columns().last()];
    moves(&ends.into_iter().flatten().collect::<Vec<_>>(), size, between)
}

/// The flags that choose a board, each after a space.
pub fn flags(size: Size) -> String {
    let board = ((size.width(), size.height()) != (7, 6))
        .then(|| format!(" --size {}x{}", size.width(), size.height()));
    let line = (size.connect() != 4).then(|| format!(" --connect {}", size.connect()));
    board.into_iter().chain(line).collect()
}

/// What the mover's score in `position` means, such as "O wins in 3 moves".
pub fn result(bounds: Bounds, position: &Position) -> String {
    let (mover, other) = (position.mover().symbol(), position.mover().opponent().symbol());
    let winner = match (bounds.lower().outcome(), bounds.upper().outcome()) {
        (Outcome::Win, _) => mover,
        (_, Outcome::Loss) => other,
        (Outcome::Draw, Outcome::Draw) => return "draw".to_owned(),
        (Outcome::Draw, _) => return format!("{mover} does not lose"),
        (_, Outcome::Draw) => return format!("{other} does not lose"),
        _ => return "it is open who wins".to_owned(),
    };
    match position.moves_to_win(bounds.nearest_to_draw()).unwrap_or_default() {
        moves if bounds.exact().is_none() => format!("{winner} wins in at most {moves} moves"),
        0 => format!("{winner} has won"),
        1 => format!("{winner} wins in 1 move"),
        moves => format!("{winner} wins in {moves} moves"),
    }
}

pub fn chosen(chosen: Move, size: Size) -> String {
    format!(
        "{}{}",
        size.label(chosen.column),
        if chosen.is_estimate { " (an estimate)" } else { "" }
    )
}

pub fn player(player: Player) -> String {
    format!("Player {} ({})", player.number(), player.symbol())
}

/// A line for each column.
pub fn columns(advice: &Advice, position: &Position) -> String {
    let lines = position.size().columns().zip(advice.columns.iter()).map(|(column, found)| {
        let label = position.size().label(column);
        let Some(bounds) = *found else { return format!("Column {label}:   -  full") };
        let (result, chances) =
            (result(bounds, position), advice.chances(column).map(Chances::percentages));
        let said = match (bounds.exact().map(|score| (score, score.outcome())), chances) {
            (Some((score, Outcome::Draw)), _) => format!("{score:>3}  draw"),
            (Some((score, outcome)), _) => format!("{score:>3}  {outcome}: {result}"),
            (None, Some([win, draw, loss])) => {
                format!("unsolved {bounds}, estimate: win {win}%, draw {draw}%, loss {loss}%")
            }
            (None, None) => format!("unsolved {bounds}: {result}"),
        };
        format!("Column {label}: {said}{}", if advice.is_best(column) { " (best)" } else { "" })
    });
    lines.collect::<Vec<_>>().join("\n")
}

const NAMES: [&str; 2] = ["O", "X"];

pub fn why(explanation: &Explanation) -> String {
    explanation.in_words(NAMES)
}

/// A line for each player.
pub fn threats(position: &Position) -> String {
    [Player::One, Player::Two]
        .map(|player| threats_in_words(position, player, NAMES[player as usize]))
        .join("\n")
}

/// The text in lines that fit a narrow terminal.
pub fn paragraph(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(79).initial_indent(indent).subsequent_indent(indent),
    )
}

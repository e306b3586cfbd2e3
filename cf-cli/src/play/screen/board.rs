//! The board in its frame.

use cf_core::{Column, Game, Outcome, Player};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::layout::Layout;
use super::state::State;

pub fn colour(player: Player) -> Color {
    if player == Player::One { Color::Red } else { Color::Yellow }
}

/// A cell, or on the largest board one of its halves. The discs are a ring and a cross, so that
/// colour is never needed.
fn cell(game: &Game, column: Column, row: usize, half: Option<usize>) -> (String, Style) {
    let Some(player) = game.position().get(column, row) else {
        return (half.map_or("·", |half| ["", "··"][half]).to_owned(), Color::DarkGray.into());
    };
    let halves = if player == Player::One {
        ["▟▀▀▙", "▜▄▄▛"]
    } else {
        ["▀▄▄▀", "▄▀▀▄"]
    };
    let disc = half.map_or(player.symbol().to_string(), |half| halves[half].to_owned());
    let (left, right) = if game.position().is_in_line(column, row) {
        ('*', '*')
    } else if game.last_cell() == Some((column, row)) {
        ('[', ']')
    } else {
        (' ', ' ')
    };
    (format!("{left}{disc}{right}"), colour(player).into())
}

pub fn lines(state: &State, layout: &Layout) -> Vec<Line<'static>> {
    let (game, position) = (state.game.game(), state.game.position());
    let is_large = layout.is_large();
    let across = |edge: &'static str, each: &dyn Fn(Column) -> Option<(String, Style)>| {
        let cells = position.size().columns().map(|column| {
            let (text, style) = each(column).unwrap_or_default();
            Span::styled(format!("{text:^0$}", layout.cell), style)
        });
        [edge.blue()].into_iter().chain(cells).chain([edge.blue()]).collect::<Line>()
    };
    let rule = "─".repeat(usize::from(layout.board.width) - 2);
    let pointer = |column| {
        (column == state.cursor && !position.is_over())
            .then(|| ("▼".repeat(1 + usize::from(is_large)), colour(position.mover()).into()))
    };
    let mut lines = vec![across(" ", &pointer), format!("╭{rule}╮").blue().into()];
    for row in (0..position.size().height()).rev() {
        let halves: &[_] = if is_large { &[Some(0), Some(1)] } else { &[None] };
        lines.extend(
            halves.iter().map(|&half| across("│", &|column| Some(cell(game, column, row, half)))),
        );
        if row > 0 && layout.pitch > 1 {
            lines.push(across("│", &|_| None));
        }
    }
    lines.push(format!("╰{rule}╯").blue().into());
    lines.push(across(" ", &|column| {
        Some((position.size().label(column).to_string(), Style::new().bold()))
    }));
    let score = |column: Column| state.scores.as_ref()?.columns[column.index()];
    lines.push(across(" ", &|column| {
        let outcome = score(column)?.outcome();
        let word = outcome.map_or("?".to_owned(), |outcome| outcome.to_string());
        let style = if outcome == Some(Outcome::Win) { Color::Green.into() } else { Style::new() };
        Some((if is_large { word } else { word[..1].to_uppercase() }, style))
    }));
    lines.push(across(" ", &|column| {
        if let Some(chances) = state.scores.as_ref()?.chances(column) {
            return Some((chances.percentages()[0].to_string(), Style::new().dim()));
        }
        let moves = position.moves_to_win(score(column)?.exact()?)?;
        Some((moves.to_string(), Style::new()))
    }));
    lines
}

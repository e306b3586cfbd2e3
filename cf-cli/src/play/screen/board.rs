//! The large board.

use cf_core::{Column, Game, Outcome, Player, Row};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::layout::{CELL, WIDTH};
use super::state::State;

pub fn colour(player: Player) -> Color {
    if player == Player::One { Color::Red } else { Color::Yellow }
}

/// Half of a cell. The discs are a ring and a cross, so that colour is never needed.
fn cell(game: &Game, column: Column, row: Row, half: usize) -> Span<'static> {
    let board = game.position().board();
    let Some(player) = board.get(column, row) else {
        return ["      ", "  ··  "][half].dark_gray();
    };
    let disc = if player == Player::One {
        ["▟▀▀▙", "▜▄▄▛"]
    } else {
        ["▀▄▄▀", "▄▀▀▄"]
    }[half];
    let (left, right) = if board.is_in_line(column, row) {
        ('*', '*')
    } else if game.last_cell() == Some((column, row)) {
        ('[', ']')
    } else {
        (' ', ' ')
    };
    format!("{left}{disc}{right}").fg(colour(player))
}

fn across(edge: Span<'static>, each: impl Fn(Column) -> Span<'static>) -> Line<'static> {
    [edge.clone()].into_iter().chain(Column::ALL.map(each)).chain([edge]).collect()
}

fn labels(each: impl Fn(Column) -> Option<(String, Style)>) -> Line<'static> {
    across(" ".into(), |column| {
        let (text, style) = each(column).unwrap_or_default();
        Span::styled(format!("{text:^CELL$}"), style)
    })
}

pub fn lines(state: &State) -> Vec<Line<'static>> {
    let (game, position) = (state.game.game(), state.game.position());
    let rule = "─".repeat(usize::from(WIDTH) - 2);
    let pointer = |column| {
        (column == state.cursor && !position.is_over())
            .then(|| ("▼▼".to_owned(), colour(position.mover()).into()))
    };
    let mut lines = vec![labels(pointer), format!("╭{rule}╮").blue().into()];
    for row in Row::ALL.into_iter().rev() {
        lines.extend([0, 1].map(|half| across("│".blue(), |column| cell(game, column, row, half))));
        if row.index() > 0 {
            lines.push(across("│".blue(), |_| " ".repeat(CELL).into()));
        }
    }
    lines.push(format!("╰{rule}╯").blue().into());
    lines.push(labels(|column| Some((column.to_string(), Style::new().bold()))));
    let score = |column: Column| state.scores?[column.index()];
    lines.push(labels(|column| {
        let outcome = score(column)?.outcome();
        Some((
            outcome.to_string(),
            if outcome == Outcome::Win { Color::Green.into() } else { Style::new() },
        ))
    }));
    lines.push(labels(|column| {
        Some((format!("in {}", score(column)?.moves_to_win(position)?), Style::new()))
    }));
    lines
}

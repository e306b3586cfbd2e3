//! The whole screen.

use cf_core::{Player, Size};
use ratatui::Frame;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::layout::Layout;
use super::state::{Question, State};
use super::{board, review_page};
use crate::play::text;
use crate::words;

const KEYS: [(&str, &str); 7] = [
    ("← → ⏎", "choose and drop"),
    ("u", "undo"),
    ("h", "hint"),
    ("e", "evaluation"),
    ("r", "review"),
    ("n", "new game"),
    ("q", "quit"),
];

pub fn draw(frame: &mut Frame, state: &State, colours: bool) {
    let wrapped = |lines| Paragraph::new::<Vec<Line>>(lines).wrap(Wrap { trim: false });
    if let Some((review, at)) = &state.review {
        review_page::draw(frame, state.game.game(), review, *at);
    } else if let Some(layout) = Layout::of(state.game.position().size(), frame.area()) {
        frame.render_widget(Text::from(board::lines(state, &layout)), layout.board);
        frame.render_widget(wrapped(panel(state, layout.is_large())), layout.panel);
    } else {
        frame.render_widget(wrapped(small(state, frame.area().height.into())), frame.area());
    }
    if !colours {
        for cell in &mut frame.buffer_mut().content {
            cell.fg = Color::Reset;
        }
    }
}

fn drop_keys(state: &State) -> String {
    words::range(state.game.position().size(), "-").to_uppercase()
}

fn status(state: &State) -> [Line<'static>; 2] {
    let game = &state.game;
    let headline = text::result(game)
        .unwrap_or_else(|| format!("{} to move", text::name(game, game.position().mover())));
    let detail = match state.question() {
        Some((Question::Move, _)) => "Thinking...",
        Some(_) => "Solving...",
        None if state.message.is_empty() && game.position().is_over() => {
            "Press r to review the game."
        }
        None => &state.message,
    };
    [headline.bold().into(), detail.to_owned().into()]
}

fn panel(state: &State, is_large: bool) -> Vec<Line<'static>> {
    let game = &state.game;
    let size = game.position().size();
    let title = if size == Size::STANDARD {
        "Connect Four".to_owned()
    } else {
        format!("Connect {} on {}x{}", size.connect(), size.width(), size.height())
    };
    let mut lines = vec![title.bold().into(), Line::default()];
    for player in [Player::One, Player::Two] {
        let level = if game.computer() == Some(player) {
            format!(", level {}", game.level())
        } else {
            String::new()
        };
        lines.push((text::name(game, player) + &level).fg(board::colour(player)).into());
    }
    lines.push(Line::default());
    lines.extend(status(state));
    lines.push(Line::default());
    let key_line = |(key, action): (&str, &'static str)| {
        Line::from(vec![format!("{key:<7}").bold(), action.into()])
    };
    lines.push(key_line((
        &drop_keys(state),
        if is_large { "drop a disc, or click" } else { "drop, or click" },
    )));
    lines.extend(KEYS.map(key_line));
    if let Some(scores) = &state.scores {
        let is_open = scores.columns.iter().flatten().any(|bounds| bounds.outcome().is_none());
        lines.extend([Line::default(), "Numbers: the winner's moves".into()]);
        if is_open {
            lines.extend(["?: unsolved, with the".into(), "   estimated % to win".into()]);
        }
    }
    lines.extend([Line::default(), format!("Moves: {}", game.game()).into()]);
    lines
}

/// For a screen too small for the frame. Of a board that is too tall, it shows the highest discs.
fn small(state: &State, height: usize) -> Vec<Line<'static>> {
    let (board, rows) =
        (words::board(state.game.position()), state.game.position().size().height());
    let shown = height.saturating_sub(5).clamp(rows.min(6), rows);
    let empty = board
        .lines()
        .take_while(|line| line.starts_with('|') && !line.contains(['O', 'X']))
        .count();
    let kept = board.lines().skip(empty.saturating_sub(1).min(rows - shown)).take(shown);
    let mut lines: Vec<Line> =
        kept.chain(board.lines().last()).map(|line| line.to_owned().into()).collect();
    lines.push(format!("{:1$}^", "", 2 * state.cursor.index() + 1).into());
    lines.extend(status(state));
    lines.push(format!("{} drop, u undo, h hint, e exact, n new, q quit", drop_keys(state)).into());
    let scores = state
        .scores
        .as_ref()
        .map(|scores| words::columns(scores, state.game.position()))
        .unwrap_or_default();
    lines.extend(scores.lines().map(|line| line.to_owned().into()));
    lines
}

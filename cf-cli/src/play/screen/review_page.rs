//! The review of the game on the screen, at one of its moves.

use cf_core::Game;
use cf_core::play::Review;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::Text;

use crate::review::text;
use crate::words;

/// Where the chart's first point is.
const CHART_MARGIN: usize = 13;

pub fn draw(frame: &mut Frame, game: &Game, review: &Review, at: usize) {
    let shown = game.until(at);
    let board = Text::from(format!("After move {at}\n{}", words::board(shown.position())));
    let mut chart = text::chart(review);
    chart.push(format!("{:1$}^", "", CHART_MARGIN + at));

    let mut lines = vec![
        at.checked_sub(1).map(|last| text::line(&review.verdicts[last])).unwrap_or_default(),
        "← → step, ↑ ↓ mistakes, q quits, and any other key goes back.".to_owned(),
        String::new(),
        text::accuracy(review.accuracy()),
    ];
    for line in text::conclusion(review).lines() {
        let fits = line.len() + 4 <= frame.area().width.into();
        lines.extend(line.split_inclusive(if fits { "\n" } else { ". " }).map(str::to_owned));
    }
    let height = board.height().max(chart.len()).min(frame.area().height.saturating_sub(7).into());
    let [top, bottom] = Layout::vertical([Constraint::Length(height as u16), Constraint::Fill(1)])
        .horizontal_margin(2)
        .spacing(1)
        .areas(frame.area());
    // The last mistakes decided the game, so those stay when not all fit.
    let mistakes: Vec<String> = review.mistakes().map(text::line).collect();
    let hidden =
        mistakes.len().saturating_sub(usize::from(bottom.height).saturating_sub(lines.len() + 1));
    lines.push(if hidden > 0 { format!("({hidden} earlier ones)") } else { String::new() });
    lines.extend(mistakes.into_iter().skip(hidden));

    let [left, right] =
        Layout::horizontal([Constraint::Length(board.width() as u16), Constraint::Fill(1)])
            .spacing(2)
            .areas(top);
    frame.render_widget(board, left);
    frame.render_widget(Text::from_iter(chart), right);
    frame.render_widget(Text::from_iter(lines), bottom);
}

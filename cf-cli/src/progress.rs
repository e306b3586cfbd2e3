//! A progress bar on standard error, which appears only on a terminal and for long work.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use cf_core::{Bounds, Position, Solver};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

#[derive(Default)]
pub struct Progress {
    bar: Mutex<Option<ProgressBar>>,
    detail: Mutex<Option<String>>,
}

impl Progress {
    /// Runs `work`. `status` gives the steps done and known, which are equal while work waits.
    pub fn watch<R>(
        &self,
        solver: &Solver,
        status: impl Fn() -> (u64, u64) + Send,
        work: impl FnOnce() -> R,
    ) -> R {
        if !io::stderr().is_terminal() {
            return work();
        }
        let (running, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(Duration::from_millis(400))
                    == Err(RecvTimeoutError::Timeout)
                {
                    self.draw(status(), solver.nodes());
                }
                self.draw((0, 0), 0);
            });
            let _ends_the_drawing = running;
            work()
        })
    }

    fn draw(&self, (done, total): (u64, u64), nodes: u64) {
        let Ok(mut shown) = self.bar.lock() else { return };
        if done >= total {
            shown.take().inspect(ProgressBar::finish_and_clear);
            return;
        }
        let bar = shown.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(
                "{spinner} {bar:16} {human_pos}/{human_len} {elapsed} {msg}",
            );
            ProgressBar::new(total).with_style(style.expect("the template is valid"))
        });
        bar.set_length(total);
        bar.set_position(done);
        let detail =
            self.detail.lock().ok().and_then(|detail| Some(format!(", {}", detail.as_ref()?)));
        bar.set_message(format!("{} nodes{}", HumanCount(nodes), detail.unwrap_or_default()));
    }

    /// Shows a few words after the count of nodes.
    pub fn tell(&self, detail: Option<String>) {
        if let Ok(mut shown) = self.detail.lock() {
            *shown = detail;
        }
    }

    /// Prints without the bar getting in the way.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        match self.bar.lock().as_deref() {
            Ok(Some(bar)) => bar.suspend(print),
            _ => print(),
        }
    }
}

/// The latest bounds that the search of one position has reported.
#[derive(Default)]
pub struct SearchStatus(Mutex<Option<Box<(Position, Bounds)>>>);

impl SearchStatus {
    pub fn update(&self, position: &Position, bounds: Bounds) {
        if let Ok(mut latest) = self.0.lock() {
            *latest = Some((*position, bounds).into());
        }
    }

    /// What is proved about `root`, or about the column of it that is being searched.
    pub fn describe(&self, root: &Position) -> Option<String> {
        let (position, bounds) = **self.0.lock().ok()?.as_ref()?;
        match root.moves().find(|(_, next)| *next == position) {
            Some((column, _)) => {
                Some(format!("column {} scores {}", root.size().label(column), -bounds))
            }
            None => (position == *root).then(|| format!("score {bounds}")),
        }
    }
}

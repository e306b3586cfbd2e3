//! A progress bar on standard error, which appears only on a terminal and for long work.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use cf_core::Solver;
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

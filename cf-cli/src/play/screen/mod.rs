//! The full-screen game: the terminal, the event loop, and the thread that thinks.

mod board;
mod layout;
mod review_page;
mod state;
mod view;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use cf_core::play::Match;
use cf_core::{Query, SolveError};
use cli_support::Failure;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use signal_hook::consts::{SIGINT, SIGTERM};

use state::{Answer, Question, State};

pub fn play(game: &mut Match, query: Query) -> Result<(), Failure> {
    let signalled = Arc::new(AtomicBool::new(false));
    // SIGHUP keeps its default: with the terminal gone, waiting for an event never returns.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&signalled))?;
    }
    // On a panic ratatui restores the screen, but knows nothing of the mouse.
    let previous = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        previous(panic);
    }));
    let mut terminal = ratatui::try_init()?;
    let _ = execute!(io::stdout(), EnableMouseCapture);
    let result = run(&mut terminal, &mut State::new(game), query, &signalled);
    let _ = execute!(io::stdout(), DisableMouseCapture);
    ratatui::restore();
    result
}

/// A question that a thread is working on. Dropping it cancels the work.
struct Thought<'scope> {
    subject: (Question, u64),
    cancel: Arc<AtomicBool>,
    thread: Option<ScopedJoinHandle<'scope, Result<Answer, SolveError>>>,
}

impl Drop for Thought<'_> {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

fn run(
    terminal: &mut DefaultTerminal,
    state: &mut State,
    query: Query,
    signalled: &AtomicBool,
) -> Result<(), Failure> {
    let colours = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    thread::scope(|scope| {
        let mut thought: Option<Thought> = None;
        while !state.quit && !signalled.load(Relaxed) {
            thought = thought.filter(|thought| Some(thought.subject) == state.question());
            if let Some(subject) = state.question().filter(|_| thought.is_none()) {
                let cancel = Arc::new(AtomicBool::new(false));
                let (game, flag) = (state.game.clone(), Arc::clone(&cancel));
                let work = move || subject.0.answer(&game, query.cancel_on(&flag));
                thought = Some(Thought {
                    subject,
                    cancel,
                    thread: Some(thread::Builder::new().spawn_scoped(scope, work)?),
                });
            }
            let area = terminal.draw(|frame| view::draw(frame, state, colours))?.area;

            let wait = Duration::from_millis(if thought.is_some() { 15 } else { 200 });
            let input = if event::poll(wait)? { Some(event::read()?) } else { None };
            if let Some(thread) = thought
                .as_mut()
                .and_then(|thought| thought.thread.take_if(|thread| thread.is_finished()))
            {
                state.accept(thread.join().map_err(|_| Failure::Reported)??);
                thought = None;
            }
            if let Some(input) = input {
                state.handle(&input, area);
            }
        }
        Ok(())
    })
}

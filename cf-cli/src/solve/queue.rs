//! Lines in flight: solved by several threads, printed in order, and bounded in number.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use cf_core::SolveError;
use cf_core::any::Setup;
use cf_formats::TableWriter;
use cli_support::{Failure, note};

use crate::limit::{Limit, Search};
use crate::progress::Progress;

const CAPACITY: usize = 8192;
const MOST_UNWRITTEN: usize = 4096;

/// A row of a table that is written back.
pub struct Row {
    pub writer: TableWriter,
    pub cells: Vec<String>,
}

impl Row {
    pub fn with(&self, answers: &[String]) -> String {
        self.writer.line(&self.cells, answers)
    }
}

pub enum Task {
    Solve(Setup, Option<Row>),
    Print(String),
    Note(String),
    /// With what stands in the output in place of an answer, if anything.
    Error {
        message: String,
        output: Option<String>,
    },
}

struct Job {
    task: Task,
    search: Search,
    answer: OnceLock<Result<String, SolveError>>,
    /// Also cancels the other threads that work on it.
    finished: AtomicBool,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Arc<Job>>,
    /// How many of them have been given to a thread.
    started: usize,
    printed: u64,
    /// Writing a line takes longer than solving an easy position. So answers gather here while
    /// more are about to follow, and never while a thread waits or searches for long.
    unwritten: String,
    closed: bool,
    had_error: bool,
    output_error: Option<io::Error>,
}

pub struct Queue {
    pub limit: Limit,
    state: Mutex<State>,
    has_work: Condvar,
    has_room: Condvar,
    pub progress: Progress,
}

impl Queue {
    pub fn new(limit: Limit) -> Self {
        Self {
            limit,
            state: Mutex::default(),
            has_work: Condvar::new(),
            has_room: Condvar::new(),
            progress: Progress::default(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, task: Task) {
        let room = self.has_room.wait_while(self.lock(), |state| state.jobs.len() >= CAPACITY);
        let mut state = room.unwrap_or_else(PoisonError::into_inner);
        state.jobs.push_back(Arc::new(Job {
            task,
            search: Search::default(),
            answer: OnceLock::new(),
            finished: false.into(),
        }));
        if state.jobs.len() == 1 {
            self.has_work.notify_all();
        }
    }

    pub fn close(&self) {
        self.lock().closed = true;
        self.has_work.notify_all();
    }

    /// The lines printed and the lines read.
    pub fn status(&self) -> (u64, u64) {
        let state = self.lock();
        self.progress.tell(state.jobs.front().and_then(|job| match &job.task {
            Task::Solve(setup, _) => job.search.so_far(setup.position()),
            _ => None,
        }));
        (state.printed, state.printed + state.jobs.len() as u64)
    }

    pub fn result(&self) -> Result<(), Failure> {
        self.limit.result()?;
        let mut state = self.lock();
        match state.output_error.take() {
            Some(error) => Err(error.into()),
            None if state.had_error => Err(Failure::Reported),
            None => Ok(()),
        }
    }

    /// Answers positions until there are no more.
    pub fn work(
        &self,
        answer: impl Fn(&Setup, Option<&Row>, &Search, &AtomicBool) -> Result<String, SolveError>,
    ) {
        while let Some(job) = self.next_job() {
            if let Task::Solve(setup, row) = &job.task {
                // A thread is cancelled only after the answer is in, so its own comes too late.
                let _ = job.answer.set(answer(setup, row.as_ref(), &job.search, &job.finished));
            }
            job.finished.store(true, Relaxed);
        }
    }

    /// A new job, or else the oldest one: threads on the same position share its search.
    fn next_job(&self) -> Option<Arc<Job>> {
        let mut state = self.lock();
        self.print_finished(&mut state);
        if state.started == state.jobs.len() || state.unwritten.len() > MOST_UNWRITTEN {
            self.write(&mut state);
        }
        // A signal cannot wake a thread that waits, so it looks up now and then.
        while state.jobs.is_empty()
            && !state.closed
            && state.output_error.is_none()
            && !self.limit.is_interrupted()
        {
            state = self
                .has_work
                .wait_timeout(state, Duration::from_millis(100))
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        if self.limit.is_interrupted() {
            self.write(&mut state);
            return None;
        }
        let fresh = state.jobs.get(state.started).cloned();
        state.started += usize::from(fresh.is_some());
        fresh.or_else(|| state.jobs.front().cloned()).filter(|_| state.output_error.is_none())
    }

    /// A search calls this when it turns out not to be an easy one.
    pub fn flush(&self) {
        if let Ok(mut state) = self.state.try_lock() {
            self.write(&mut state);
        }
    }

    fn write(&self, state: &mut State) {
        if !state.unwritten.is_empty()
            && state.output_error.is_none()
            && let Err(error) =
                self.progress.suspend(|| io::stdout().write_all(state.unwritten.as_bytes()))
        {
            state.jobs.iter().for_each(|job| job.finished.store(true, Relaxed));
            state.output_error = Some(error);
            self.has_work.notify_all();
        }
        state.unwritten.clear();
    }

    fn print_finished(&self, state: &mut State) {
        while state.output_error.is_none()
            && let Some(job) = state.jobs.front().filter(|job| job.finished.load(Relaxed)).cloned()
        {
            let (output, problem, is_error) = match &job.task {
                Task::Print(line) => (Some(line), None, false),
                Task::Note(text) => (None, Some(text.clone()), false),
                Task::Error { message, output } => (output.as_ref(), Some(message.clone()), true),
                Task::Solve(setup, _) => match job.answer.wait() {
                    Ok(line) => (Some(line), None, false),
                    Err(error) => (None, Some(format!("{setup}: {error}")), true),
                },
            };
            if let Some(line) = output {
                state.unwritten.extend([line, "\n"]);
            }
            if let Some(text) = problem {
                self.write(state);
                self.progress.suspend(|| note(text));
            }
            state.had_error |= is_error;
            state.jobs.pop_front();
            state.started -= 1;
            state.printed += 1;
            // Waking the reader for every line would cost more than an easy position.
            if state.jobs.len() == CAPACITY / 2 {
                self.has_room.notify_one();
            }
        }
    }
}

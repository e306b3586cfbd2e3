//! Many questions on several threads, with the answers in the order of the questions.
//!
//! A thread takes a *run* of consecutive jobs from the queue, about a millisecond's worth, so that
//! easy positions do not spend their time on locks. When the queue is empty, it joins the oldest
//! unfinished run instead: threads that search the same position share the work.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::query::Query;
use super::root::on_each_thread;
use super::stop::StopLatch;

/// The most jobs that [`Batch::push`] lets wait for their delivery.
const CAPACITY: u64 = 8192;
const RUN_TIME: Duration = Duration::from_millis(1);
const LONGEST_RUN: usize = 512;
/// More threads than this would only use up the memory for their stacks.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// Jobs of type `J`, to be answered with an `A` each. Collect a batch from an iterator, or start
/// with the default and [`push`](Self::push) jobs from another thread while it runs.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use cf_core::{Batch, Position, Size, Solver};
///
/// let solver = Solver::new(16)?;
/// let sizes = [Size::new(4, 4, 3)?, Size::new(4, 4, 4)?];
/// let batch: Batch<_, _> = sizes.into_iter().map(Position::start).collect();
/// let mut outcomes = Vec::new();
/// batch.run(
///     solver.query().threads(2.try_into()?),
///     |position, query| query.outcome(position),
///     |answers| {
///         outcomes.extend(answers.map(|(_, outcome)| outcome.unwrap().to_string()));
///         ControlFlow::<()>::Continue(())
///     },
/// );
/// assert_eq!(outcomes, ["win", "draw"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch<J, A> {
    queue: Mutex<Queue<J, A>>,
    has_work: Condvar,
    has_room: Condvar,
}

struct Queue<J, A> {
    /// The jobs that no thread has taken yet.
    waiting: VecDeque<J>,
    /// The runs whose answers are not all delivered, the oldest first.
    running: VecDeque<Arc<Run<J, A>>>,
    pushed: u64,
    delivered: u64,
    is_closed: bool,
    /// Waking threads costs a system call, which is only made if one is asleep.
    has_sleepers: bool,
    is_pusher_asleep: bool,
}

struct Run<J, A> {
    jobs: Vec<(J, OnceLock<A>)>,
    delivered: AtomicUsize,
    start: Instant,
}

impl<J, A> Run<J, A> {
    fn undelivered(&self) -> &[(J, OnceLock<A>)] {
        &self.jobs[self.delivered.load(Relaxed)..]
    }

    /// Threads go through a run from its start, so its last job is answered last.
    fn is_answered(&self) -> bool {
        self.jobs.last().is_none_or(|(_, answer)| answer.get().is_some())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<J, A> Batch<J, A> {
    fn new(waiting: VecDeque<J>, is_closed: bool) -> Self {
        let queue = Queue {
            pushed: waiting.len() as u64,
            waiting,
            running: VecDeque::new(),
            delivered: 0,
            is_closed,
            has_sleepers: false,
            is_pusher_asleep: false,
        };
        Self { queue: Mutex::new(queue), has_work: Condvar::new(), has_room: Condvar::new() }
    }

    /// Adds jobs, unless the batch is closed, and says whether it did. To keep the memory bounded,
    /// it waits while some thousand jobs are undelivered. Easy jobs are best added many at a time.
    pub fn push(&self, jobs: impl IntoIterator<Item = J>) -> bool {
        let mut queue = lock(&self.queue);
        while !queue.is_closed && queue.pushed - queue.delivered >= CAPACITY {
            queue.is_pusher_asleep = true;
            queue = self.has_room.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        if queue.is_closed {
            return false;
        }
        let before = queue.waiting.len();
        queue.waiting.extend(jobs);
        queue.pushed += (queue.waiting.len() - before) as u64;
        if std::mem::take(&mut queue.has_sleepers) {
            self.has_work.notify_all();
        }
        true
    }

    /// Says that no more jobs will come. [`run`](Self::run) returns once those so far are delivered.
    pub fn close(&self) {
        lock(&self.queue).is_closed = true;
        self.has_work.notify_all();
        self.has_room.notify_all();
    }

    /// How many jobs have been delivered, and how many there have been in all.
    pub fn progress(&self) -> (u64, u64) {
        let queue = lock(&self.queue);
        (queue.delivered, queue.pushed)
    }

    /// Looks at the job that all later answers are waiting for, if one is being worked on.
    pub fn with_oldest<T>(&self, look: impl FnOnce(&J) -> T) -> Option<T> {
        let oldest = self.oldest_run()?;
        oldest.undelivered().first().map(|(job, _)| look(job))
    }

    fn oldest_run(&self) -> Option<Arc<Run<J, A>>> {
        lock(&self.queue).running.front().cloned()
    }

    /// Up to `length` new jobs, or else the oldest run that needs help. It waits for either, and
    /// gives `None` at the end of the batch.
    fn next_run(&self, length: usize, stop: &StopLatch) -> Option<Arc<Run<J, A>>> {
        while !stop.is_due() {
            let mut queue = lock(&self.queue);
            let length = length.min(queue.waiting.len());
            if length > 0 {
                let jobs = queue.waiting.drain(..length).map(|job| (job, OnceLock::new()));
                let run = Arc::new(Run {
                    jobs: jobs.collect(),
                    delivered: 0.into(),
                    start: Instant::now(),
                });
                queue.running.push_back(Arc::clone(&run));
                return Some(run);
            }
            // Joining a run of easy jobs would only repeat its work. So while more jobs may come, a
            // run is left alone until it has taken longer than planned.
            let patience = match queue.running.iter().find(|run| !run.is_answered()) {
                Some(run) if queue.is_closed || run.start.elapsed() > 2 * RUN_TIME => {
                    return Some(Arc::clone(run));
                }
                Some(_) => RUN_TIME,
                None if queue.is_closed => break,
                // The caller's condition cannot wake this thread, so it wakes by itself to ask.
                None => Duration::from_millis(100),
            };
            queue.has_sleepers = true;
            drop(self.has_work.wait_timeout(queue, patience));
        }
        None
    }

    /// Hands over every answer that has no unanswered job before it.
    fn deliver<B>(&self, consume: &mut impl FnMut(Answers<J, A>) -> ControlFlow<B>) -> Option<B> {
        while let Some(run) = self.oldest_run() {
            let jobs = run.undelivered();
            let count = jobs.iter().take_while(|(_, answer)| answer.get().is_some()).count();
            if count == 0 {
                break;
            }
            let mut answers =
                jobs[..count].iter().filter_map(|(job, answer)| Some((job, answer.get()?)));
            if let ControlFlow::Break(reason) = consume(&mut answers) {
                return Some(reason);
            }
            run.delivered.fetch_add(count, Relaxed);
            let mut queue = lock(&self.queue);
            queue.delivered += count as u64;
            if count == jobs.len() {
                queue.running.pop_front();
            }
            let is_half_empty = queue.pushed - queue.delivered <= CAPACITY / 2;
            if is_half_empty && std::mem::take(&mut queue.is_pusher_asleep) {
                self.has_room.notify_all();
            }
        }
        None
    }
}

type Answers<'a, 'b, J, A> = &'a mut dyn Iterator<Item = (&'b J, &'b A)>;

impl<J: Send + Sync, A: Send + Sync> Batch<J, A> {
    /// Answers the jobs on the threads of `query`, of which the calling thread is one.
    ///
    /// `answer` gets a job and the query to use for it. Several threads may call it for the same
    /// job, and then the first answer counts and cancels the others. `consume` gets the jobs with
    /// their answers in order, a few at a time, without waiting for later jobs.
    ///
    /// The batch ends when it is closed and empty, when `query` is stopped, or when `consume` breaks
    /// with a value, which is then returned. It is closed afterwards. So a time limit on `query` is
    /// for the whole batch, and [`progress`](Self::progress) tells how far it got. To limit each
    /// job, set the limit inside `answer`.
    pub fn run<B: Send>(
        &self,
        query: Query,
        answer: impl Fn(&J, Query) -> A + Sync,
        consume: impl FnMut(Answers<J, A>) -> ControlFlow<B> + Send,
    ) -> Option<B> {
        let (stop, output) = (StopLatch::new(query.stop()), Mutex::new((consume, None)));
        let deliver = |(consume, reason): &mut (_, Option<B>)| {
            if reason.is_none() {
                *reason = self.deliver(consume).inspect(|_| stop.set());
            }
        };
        on_each_thread(query.root.threads.min(MAX_THREADS), |worker| {
            let (mut query, mut length) = (query.threads(NonZeroUsize::MIN), 1);
            query.root.worker = worker;
            while let Some(run) = self.next_run(length, &stop) {
                for (job, slot) in run.jobs.iter().take_while(|_| !stop.was_due()) {
                    // Only a search that takes a while gets here. Earlier answers must not wait for it.
                    let is_needless = || {
                        drop(output.try_lock().map(|mut output| deliver(&mut output)));
                        stop.is_due() || slot.get().is_some()
                    };
                    if slot.get().is_none() {
                        let _ = slot.set(answer(job, query.stop_when(&is_needless)));
                    }
                }
                let fitting =
                    run.jobs.len() as f64 * RUN_TIME.div_duration_f64(run.start.elapsed());
                length = (fitting as usize).clamp(1, LONGEST_RUN.min(2 * length));
                deliver(&mut lock(&output));
            }
        });
        self.close();
        output.into_inner().unwrap_or_else(PoisonError::into_inner).1
    }
}

impl<J, A> Default for Batch<J, A> {
    fn default() -> Self {
        Self::new(VecDeque::new(), false)
    }
}

impl<J, A> FromIterator<J> for Batch<J, A> {
    fn from_iter<I: IntoIterator<Item = J>>(jobs: I) -> Self {
        Self::new(jobs.into_iter().collect(), true)
    }
}

//! Jobs that each keep a core busy.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use super::Error;

/// The result for each job, in order. `done` hears how many are finished. The first error ends all.
pub fn run<J: Sync, R: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<R, Error> + Sync,
    done: &(dyn Fn(usize) + Sync),
) -> Result<Vec<R>, Error> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_jobs = || loop {
        let index = next.fetch_add(1, Relaxed);
        let Some(job) = jobs.get(index) else { return Ok(()) };
        let result = work(job).inspect_err(|_| next.store(jobs.len(), Relaxed))?;
        let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
        results.push((index, result));
        done(results.len());
    };
    // In one shared pool, a worker that waits for a part of its job would start another job, and
    // any number could be under way at once. So each worker has a pool of its own.
    let worker = || {
        rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()
            .map_err(io::Error::other)?
            .install(take_jobs)
    };
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..rayon::current_num_threads()).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().try_for_each(|worker| -> Result<(), Error> {
            worker.join().expect("a job does not panic")
        })
    })?;
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

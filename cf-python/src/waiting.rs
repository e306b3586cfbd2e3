//! Long work that lets other Python threads run, and stops on Ctrl-C.

use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

const INTERVAL: Duration = Duration::from_millis(50);

/// Runs `work` without the GIL. It is to ask its argument often whether to stop, which is so
/// once a signal's handler or `tick` has raised an exception. That exception is then the result.
pub fn detached<R: Send>(
    py: Python,
    tick: impl Fn(Python) -> PyResult<()> + Sync,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> R + Send,
) -> PyResult<R> {
    let (caller, last, raised) =
        (thread::current().id(), Mutex::new(Instant::now()), OnceLock::new());
    let should_stop = || {
        // Python hears signals only on its own thread.
        if thread::current().id() == caller
            && let Ok(mut last) = last.lock()
            && last.elapsed() > INTERVAL
        {
            if let Err(error) = Python::attach(|py| py.check_signals().and_then(|()| tick(py))) {
                let _ = raised.set(error);
            }
            *last = Instant::now();
        }
        raised.get().is_some()
    };
    let result = py.detach(|| work(&should_stop));
    raised.into_inner().map_or(Ok(result), Err)
}

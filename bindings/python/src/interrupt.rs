//! Searching without the GIL, in a way that Ctrl-C can stop.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

/// The time between two looks for Ctrl-C.
pub(crate) const TICK: Duration = Duration::from_millis(50);

/// Runs `work` on so many threads, while this one runs Python's signal handlers and `on_tick`.
/// If either raises, the flag that `work` is given is set, and its results are dropped.
pub(crate) fn on_threads<T: Send>(
    py: Python,
    threads: usize,
    work: impl Fn(&AtomicBool) -> T + Sync,
    on_tick: impl Fn(Python) -> PyResult<()> + Sync,
) -> PyResult<Vec<T>> {
    let cancel = AtomicBool::new(false);
    let (work, cancel) = (&work, &cancel);
    py.detach(|| {
        thread::scope(|scope| {
            let mut workers = Vec::new();
            let mut watch = || {
                // Nothing is sent. The channel closes when the last worker ends, even by a panic.
                let (working, ended) = mpsc::channel::<()>();
                for working in std::iter::repeat_n(working, threads) {
                    workers.push(thread::Builder::new().spawn_scoped(scope, move || {
                        let _working = working;
                        work(cancel)
                    })?);
                }
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    Python::attach(|py| py.check_signals().and_then(|()| on_tick(py)))?;
                }
                Ok(())
            };
            let watched: PyResult<()> = watch();
            cancel.store(true, Ordering::Relaxed);
            let joined =
                workers.into_iter().map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
            watched.and(Ok(joined.collect()))
        })
    })
}

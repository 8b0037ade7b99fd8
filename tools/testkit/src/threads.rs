//! Waiting for something, and doing things at once.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Does the work for all items at the same moment, and gives the results in their order.
pub fn at_once<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let items: Vec<_> = items.into_iter().collect();
    let ready = Barrier::new(items.len());
    let work = &|item| {
        ready.wait();
        work(item)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|it| scope.spawn(move || work(it))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Tries until there is a value.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let since = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(since.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Tries until it holds.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    wait_for("it to hold", || holds().then_some(()));
}

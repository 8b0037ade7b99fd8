//! Servers, databases and clients for the tests.

mod client;
mod server;
mod socket;

use std::thread;
use std::time::{Duration, Instant};

pub(crate) use client::{Client, Reply, Room};
pub(crate) use samok_testkit::{Database, Relay};
pub(crate) use server::Server;
pub(crate) use socket::Socket;

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(40);

/// Tries until there is a value.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let since = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(since.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

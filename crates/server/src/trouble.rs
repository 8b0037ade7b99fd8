//! Warnings about faults that can strike thousands of times a second.

use std::collections::HashMap;
use std::fmt::Display;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const QUIET_TIME: Duration = Duration::from_secs(10);

/// When each kind of trouble was last logged.
#[derive(Default)]
pub(crate) struct Trouble(Mutex<HashMap<&'static str, Instant>>);

impl Trouble {
    /// Warns, unless the same `what` was logged a moment ago. `cause` must hold no user's text.
    pub(crate) fn report(&self, what: &'static str, cause: &dyn Display) {
        let mut logged = self.0.lock();
        if logged.get(what).is_none_or(|last| last.elapsed() >= QUIET_TIME) {
            logged.insert(what, Instant::now());
            drop(logged);
            tracing::warn!(cause = cause.to_string(), "{what}");
        }
    }
}

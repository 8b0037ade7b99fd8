//! The time that an agent has.

use std::time::{Duration, Instant};

use samok_rules::Column;

use crate::referee::Fault;

/// How long an agent may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For one answer.
    pub timeout: Duration,
    /// For getting ready, before its first answer.
    pub startup: Duration,
}

impl Limits {
    /// The longest wait for the first answer of an agent that has just been started.
    pub fn first_wait(self) -> Duration {
        self.startup + self.timeout
    }

    /// The answer of an agent that has just been started. `ask` waits as long as it is told.
    ///
    /// An agent does not say when it is ready. So after a slow first answer it gets the question
    /// again, and the time for its start cannot be spent on thinking.
    pub fn first_answer<E>(
        self,
        mut ask: impl FnMut(Duration) -> Result<Result<Column, Fault>, E>,
    ) -> Result<Result<Column, Fault>, E> {
        let begun = Instant::now();
        match ask(self.first_wait())? {
            Err(Fault::Timeout(waited)) => Ok(Err(Fault::SlowStart(waited))),
            Ok(_) if begun.elapsed() > self.timeout => ask(self.timeout),
            answer => Ok(answer),
        }
    }
}

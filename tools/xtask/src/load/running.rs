//! A process that we listen to, measure and end.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use wait4::Wait4;

/// Longer than the longest run.
const SILENCE_LIMIT: Duration = Duration::from_secs(400);
/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Running {
    /// Taken when it is reaped.
    child: Option<Child>,
    lines: Receiver<String>,
}

impl Running {
    pub(super) fn start(command: &mut Command) -> Result<Self> {
        let child = command.stdout(Stdio::piped()).spawn();
        let mut child =
            child.with_context(|| format!("cannot start {:?}", command.get_program()))?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child: Some(child), lines })
    }

    pub(super) fn line(&self) -> Option<String> {
        self.lines.recv_timeout(SILENCE_LIMIT).ok()
    }

    /// User and system time so far. Only Linux tells.
    pub(super) fn cpu_time(&self) -> Option<Duration> {
        cpu_time(&fs::read_to_string(format!("/proc/{}/stat", self.child.as_ref()?.id())).ok()?)
    }

    /// Ends it, and returns its peak memory.
    pub(super) fn end(mut self) -> Result<u64> {
        let mut child = self.child.take().expect("it ends only once");
        Ok(child.kill().and_then(|()| child.wait4())?.rusage.maxrss)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            // The error that brought us here is the one worth reporting.
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// Fields 14 and 15 of `stat`. The second is a name in brackets, which may hold anything.
fn cpu_time(stat: &str) -> Option<Duration> {
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11);
    let mut ticks = || fields.next()?.parse::<u32>().ok();
    Some(TICK * (ticks()? + ticks()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpu_time_is_user_and_system_time() {
        let stat = "71 (a b) c) S 1 71 71 0 -1 4194304 90 0 3 0 250 125 7 9 20 0 4 0";
        assert_eq!(cpu_time(stat), Some(Duration::from_millis(3750)));
    }
}

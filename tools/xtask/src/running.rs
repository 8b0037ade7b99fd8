//! A process that we listen to, measure and end.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use wait4::{ResUse, Wait4};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub(crate) struct Running {
    /// How long we wait for a line, or for its exit.
    pub(crate) timeout: Duration,
    /// Taken when it is reaped.
    child: Option<Child>,
    lines: Receiver<(String, Instant)>,
}

impl Running {
    /// A thread reads its output, so that it cannot stall us. Lines are cut at `line_limit` bytes.
    pub(crate) fn start(command: &mut Command, timeout: Duration, line_limit: u64) -> Result<Self> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            child.with_context(|| format!("cannot start {:?}", command.get_program()))?;
        let mut stdout = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = stdout.by_ref().take(line_limit).read_until(b'\n', &mut line) {
                let text = String::from_utf8_lossy(&line).trim().to_owned();
                if sender.send((text, Instant::now())).is_err() {
                    break;
                }
                line.clear();
            }
        });
        Ok(Self { timeout, child: Some(child), lines })
    }

    pub(crate) fn take_input(&mut self) -> Option<ChildStdin> {
        self.child.as_mut()?.stdin.take()
    }

    /// The next line, and when it came.
    pub(crate) fn line(&self) -> Result<(String, Instant), RecvTimeoutError> {
        self.lines.recv_timeout(self.timeout)
    }

    /// Waits for the exit of a process that has closed its output.
    pub(crate) fn wait(&mut self) -> Result<ResUse> {
        let since = Instant::now();
        while since.elapsed() < self.timeout {
            if let Some(usage) = self.child.as_mut().expect("it ends only once").try_wait4()? {
                self.child = None;
                return Ok(usage);
            }
            thread::sleep(Duration::from_millis(2));
        }
        bail!("it closed its output, but did not exit within {:?}", self.timeout)
    }

    /// User and system time so far. Only Linux tells.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        cpu_time(&fs::read_to_string(format!("/proc/{}/stat", self.child.as_ref()?.id())).ok()?)
    }

    /// Ends it, and returns its peak memory.
    pub(crate) fn end(mut self) -> Result<u64> {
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

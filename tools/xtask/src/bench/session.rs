//! One fresh process of one solver, fed one set of positions.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use wait4::{ResUse, Wait4};

use super::contender::Contender;
use super::positions::PositionSet;

/// One open column, which wins: the answer shows that start-up is over, and warms no table.
const GREETING: &str = "111111222222333333555555666666777777";
/// Longer lines are cut, so that a peer gone wrong cannot fill our memory.
const LINE_LIMIT: u64 = 4096;

pub(super) struct Run {
    /// From the start of the process to its last answer.
    pub(super) total: Duration,
    /// For each position, when they are asked one at a time.
    pub(super) waits: Vec<Duration>,
    pub(super) peak_bytes: u64,
}

pub(super) fn measure(
    contender: &Contender,
    set: &mut PositionSet,
    one_at_a_time: bool,
    timeout: Duration,
) -> Result<Run> {
    let started = Instant::now();
    let (mut session, input) = Session::start(contender, timeout)?;
    // A solver that no longer reads is found out by its missing answer.
    let ask = |moves: &str| drop(input.send(format!("{moves}\n")));
    let mut waits = Vec::new();
    let mut answered = started;
    if one_at_a_time {
        ask(GREETING);
        session.answer(GREETING)?;
        for position in &mut set.positions {
            let asked = Instant::now();
            ask(&position.moves);
            let line;
            (line, answered) = session.answer(&position.moves)?;
            waits.push(answered.saturating_duration_since(asked));
            position.check(&line, &contender.name)?;
        }
        drop(input);
    } else {
        ask(&set.positions.iter().map(|position| &*position.moves).collect::<Vec<_>>().join("\n"));
        drop(input);
        for position in &mut set.positions {
            let line;
            (line, answered) = session.answer(&position.moves)?;
            position.check(&line, &contender.name)?;
        }
    }
    Ok(Run { total: answered - started, waits, peak_bytes: session.finish()? })
}

struct Session {
    /// Until it has been waited for.
    child: Option<Child>,
    lines: Receiver<(String, Instant)>,
    timeout: Duration,
}

impl Session {
    /// Each pipe gets a thread, so that a solver which stalls cannot stall us.
    fn start(contender: &Contender, timeout: Duration) -> Result<(Self, Sender<String>)> {
        let mut command = contender.command();
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {command:?}"))?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("it is piped"));

        let (input, questions) = mpsc::channel::<String>();
        thread::spawn(move || questions.iter().try_for_each(|text| stdin.write_all(text.as_ref())));
        let (answers, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = stdout.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line) {
                let text = String::from_utf8_lossy(&line).trim().to_owned();
                if answers.send((text, Instant::now())).is_err() {
                    break;
                }
                line.clear();
            }
        });
        Ok((Self { child: Some(child), lines, timeout }, input))
    }

    /// The next line, and when it came.
    fn answer(&mut self, moves: &str) -> Result<(String, Instant)> {
        match self.lines.recv_timeout(self.timeout) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => {
                bail!("no answer to {moves} within {:?} (see --timeout)", self.timeout)
            }
            Err(RecvTimeoutError::Disconnected) => {
                bail!("it ended ({}) without answering {moves}", self.wait()?.status)
            }
        }
    }

    /// Waits for a clean exit, and returns the peak memory.
    fn finish(mut self) -> Result<u64> {
        match self.lines.recv_timeout(self.timeout) {
            Ok((line, _)) => bail!("it printed {line:?} after its last answer"),
            Err(RecvTimeoutError::Timeout) => bail!("it did not exit within {:?}", self.timeout),
            Err(RecvTimeoutError::Disconnected) => {}
        }
        let ResUse { status, rusage, .. } = self.wait()?;
        ensure!(status.success(), "it ended badly ({status})");
        Ok(rusage.maxrss)
    }

    fn wait(&mut self) -> Result<ResUse> {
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
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            // The error that brought us here is the one worth reporting.
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

//! One fresh process of one solver, fed one set of positions.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use wait4::ResUse;

use super::contender::Contender;
use super::positions::PositionSet;
use crate::running::Running;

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
    let mut solver = Running::start(&mut contender.command(), timeout, LINE_LIMIT)?;
    // A thread writes, so that a solver which stalls cannot stall us.
    let (input, questions) = mpsc::channel::<String>();
    let mut stdin = solver.take_input().expect("it is piped");
    thread::spawn(move || questions.iter().try_for_each(|text| stdin.write_all(text.as_ref())));
    // A solver that no longer reads is found out by its missing answer.
    let ask = |moves: &str| drop(input.send(format!("{moves}\n")));
    let mut waits = Vec::new();
    let mut answered = started;
    if one_at_a_time {
        ask(GREETING);
        answer(&mut solver, GREETING)?;
        for position in &mut set.positions {
            let asked = Instant::now();
            ask(&position.moves);
            let line;
            (line, answered) = answer(&mut solver, &position.moves)?;
            waits.push(answered.saturating_duration_since(asked));
            position.check(&line, &contender.name)?;
        }
        drop(input);
    } else {
        ask(&set.positions.iter().map(|position| &*position.moves).collect::<Vec<_>>().join("\n"));
        drop(input);
        for position in &mut set.positions {
            let line;
            (line, answered) = answer(&mut solver, &position.moves)?;
            position.check(&line, &contender.name)?;
        }
    }
    Ok(Run { total: answered - started, waits, peak_bytes: finish(solver)? })
}

/// The next line, and when it came.
fn answer(solver: &mut Running, moves: &str) -> Result<(String, Instant)> {
    match solver.line() {
        Ok(line) => Ok(line),
        Err(RecvTimeoutError::Timeout) => {
            bail!("no answer to {moves} within {:?} (see --timeout)", solver.timeout)
        }
        Err(RecvTimeoutError::Disconnected) => {
            bail!("it ended ({}) without answering {moves}", solver.wait()?.status)
        }
    }
}

/// Waits for a clean exit, and returns the peak memory.
fn finish(mut solver: Running) -> Result<u64> {
    match solver.line() {
        Ok((line, _)) => bail!("it printed {line:?} after its last answer"),
        Err(RecvTimeoutError::Timeout) => bail!("it did not exit within {:?}", solver.timeout),
        Err(RecvTimeoutError::Disconnected) => {}
    }
    let ResUse { status, rusage, .. } = solver.wait()?;
    ensure!(status.success(), "it ended badly ({status})");
    Ok(rusage.maxrss)
}

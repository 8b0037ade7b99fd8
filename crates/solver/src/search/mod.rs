//! The search: from a position and a window to a score.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bits;
mod follow_up;
mod instructions;
mod key;
mod lines;
mod negamax;
mod node;
mod order;
pub(crate) mod restricted;
mod team;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use samok_rules::Position;

pub(crate) use self::{instructions::Instructions, key::Key};
use self::{
    instructions::{Kernel, Portable},
    negamax::{Child, Searcher},
    node::Node,
    team::{Expected, Team},
};
use crate::{Solver, Stopped};

/// Most positions are solved sooner than a thread starts.
const NODES_ALONE: u64 = 8192;

/// The score of making four with the stone that follows `ply` others; 0 if the board is full.
#[inline(always)]
pub(crate) const fn win_score(ply: i32) -> i32 {
    (43 - ply) / 2
}

/// How many more plies can bear on whether a score is at least `beta`.
#[inline(always)]
const fn horizon(ply: i32, beta: i32) -> i32 {
    let fastest_that_counts = if beta > 0 { beta } else { 1 - beta };
    44 - 2 * fastest_that_counts - ply
}

#[derive(Debug)]
pub(crate) struct Limits<'a> {
    pub(crate) threads: usize,
    pub(crate) cancel: Option<&'a AtomicBool>,
    pub(crate) nodes: u64,
    pub(crate) spent: AtomicU64,
}

impl Limits<'_> {
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.spent.load(Relaxed) >= self.nodes {
            Err(Stopped::NodeLimit)
        } else {
            Ok(())
        }
    }
}

/// Why a thread unwinds. Nothing is stored on the way out.
#[derive(Clone, Copy, Debug)]
enum Halt {
    Stopped(Stopped),
    /// Another thread has the answer.
    Finished,
    /// Another thread has settled the position at this depth of this thread's path.
    Overtaken {
        depth: u8,
        value: i8,
    },
}

/// The score of an unfinished position if it is inside the window; else a bound at or past its end.
pub(crate) fn solve(
    solver: &Solver,
    limits: &Limits,
    position: Position,
    window: &RangeInclusive<i32>,
) -> Result<i32, Stopped> {
    let root = Node::new(position);
    if root.wins_at_once() {
        return Ok(win_score(root.ply));
    }
    if root.moves == 0 {
        return Ok(-win_score(root.ply + 1));
    }
    limits.check()?;
    let run = |limits, teammate| {
        let mut searcher = Searcher::new(solver, limits, teammate);
        match solver.instructions {
            Instructions::Portable => narrow(&mut searcher, Portable, root, window),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => narrow(&mut searcher, avx2, root, window),
        }
    };
    if limits.threads <= 1 {
        return answer([run(limits, None)]);
    }

    let alone = Limits { nodes: NODES_ALONE, spent: AtomicU64::new(0), ..*limits };
    let attempt = run(&alone, None);
    limits.spent.fetch_add(alone.spent.load(Relaxed), Relaxed);
    if let Ok(score) = attempt {
        return Ok(score);
    }
    let team = Team::new();
    let run_in_team = || {
        let result = run(limits, Some(team.join()));
        team.finish();
        result
    };
    thread::scope(|scope| {
        // Where threads cannot be had, the caller's does the work alone.
        let helpers: Vec<_> = (1..limits.threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, run_in_team).ok())
            .collect();
        let own = run_in_team();
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        answer(joined.chain([own]))
    })
}

/// The score that some thread found, or else why the first of them stopped.
fn answer(results: impl IntoIterator<Item = Result<i32, Halt>>) -> Result<i32, Stopped> {
    let mut stopped = Stopped::Cancelled;
    for result in results {
        match result {
            Ok(score) => return Ok(score),
            Err(Halt::Stopped(reason)) => stopped = reason,
            Err(Halt::Finished | Halt::Overtaken { .. }) => {}
        }
    }
    Err(stopped)
}

/// Closes in on the score with null windows, starting at a draw and following each bound returned.
fn narrow(
    searcher: &mut Searcher,
    kernel: impl Kernel,
    node: Node,
    window: &RangeInclusive<i32>,
) -> Result<i32, Halt> {
    let root = Child { node, slot: Some(searcher.table.far.slot(Key::of(&node))) };
    let (mut lower, mut upper) = (*window.start(), *window.end());
    let mut guess = 1;
    while lower < upper {
        let beta = guess.clamp(lower + 1, upper);
        guess = searcher.visit(kernel, &root, beta, Expected::Cutoff)?;
        if guess >= beta { lower = guess } else { upper = guess }
    }
    Ok(lower)
}

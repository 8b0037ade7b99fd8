//! The search: from a position and a window to a score.

pub(crate) mod bits;
mod follow_up;
mod instructions;
mod leaves;
mod lines;
mod memory;
mod negamax;
mod node;
mod order;
mod proof;
pub(crate) mod restricted;
mod team;
#[cfg(test)]
mod tests;
mod windows;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use arrayvec::ArrayVec;
use samok_rules::Position;

pub(crate) use self::proof::{Proof, Role};
pub(crate) use self::{instructions::Instructions, lines::Lines};
use self::{negamax::Searcher, node::Node, proof::Verdict, team::Team, windows::Window};
use crate::{Solver, Stopped};

type Scores = ArrayVec<i32, 7>;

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

/// How a node is likely to end, if the moves are well ordered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    Cutoff,
    AllRefuted,
}

impl Expected {
    /// Of the child that is searched in this place.
    #[inline(always)]
    fn of_child(self, rank: usize) -> Self {
        if self == Self::Cutoff && rank == 0 { Self::AllRefuted } else { Self::Cutoff }
    }
}

/// Why a thread unwinds. Nothing is stored on the way out.
#[derive(Clone, Copy, Debug)]
enum Halt {
    Stopped(Stopped),
    /// Another thread has the answer.
    Finished,
    /// Another thread has settled a position on this thread's path.
    Overtaken,
}

/// For each of up to seven unfinished positions, its score if that is inside the window; else a
/// bound at or past its end.
pub(crate) fn solve(
    solver: &Solver,
    limits: &Limits,
    positions: &[Position],
    window: &RangeInclusive<i32>,
) -> Result<Scores, Stopped> {
    let windows = positions.iter().map(|&position| Window::new(Node::new(position), window));
    let windows: ArrayVec<Window, 7> = windows.collect();
    if let Some(scores) = windows.iter().map(Window::score).collect() {
        return Ok(scores);
    }
    limits.check()?;
    let run = |limits, teammate| {
        let mut near = solver.table.claim_near();
        let near = near.as_mut().map_or(&mut [][..], |words| words);
        windows::narrow(
            &mut Searcher::new(solver, near, limits, teammate),
            solver.instructions,
            windows.clone(),
        )
    };
    if limits.threads <= 1 {
        return answer([run(limits, None)]);
    }

    let alone = Limits { nodes: NODES_ALONE, spent: AtomicU64::new(0), ..*limits };
    let attempt = run(&alone, None);
    limits.spent.fetch_add(alone.spent.load(Relaxed), Relaxed);
    if let Ok(scores) = attempt {
        return Ok(scores);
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

/// What some thread found, or else why the first of them stopped.
fn answer<T>(results: impl IntoIterator<Item = Result<T, Halt>>) -> Result<T, Stopped> {
    let mut stopped = Stopped::Cancelled;
    for result in results {
        match result {
            Ok(found) => return Ok(found),
            Err(Halt::Stopped(reason)) => stopped = reason,
            Err(Halt::Finished | Halt::Overtaken) => {}
        }
    }
    Err(stopped)
}

//! Several threads on one position.
//!
//! All run the same search over one table. Where a node's first move is expected to settle it, they
//! stay together on that move. Otherwise a thread puts off any move that another is in, and so they
//! spread over the moves that all need refuting. This is the idea of Weill's ABDADA.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::instructions::Kernel;
use super::negamax::{Child, Searcher};
use super::{Halt, Key};
use crate::table::Slot;

const MARKS: usize = 4096;

pub(super) struct Team {
    /// The hashes of positions being searched. A wrong mark only changes the order of moves.
    marks: Vec<AtomicU64>,
    finished: AtomicBool,
}

impl Team {
    pub(super) fn new() -> Self {
        Self {
            marks: (0..MARKS).map(|_| AtomicU64::new(0)).collect(),
            finished: AtomicBool::new(false),
        }
    }

    pub(super) fn join(&self) -> Teammate<'_> {
        Teammate { team: self, path: Vec::new(), expected: Expected::Cutoff }
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    fn mark(&self, key: Key) -> &AtomicU64 {
        &self.marks[key.hash as usize % MARKS]
    }
}

/// How a node is likely to end, if the moves are well ordered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Cutoff,
    AllRefuted,
}

pub(super) struct Teammate<'a> {
    team: &'a Team,
    /// The open questions on the way to this thread's node: a position and its `beta`.
    path: Vec<(Slot<'a>, i32)>,
    /// Of the node that this thread entered last.
    expected: Expected,
}

impl Teammate<'_> {
    /// Fails if another thread has made this one's work pointless.
    pub(super) fn check(&self) -> Result<(), Halt> {
        if self.team.finished.load(Relaxed) {
            return Err(Halt::Finished);
        }
        for (depth, (slot, beta)) in self.path.iter().enumerate() {
            if let Some(value) = slot.bounds().settle(*beta) {
                return Err(Halt::Overtaken { depth: depth as u8, value: value as i8 });
            }
        }
        Ok(())
    }

    fn is_taken(&self, child: &Child) -> bool {
        child.slot.is_some_and(|slot| self.team.mark(slot.key).load(Relaxed) == slot.key.hash)
    }
}

impl<'a> Searcher<'a> {
    /// The move loop of a node that is worth sharing.
    #[inline(never)]
    pub(super) fn search_as_team(
        &mut self,
        kernel: impl Kernel,
        children: ArrayVec<&Child<'a>, 7>,
        mut best: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        let expected = self.teammate.as_ref().map(|teammate| teammate.expected);
        let mut put_off = ArrayVec::<&Child, 7>::new();
        for (rank, child) in children.into_iter().enumerate() {
            if best >= beta {
                break;
            }
            if rank == 0 && expected == Some(Expected::Cutoff) {
                best = best.max(-self.visit(kernel, child, 1 - beta, Expected::AllRefuted)?);
            } else if self.teammate.as_ref().is_some_and(|teammate| teammate.is_taken(child)) {
                put_off.push(child);
            } else {
                best = best.max(-self.visit(kernel, child, 1 - beta, Expected::Cutoff)?);
            }
        }
        for child in put_off {
            if best < beta {
                best = best.max(-self.visit(kernel, child, 1 - beta, Expected::Cutoff)?);
            }
        }
        Ok(best)
    }

    /// Searches a position unless it is, or meanwhile becomes, settled in the table.
    pub(super) fn visit(
        &mut self,
        kernel: impl Kernel,
        child: &Child<'a>,
        beta: i32,
        expected: Expected,
    ) -> Result<i32, Halt> {
        if let Some(value) = child.slot.and_then(|slot| slot.bounds().settle(beta)) {
            return Ok(value);
        }
        if let Some(teammate) = &mut self.teammate {
            teammate.expected = expected;
        }
        let (Some(slot), Some(teammate)) = (child.slot, &mut self.teammate) else {
            return self.search_and_store(kernel, child, beta);
        };
        let (mark, own_depth) = (teammate.team.mark(slot.key), teammate.path.len());
        teammate.path.push((slot, beta));
        mark.store(slot.key.hash, Relaxed);
        let result = self.search_and_store(kernel, child, beta);
        mark.store(0, Relaxed);
        if let Some(teammate) = &mut self.teammate {
            teammate.path.pop();
        }
        match result {
            Err(Halt::Overtaken { depth, value }) if usize::from(depth) == own_depth => {
                Ok(value.into())
            }
            result => result,
        }
    }
}

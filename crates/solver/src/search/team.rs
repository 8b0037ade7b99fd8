//! Several threads on one position.
//!
//! All run the same search over one table. Where a node's first move is expected to settle it, they
//! stay together on that move. Otherwise a thread puts off any move that another is in, and so they
//! spread over the moves that all need refuting. This is the idea of Weill's ABDADA.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::bits::mirrored;
use super::instructions::Kernel;
use super::memory::{Memory, Region};
use super::negamax::Searcher;
use super::node::{Move, Node};
use super::{Expected, Halt, Proof, Role, Verdict};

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
        Teammate { team: self, path: Vec::new(), news: None }
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Where a position's mark goes, and what it is. A mirror image has the same.
    fn mark(&self, node: &Node) -> (&AtomicU64, u64) {
        let key = node.mover.stones + node.occupied();
        let key = key.min(mirrored(key));
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.marks[(hash >> 40) as usize % MARKS], hash)
    }
}

pub(super) struct Teammate<'a> {
    team: &'a Team,
    /// The open questions on the way to this thread's node: a position and its `beta`.
    path: Vec<(Node, i32)>,
    /// Another thread's answer to the question at some depth of the path.
    news: Option<(usize, Verdict)>,
}

impl<'a> Teammate<'a> {
    /// Fails if another thread has made this one's work pointless.
    pub(super) fn check(&mut self, memory: &Memory) -> Result<(), Halt> {
        if self.team.finished.load(Relaxed) {
            return Err(Halt::Finished);
        }
        self.news = (self.path.iter().enumerate())
            .find_map(|(depth, (node, beta))| Some((depth, memory.far_verdict(node, *beta)?)));
        if self.news.is_some() { Err(Halt::Overtaken) } else { Ok(()) }
    }

    /// Marks a position as being searched, and gives the mark.
    fn enter(&mut self, node: &Node, beta: i32) -> &'a AtomicU64 {
        let (mark, hash) = self.team.mark(node);
        mark.store(hash, Relaxed);
        self.path.push((*node, beta));
        mark
    }

    /// Leaves the position entered last, with another thread's verdict if that cut it short.
    fn leave(&mut self, mark: &AtomicU64) -> Option<Verdict> {
        mark.store(0, Relaxed);
        self.path.pop();
        self.news.take_if(|(depth, _)| *depth == self.path.len()).map(|(_, verdict)| verdict)
    }

    fn is_taken(&self, node: &Node) -> bool {
        let (mark, hash) = self.team.mark(node);
        mark.load(Relaxed) == hash
    }
}

impl Searcher<'_> {
    /// The move loop of a node that is worth sharing.
    #[inline(never)]
    pub(super) fn search_as_team(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        moves: ArrayVec<Move, 7>,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        let mut refutation = Proof::against_no_move(node);
        let (first_round, mut queue) = (moves.len(), ArrayVec::<Move, 14>::from_iter(moves));
        let mut rank = 0;
        while let Some(&step) = queue.get(rank) {
            let (child, expected) = (node.after(&step), expected.of_child(rank));
            let may_wait = expected == Expected::Cutoff && rank < first_round;
            rank += 1;
            if may_wait && self.teammate.as_ref().is_some_and(|teammate| teammate.is_taken(&child))
            {
                queue.push(step);
                continue;
            }
            let Verdict { prover, proof } = self.visit(kernel, &child, 1 - beta, expected)?;
            match prover {
                Role::Opponent => return Ok(Verdict::success(node, step.cell, proof)),
                Role::Mover => refutation = refutation.and(proof.against(node, step.cell)),
            }
        }
        Ok(Verdict::failure(node, refutation))
    }

    /// Searches a position unless it is, or meanwhile becomes, settled in the far region.
    pub(super) fn visit(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        if let Some(proof) = self.memory.find(Region::Far, node, Role::Opponent, 1 - beta) {
            return Ok(Verdict { prover: Role::Opponent, proof });
        }
        let entered = self.teammate.as_mut().map(|teammate| teammate.enter(node, beta));
        let result = self.refute(kernel, node, beta, Region::Far, expected);
        let news =
            self.teammate.as_mut().zip(entered).and_then(|(teammate, mark)| teammate.leave(mark));
        news.map_or(result, Ok)
    }
}

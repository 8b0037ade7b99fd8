//! The null-window search of one thread.

use arrayvec::ArrayVec;

use super::bits::indices;
use super::instructions::Kernel;
use super::leaves::try_moves;
use super::memory::{Memory, Region};
use super::node::{Move, Node};
use super::order::{History, Queue};
use super::team::Teammate;
use super::{Expected, Halt, Limits, Proof, Role, Verdict, follow_up, horizon, leaves};
use crate::Solver;
use crate::table::Near;

const NODES_BETWEEN_POLLS: u64 = 1024;
/// Below this horizon, a node whose moves are all expected to fail takes them as they come.
const CAREFUL_HORIZON: i32 = 9;
/// From this one on, a node's children go in the table's far region, and threads divide them up.
const FAR_HORIZON: i32 = 21;

pub(super) struct Searcher<'a> {
    solver: &'a Solver,
    pub(super) memory: Memory<'a>,
    far_horizon: i32,
    history: History,
    limits: &'a Limits<'a>,
    pub(super) teammate: Option<Teammate<'a>>,
    nodes: u64,
    reported_nodes: u64,
}

impl<'a> Searcher<'a> {
    /// Without `near` words, all goes in the far region.
    pub(super) fn new(
        solver: &'a Solver,
        near: &'a mut [u64],
        limits: &'a Limits,
        teammate: Option<Teammate<'a>>,
    ) -> Self {
        Self {
            solver,
            far_horizon: if near.is_empty() { i32::MIN } else { FAR_HORIZON },
            memory: Memory { near: Near::new(near), far: solver.table.far() },
            history: History::new(),
            limits,
            teammate,
            nodes: 0,
            reported_nodes: 0,
        }
    }

    /// Keeps all but the root in the near region, which is quicker for a short search.
    pub(super) fn keeping_near(mut self) -> Self {
        if self.far_horizon == FAR_HORIZON {
            self.far_horizon = i32::MAX;
        }
        self
    }

    /// Asks whether the score is at least `beta`.
    ///
    /// The mover must have a safe move and no four to make.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        beta: i32,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        self.count_node()?;
        let horizon = horizon(node.ply, beta);
        if horizon <= leaves::HORIZON {
            return Ok(leaves::search(node, beta));
        }
        let region = if horizon >= self.far_horizon { Region::Far } else { Region::Near };
        if expected == Expected::AllRefuted && horizon < CAREFUL_HORIZON && region == Region::Near {
            return try_moves(
                node,
                #[inline(always)]
                |child| self.refute(kernel, child, 1 - beta, Region::Near, Expected::Cutoff),
            );
        }

        let mut moves = ArrayVec::<Move, 7>::new();
        for cell in indices(node.moves) {
            let step = node.move_at(cell);
            if step.replies == 0 {
                return Ok(leaves::unanswerable(node, &step));
            }
            self.memory.prefetch(region, node.after(&step).shape);
            moves.push(step);
        }
        for step in &moves {
            let child = node.after(step);
            if let Some(proof) = self.memory.find(region, &child, Role::Opponent, beta) {
                return Ok(Verdict::success(node, step.cell, proof));
            }
            if let Some(proof) = follow_up::follower_floor(&child, beta) {
                return Ok(Verdict::success(node, step.cell, proof));
            }
        }

        let ordered = Queue::new(node, &moves, beta, &self.history).map(|index| &moves[index]);
        if region == Region::Far && self.teammate.is_some() {
            return self.search_as_team(kernel, node, ordered.copied().collect(), beta, expected);
        }
        let (mut refutation, mut first) = (Proof::against_no_move(node), 0);
        for (rank, step) in ordered.enumerate() {
            let child = node.after(step);
            let Verdict { prover, proof } =
                self.refute(kernel, &child, 1 - beta, region, expected.of_child(rank))?;
            if prover == Role::Opponent {
                if rank > 0 {
                    self.history.prefer(node, step.cell, first);
                }
                return Ok(Verdict::success(node, step.cell, proof));
            }
            refutation = refutation.and(proof.against(node, step.cell));
            first = if rank == 0 { step.cell } else { first };
        }
        Ok(Verdict::failure(node, refutation))
    }

    /// Searches the position after a move, unless the table knows the reply to it.
    #[inline(always)]
    pub(super) fn refute(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        beta: i32,
        region: Region,
        expected: Expected,
    ) -> Result<Verdict, Halt> {
        if let Some(proof) = self.memory.find(region, node, Role::Mover, beta) {
            return Ok(Verdict { prover: Role::Mover, proof });
        }
        let nodes_before = self.nodes;
        let verdict = kernel.search(self, node, beta, expected)?;
        self.memory.store(region, node, verdict, self.nodes - nodes_before);
        Ok(verdict)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        self.report_nodes();
        self.memory.far = self.solver.table.far();
        self.limits.check().map_err(Halt::Stopped)?;
        self.teammate.as_mut().map_or(Ok(()), |teammate| teammate.check(&self.memory))
    }

    fn report_nodes(&mut self) {
        let fresh = self.nodes - std::mem::replace(&mut self.reported_nodes, self.nodes);
        for total in [&self.solver.nodes, &self.limits.spent] {
            total.fetch_add(fresh, std::sync::atomic::Ordering::Relaxed);
        }
    }
}

impl Drop for Searcher<'_> {
    fn drop(&mut self) {
        self.report_nodes();
    }
}

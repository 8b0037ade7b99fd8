//! The null-window search of one thread.

use arrayvec::ArrayVec;

use super::bits::{has_several, indices};
use super::instructions::Kernel;
use super::node::Node;
use super::order::{Queue, Weights};
use super::team::Teammate;
use super::{Halt, Key, Limits, follow_up, horizon, win_score};
use crate::Solver;
use crate::table::{Bounds, Regions, Slot};

const NODES_BETWEEN_POLLS: u64 = 1024;
/// From this horizon on, a node's children go in the table.
const STORED_HORIZON: i32 = 4;
/// From this one on, in its far region.
const FAR_HORIZON: i32 = 17;
/// From this one on, threads divide them up.
const SHARED_HORIZON: i32 = 19;

pub(super) struct Searcher<'a> {
    solver: &'a Solver,
    pub(super) table: Regions<'a>,
    limits: &'a Limits<'a>,
    pub(super) teammate: Option<Teammate<'a>>,
    nodes: u64,
    reported_nodes: u64,
}

/// A position one move on.
pub(super) struct Child<'a> {
    pub(super) node: Node,
    pub(super) slot: Option<Slot<'a>>,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        limits: &'a Limits,
        teammate: Option<Teammate<'a>>,
    ) -> Self {
        Self {
            solver,
            table: solver.table.regions(),
            limits,
            teammate,
            nodes: 0,
            reported_nodes: 0,
        }
    }

    /// Asks whether the score is at least `beta`. A result of `beta` or more is a lower bound on
    /// the score, and a lesser one is an upper bound.
    ///
    /// The mover must have a safe move and no four to make.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        beta: i32,
    ) -> Result<i32, Halt> {
        let floor = -win_score(node.ply + 3);
        let quickest = win_score(node.ply + 2);
        if let Some(value) = (Bounds { lower: floor, upper: quickest }).settle(beta) {
            return Ok(value);
        }
        self.count_node()?;
        let Some(outlook) = kernel.look_ahead(node) else {
            return Ok(quickest);
        };
        let ceiling = win_score(node.ply + 4);
        if ceiling < beta {
            return Ok(ceiling);
        }

        let horizon = horizon(node.ply, beta);
        let mut children = ArrayVec::<Child, 7>::new();
        let mut queue = Queue::default();
        let weights = Weights::of(node, beta);
        for cell in indices(node.moves) {
            let child = node.after(cell, outlook.threats[cell / 8], outlook.replies[cell / 8]);
            if let Some(value) = follow_up::follower_floor(&child, beta) {
                return Ok(value);
            }
            // A forced move is quicker played than looked up.
            let slot = (horizon >= STORED_HORIZON && has_several(child.moves)).then(
                #[inline(always)]
                || {
                    let region =
                        if horizon >= FAR_HORIZON { self.table.far } else { self.table.near };
                    let slot = region.slot(Key::of(&child));
                    slot.prefetch();
                    slot
                },
            );
            queue.add(children.len(), weights.priority(node, cell, &child));
            children.push(Child { node: child, slot });
        }

        let (mut best, mut settled) = (floor, 0_u8);
        for (index, child) in children.iter().enumerate() {
            if let Some(value) = child.slot.and_then(|slot| slot.bounds().settle(1 - beta)) {
                best = best.max(-value);
                settled |= 1 << index;
            }
        }

        let open =
            queue.indices().filter(|index| settled >> index & 1 == 0).map(|index| &children[index]);
        if self.teammate.is_some() && horizon >= SHARED_HORIZON {
            return self.search_as_team(kernel, open.collect(), best, beta);
        }
        for child in open {
            if best >= beta {
                break;
            }
            best = best.max(-self.search_and_store(kernel, child, 1 - beta)?);
        }
        Ok(best)
    }

    #[inline(always)]
    pub(super) fn search_and_store(
        &mut self,
        kernel: impl Kernel,
        child: &Child,
        beta: i32,
    ) -> Result<i32, Halt> {
        let nodes_before = self.nodes;
        let value = kernel.search(self, &child.node, beta)?;
        if let Some(slot) = child.slot {
            slot.store(Bounds::from_search(value, beta), self.nodes - nodes_before);
        }
        Ok(value)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        self.report_nodes();
        self.limits.check().map_err(Halt::Stopped)?;
        self.teammate.as_ref().map_or(Ok(()), Teammate::check)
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

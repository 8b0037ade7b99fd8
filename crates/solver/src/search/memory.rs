//! Looking positions up in the table, and storing their proofs.

use super::bits::{has_several, indices};
use super::lines::{self, ALWAYS_THROUGH};
use super::node::Node;
use super::{Proof, Role, Verdict};
use crate::table::{Far, Near, Wanted};

/// Where a position's proofs are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Region {
    Near,
    /// A position and its mirror image share their entries here.
    Far,
}

/// The table as one thread's search holds it.
pub(super) struct Memory<'a> {
    pub(super) near: Near<'a>,
    pub(super) far: Far<'a>,
}

/// The shape that the far region knows a position by, and whether it is that of the mirror image.
#[inline(always)]
fn far_shape(shapes: u64) -> (u32, bool) {
    let (shape, image) = (shapes as u32, (shapes >> 32) as u32);
    (shape.min(image), image < shape)
}

#[inline(always)]
fn wanted(node: &Node, prover: Role, least: i32) -> Wanted {
    let (own, other) = node.sides(prover);
    Wanted {
        shape: node.shape as u32,
        prover,
        own: own.open | own.covered,
        other: other.open,
        least,
    }
}

/// Fits a proof from the table to the position that it was found for.
#[inline(always)]
fn adopt(node: &Node, prover: Role, proof: Proof) -> Proof {
    let (own, other) = node.sides(prover);
    let (mut needs, closed) = (proof.needs, proof.needs & !own.open);
    if closed != 0 {
        // A threat stands in for each needed line that is not open here.
        let stand_ins = indices(own.threats).map(|cell| ALWAYS_THROUGH[cell]);
        let through =
            stand_ins.filter(|lines| lines & closed != 0).fold(0, |all, lines| all | lines);
        needs = needs & !through | own.open & node.threes() & through;
    }
    Proof { needs, fears: proof.fears & !other.covered, ..proof }
}

/// A position with one safe move is left out. That move is quicker played than looked up, and the
/// lines do not show a threat from a lowest vertical, which always leaves one.
impl Memory<'_> {
    #[inline(always)]
    pub(super) fn prefetch(&self, region: Region, shapes: u64) {
        match region {
            Region::Near => self.near.prefetch(shapes as u32),
            Region::Far => self.far.prefetch(far_shape(shapes).0),
        }
    }

    /// A known proof that the prover scores at least `least`.
    #[inline(always)]
    pub(super) fn find(
        &self,
        region: Region,
        node: &Node,
        prover: Role,
        least: i32,
    ) -> Option<Proof> {
        if !has_several(node.moves) {
            return None;
        }
        let wanted = wanted(node, prover, least);
        let proof = match region {
            Region::Near => self.near.find(wanted),
            Region::Far => self.find_far(node.shape, wanted),
        };
        Some(adopt(node, prover, proof?))
    }

    #[inline(never)]
    fn find_far(&self, shapes: u64, wanted: Wanted) -> Option<Proof> {
        let (shape, is_mirrored) = far_shape(shapes);
        if !is_mirrored {
            return self.far.find(wanted);
        }
        let (own, other) = (lines::mirror(wanted.own), lines::mirror(wanted.other));
        self.far.find(Wanted { shape, own, other, ..wanted }).map(Proof::mirrored)
    }

    /// Whether the mover scores at least `beta`, if that is known.
    pub(super) fn far_verdict(&self, node: &Node, beta: i32) -> Option<Verdict> {
        [(Role::Mover, beta), (Role::Opponent, 1 - beta)].into_iter().find_map(|(prover, least)| {
            Some(Verdict { prover, proof: self.find(Region::Far, node, prover, least)? })
        })
    }

    #[inline(always)]
    pub(super) fn store(&mut self, region: Region, node: &Node, verdict: Verdict, nodes: u64) {
        match region {
            _ if !has_several(node.moves) => {}
            Region::Near => self.near.store(node.shape as u32, verdict.prover, verdict.proof),
            Region::Far => self.store_far(node.shape, verdict, nodes),
        }
    }

    #[inline(never)]
    fn store_far(&self, shapes: u64, Verdict { prover, proof }: Verdict, nodes: u64) {
        let (shape, is_mirrored) = far_shape(shapes);
        self.far.store(shape, prover, if is_mirrored { proof.mirrored() } else { proof }, nodes);
    }
}

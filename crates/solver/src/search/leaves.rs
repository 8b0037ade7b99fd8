//! The search's last plies, where nothing but a double threat can still win in time.

use std::convert::Infallible;

use super::bits::indices;
use super::node::{Move, Node};
use super::{Proof, Role, Verdict, win_score};

/// The longest horizon that [`search`] can answer for.
pub(super) const HORIZON: i32 = 4;

/// Asks whether the score is at least `beta`, with neither table nor move order.
#[inline(always)]
pub(super) fn search(node: &Node, beta: i32) -> Verdict {
    if -win_score(node.ply + 3) >= beta {
        return Verdict { prover: Role::Mover, proof: survival(node) };
    }
    if win_score(node.ply + 2) < beta {
        let proof = Proof { score: -win_score(node.ply + 2), needs: 0, fears: node.fillable() };
        return Verdict { prover: Role::Opponent, proof };
    }
    if beta > 0 {
        return double_threat(node);
    }
    let Ok(verdict) = try_moves::<Infallible>(
        node,
        #[inline(always)]
        |child| Ok(double_threat(child)),
    );
    verdict
}

/// The mover's verdict, given a move that leaves no safe reply.
#[inline(always)]
pub(super) fn unanswerable(node: &Node, step: &Move) -> Verdict {
    let (needs, fears) = (node.after(step).punishing_lines(), node.fillable_after(step.cell));
    Verdict::success(node, step.cell, Proof { score: win_score(node.ply + 2), needs, fears })
}

/// A mover with a safe move does not lose to the next stone.
#[inline(always)]
fn survival(node: &Node) -> Proof {
    let cell = node.moves.trailing_zeros() as usize & 63;
    Proof { score: -win_score(node.ply + 3), needs: 0, fears: node.fillable_after(cell) }
}

/// Whether the mover can leave the opponent without a safe move.
#[inline(always)]
fn double_threat(node: &Node) -> Verdict {
    let Ok(verdict) = try_moves::<Infallible>(
        node,
        #[inline(always)]
        |child| Ok(Verdict { prover: Role::Mover, proof: survival(child) }),
    );
    verdict
}

/// Takes the moves from left to right, with `search` for the position after each.
#[inline(always)]
pub(super) fn try_moves<Error>(
    node: &Node,
    mut search: impl FnMut(&Node) -> Result<Verdict, Error>,
) -> Result<Verdict, Error> {
    let mut refutation = Proof::against_no_move(node);
    for cell in indices(node.moves) {
        let step = node.move_at(cell);
        if step.replies == 0 {
            return Ok(unanswerable(node, &step));
        }
        let Verdict { prover, proof } = search(&node.after(&step))?;
        match prover {
            Role::Opponent => return Ok(Verdict::success(node, cell, proof)),
            Role::Mover => refutation = refutation.and(proof.against(node, cell)),
        }
    }
    Ok(Verdict::failure(node, refutation))
}

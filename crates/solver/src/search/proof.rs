//! What a search has shown, and which lines that rests on.

use super::lines::{self, HANDED_ON, Lines, THROUGH};
use super::node::{Node, Prospects};
use super::win_score;

/// One of a position's two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Mover,
    Opponent,
}

impl Node {
    /// The side of the player with this role, then the other.
    #[inline(always)]
    pub(super) fn sides(&self, role: Role) -> (&Prospects, &Prospects) {
        match role {
            Role::Mover => (&self.mover, &self.opponent),
            Role::Opponent => (&self.opponent, &self.mover),
        }
    }
}

/// One player, the *prover*, scores at least `score`.
///
/// That holds in every position with the same heights in which all that it needs is open for the
/// prover, and nothing that it fears is open for the other player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) score: i32,
    pub(crate) needs: Lines,
    pub(crate) fears: Lines,
}

impl Proof {
    /// The opponent's proof before any safe move is looked at. It claims the most that can be.
    #[inline(always)]
    pub(super) fn against_no_move(node: &Node) -> Self {
        Self { score: win_score(node.ply + 3), needs: 0, fears: 0 }
    }

    /// The proof in `node` against one move, from one that holds after it.
    #[inline(always)]
    pub(super) fn against(self, node: &Node, cell: usize) -> Self {
        // Were the lowest vertical open, that move would have made a threat.
        let outer = HANDED_ON[cell & 63];
        Self { fears: self.fears & !outer | !node.mover.open & outer, ..self }
    }

    /// The proof against the other player's moves of both proofs.
    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            score: self.score.min(other.score),
            needs: self.needs | other.needs,
            fears: self.fears | other.fears,
        }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { needs: lines::mirror(self.needs), fears: lines::mirror(self.fears), ..self }
    }
}

/// The answer to whether the mover scores at least some `beta`: a proof for one of the players.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) prover: Role,
    pub(super) proof: Proof,
}

impl Verdict {
    /// The mover's, from a proof that holds after the move into `cell`.
    #[inline(always)]
    pub(super) fn success(node: &Node, cell: usize, proof: Proof) -> Self {
        // The lowest vertical may have made a threat that the proof leans on.
        let outer = HANDED_ON[cell & 63];
        let needs = proof.needs & !outer | node.mover.open & outer;
        let fears = proof.fears & !THROUGH[cell & 63] & !node.opponent.covered;
        Self { prover: Role::Mover, proof: Proof { needs, fears, ..proof } }
    }

    /// The opponent's, from a proof against all safe moves.
    #[inline(always)]
    pub(super) fn failure(node: &Node, proof: Proof) -> Self {
        let needs = proof.needs | node.punishing_lines();
        let fears = (proof.fears | node.fillable()) & !node.mover.covered;
        Self { prover: Role::Opponent, proof: Proof { needs, fears, ..proof } }
    }

    /// The bound on the mover's score: a lower one if it is `beta` or more, else an upper one.
    pub(super) fn value(&self) -> i32 {
        match self.prover {
            Role::Mover => self.proof.score,
            Role::Opponent => -self.proof.score,
        }
    }
}

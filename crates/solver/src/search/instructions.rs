//! The search's processor-specific part: the threats and replies after every move.

use super::Halt;
use super::bits::indices;
use super::negamax::Searcher;
use super::node::{Node, safe_moves};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
}

impl Instructions {
    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

/// What follows each of a node's safe moves, by column. Other columns hold anything.
#[derive(Default)]
pub(super) struct Outlook {
    /// The threats of the player who moved.
    pub(super) threats: [u64; 8],
    /// The opponent's safe moves.
    pub(super) replies: [u64; 8],
}

impl Outlook {
    /// Looks at one move after another, given the mover's threats after each.
    #[inline(always)]
    pub(super) fn by_move(node: &Node, threats_after: impl Fn(usize) -> u64) -> Option<Self> {
        let mut outlook = Self::default();
        for cell in indices(node.moves) {
            let threats = threats_after(cell);
            let replies = safe_moves(node.occupied() | 1 << cell, threats);
            if replies == 0 {
                return None;
            }
            (outlook.threats[cell / 8], outlook.replies[cell / 8]) = (threats, replies);
        }
        Some(outlook)
    }
}

pub(super) trait Kernel: Copy {
    /// The outlook, or none if some move leaves no safe reply.
    fn look_ahead(self, node: &Node) -> Option<Outlook>;

    /// [`Searcher::search`], compiled for these instructions.
    fn search(self, searcher: &mut Searcher, node: &Node, beta: i32) -> Result<i32, Halt>;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn look_ahead(self, node: &Node) -> Option<Outlook> {
        Outlook::by_move(node, |cell| node.threats_after(1 << cell))
    }

    fn search(self, searcher: &mut Searcher, node: &Node, beta: i32) -> Result<i32, Halt> {
        searcher.search(self, node, beta)
    }
}

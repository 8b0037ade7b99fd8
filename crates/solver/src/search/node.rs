//! A position as the search holds it.

use samok_rules::{Cells, Player, Position};

use super::bits::{BOTTOM, all_above, has_several, indices, playable};
use super::lines::{self, ABOVE, THROUGH};

/// What one player has left to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    pub(super) stones: u64,
    /// The empty cells that would make four, less those that no sound play can reach.
    pub(super) threats: u64,
    /// The lines free of the other player's stones, less those that cannot matter.
    pub(super) lines: u64,
}

/// An unfinished position.
///
/// Its future depends only on the heights, threats, lines and `ground`: not on which stones made
/// them. The fewer lines are kept, the more positions turn out to be the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) mover: Side,
    pub(super) opponent: Side,
    /// Whether each column's vertical line from the bottom row is open: see [`ground_bits`].
    pub(super) ground: u64,
    /// The moves after which the opponent cannot make four at once.
    pub(super) moves: u64,
    pub(super) ply: i32,
}

/// The bits of [`Node::ground`] for whoever moves at a ply: a spare bit on top of each column.
#[inline(always)]
pub(super) const fn ground_bits(ply: i32) -> u64 {
    BOTTOM << (6 + (ply & 1))
}

/// The moves that do not let an opponent with these threats make four at once.
#[inline(always)]
pub(super) const fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let forced = playable(occupied) & threats;
    let candidates = if forced == 0 { playable(occupied) } else { forced };
    if has_several(forced) { 0 } else { candidates & !(threats >> 1) }
}

impl Node {
    pub(super) fn new(position: Position) -> Self {
        Self::whole(position).settled()
    }

    /// The position with every open line and threat, before its moves are known.
    pub(super) fn whole(position: Position) -> Self {
        let ply = position.ply() as i32;
        let mover = Player::ALL[position.ply() % 2];
        let side = |player: Player| {
            let threats = position.threats(player).bits();
            let blocked = position.stones(player.opponent()).bits() | threats;
            Side {
                stones: position.stones(player).bits(),
                threats,
                lines: !lines::union(&THROUGH, blocked),
            }
        };
        let (mover, opponent) = (side(mover), side(mover.opponent()));
        let closed = |by: Side, ply: i32| {
            indices(by.stones)
                .fold(0, |closed, cell| closed | ground_bits(ply) & 0xff << (cell & 56))
        };
        Self {
            mover,
            opponent,
            ground: ground_bits(ply) & !closed(opponent, ply)
                | ground_bits(ply + 1) & !closed(mover, ply + 1),
            moves: 0,
            ply,
        }
    }

    /// The node with its safe moves, and without what no sound play can reach.
    pub(super) fn settled(mut self) -> Self {
        self.moves = safe_moves(self.occupied(), self.opponent.threats);
        self.drop_unreachable();
        self
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.mover.stones | self.opponent.stones
    }

    pub(super) fn wins_at_once(&self) -> bool {
        self.mover.threats & playable(self.occupied()) != 0
    }

    /// The mover's threats after playing a cell, given as a bit.
    #[inline(always)]
    pub(super) fn threats_after(&self, stone: u64) -> u64 {
        Cells::from_bits(self.mover.stones | stone).completing_four().bits() & !self.opponent.stones
    }

    /// The position after a safe move, given the mover's threats and the safe replies after it.
    #[inline(always)]
    pub(super) fn after(&self, cell: usize, threats: u64, replies: u64) -> Self {
        let stone = 1 << cell;
        // A line through its owner's threat adds nothing: that cell wins without it.
        let redundant = lines::union(&THROUGH, threats & !self.mover.threats);
        let mut child = Self {
            mover: Side {
                stones: self.opponent.stones,
                threats: self.opponent.threats & !stone,
                lines: self.opponent.lines & !THROUGH[cell],
            },
            opponent: Side {
                stones: self.mover.stones | stone,
                threats,
                lines: self.mover.lines & !redundant,
            },
            ground: self.ground & !(ground_bits(self.ply + 1) & 0xff << (cell & 56)),
            moves: replies,
            ply: self.ply + 1,
        };
        child.drop_unreachable();
        child
    }

    /// A column ends at a cell that wins for both, and at the upper of two stacked threats:
    /// by then somebody has had a four to make, and best play makes it.
    #[inline(always)]
    fn drop_unreachable(&mut self) {
        let (ours, theirs) = (self.mover.threats, self.opponent.threats);
        let ends = ours & theirs | ours & ours << 1 | theirs & theirs << 1;
        if ends != 0 {
            let (cells, lines) = (all_above(ends), lines::union(&ABOVE, ends));
            for side in [&mut self.mover, &mut self.opponent] {
                side.threats &= !cells;
                side.lines &= !lines;
            }
        }
    }
}

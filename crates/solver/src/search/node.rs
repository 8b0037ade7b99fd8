//! A position as the search holds it.

use std::hint::select_unpredictable;

use samok_rules::{Cells, Line, Player, Position};

use super::bits::{BOTTOM, has_several, indices, playable};
use super::lines::{self, ALWAYS_THROUGH, CELLS, HANDED_ON, HANDOVER_ROW, Lines, THROUGH};

/// What one player has left to play for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospects {
    pub(super) stones: u64,
    /// The empty cells that would make four.
    pub(super) threats: u64,
    /// The lines free of the other player's stones.
    pub(super) open: Lines,
    /// Lines through those threats. Open or not, they add nothing: the threat alone wins.
    pub(super) covered: Lines,
    /// The outer bits of the columns whose highest vertical counts as four. Usually all do.
    highest: Lines,
}

impl Prospects {
    /// The open lines that could still add a threat.
    #[inline(always)]
    pub(super) fn live(&self) -> Lines {
        self.open & !self.covered
    }
}

/// An unfinished position. Its future depends only on its shape and its open lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) mover: Prospects,
    pub(super) opponent: Prospects,
    /// How many stones each line holds, as two binary digits. A full line reads as none.
    filled: [Lines; 2],
    /// Three bits for each column's height, then a bit for each highest vertical that does not
    /// count and has no bit yet, and one for whose they are. The upper half is the mirror image's.
    pub(super) shape: u64,
    /// The moves after which the opponent cannot make four at once.
    pub(super) moves: u64,
    pub(super) ply: i32,
}

/// A move with what it does for its player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) cell: usize,
    pub(super) threats: u64,
    covered: Lines,
    /// The opponent's safe moves after it.
    pub(super) replies: u64,
}

/// The moves that do not let an opponent with these threats make four at once.
#[inline(always)]
fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let forced = playable(occupied) & threats;
    let candidates = select_unpredictable(forced == 0, playable(occupied), forced);
    select_unpredictable(has_several(forced), 0, candidates & !(threats >> 1))
}

/// What a stone in each column adds to [`Node::shape`].
static RISES: [u64; 8] = {
    let (mut rises, mut column) = ([0; 8], 0);
    while column < 7 {
        rises[column] = 1 << (3 * column) | 1 << (50 - 3 * column);
        column += 1;
    }
    rises
};

#[inline(always)]
fn with_stone(filled: [Lines; 2], cell: usize) -> [Lines; 2] {
    // The highest vertical starts with one stone where the lowest had three.
    [filled[0] ^ THROUGH[cell], (filled[1] ^ filled[0] & THROUGH[cell]) & !HANDED_ON[cell]]
}

impl Node {
    pub(super) fn new(position: Position) -> Self {
        let mover = Player::ALL[position.ply() % 2];
        let [own, others] = [mover, mover.opponent()].map(|player| position.stones(player).bits());
        let occupied = own | others;
        // One pass, since this takes as long as an easy search.
        let (mut filled, mut shape, mut handed_on) = ([0; 2], 0, 0);
        for cell in indices(occupied) {
            filled = with_stone(filled, cell);
            shape += RISES[cell / 8];
            handed_on |= HANDED_ON[cell];
        }
        let side = |stones: u64, others: u64| {
            let threats = Cells::from_bits(stones).completing_four().bits() & !occupied;
            // The two lowest stones of a column close its lowest vertical, but not its highest.
            let open = !lines::union(&THROUGH, others & !(BOTTOM * 3))
                & (handed_on | !lines::union(&THROUGH, others & (BOTTOM * 3)));
            Prospects {
                stones,
                threats,
                open,
                covered: lines::union(&ALWAYS_THROUGH, threats),
                highest: !0,
            }
        };
        let (mover, opponent) = (side(own, others), side(others, own));
        Self {
            mover,
            opponent,
            filled,
            shape,
            moves: safe_moves(occupied, opponent.threats),
            ply: occupied.count_ones() as i32,
        }
    }

    /// The position in the game where only the `counted` lines are fours for one player.
    pub(super) fn restricted(position: Position, player: Player, counted: &[Line]) -> Self {
        let mut node = Self::new(position);
        let occupied = node.occupied();
        let is_mover = position.status().turn() == Some(player);
        let side = if is_mover { &mut node.mover } else { &mut node.opponent };
        let mut bits = 0;
        (side.threats, side.highest) = (0, 0);
        for &line in counted {
            let cells = line.cells().bits();
            if !has_several(cells & !side.stones) {
                side.threats |= cells & !occupied;
            }
            if lines::is_highest_vertical(line) {
                side.highest |= lines::union(&HANDED_ON, cells);
            }
            bits |= lines::bits_of(line, occupied);
        }
        side.open &= bits;
        side.covered = lines::union(&ALWAYS_THROUGH, side.threats);
        // Once a column's bit is handed on, it shows by itself whether the highest vertical counts.
        let shown = side.highest | lines::union(&HANDED_ON, occupied);
        for column in (0..7).filter(|column| shown & HANDED_ON[8 * column + HANDOVER_ROW] == 0) {
            node.shape |= 1 << (21 + column) | 1 << (59 - column);
        }
        node.shape |= (1 << 28 | 1 << 60) * u64::from(player == Player::Two);
        node.moves = safe_moves(occupied, node.opponent.threats);
        node
    }

    /// Whether it was reached from a [`restricted`](Self::restricted) one.
    #[inline(always)]
    pub(super) fn is_restricted(&self) -> bool {
        self.mover.highest & self.opponent.highest != !0
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.mover.stones | self.opponent.stones
    }

    #[inline(always)]
    pub(super) fn height(&self, column: usize) -> usize {
        (self.shape >> (3 * column) & 7) as usize
    }

    pub(super) fn wins_at_once(&self) -> bool {
        self.mover.threats & playable(self.occupied()) != 0
    }

    /// The move into a playable cell that does not make four.
    #[inline(always)]
    pub(super) fn move_at(&self, cell: usize) -> Move {
        let occupied = self.occupied() | 1 << cell;
        let Prospects { mut threats, mut covered, open, .. } = self.mover;
        for line in indices(open & THROUGH[cell] & self.filled[1]) {
            // No cell of a lowest vertical is left if the bit means the highest.
            let missing = CELLS[line] & !occupied;
            let threat = if missing == 0 { 2 << cell } else { missing };
            threats |= threat;
            covered |= ALWAYS_THROUGH[threat.trailing_zeros() as usize & 63];
        }
        Move { cell, threats, covered, replies: safe_moves(occupied, threats) }
    }

    #[inline(always)]
    pub(super) fn after(&self, step: &Move) -> Self {
        let cell = step.cell & 63;
        let (stone, through) = (1 << cell, THROUGH[cell]);
        let blocked = if self.opponent.threats & stone == 0 { 0 } else { through };
        Self {
            mover: Prospects {
                threats: self.opponent.threats & !stone,
                open: self.opponent.open & !through,
                covered: self.opponent.covered & !blocked,
                ..self.opponent
            },
            opponent: Prospects {
                stones: self.mover.stones | stone,
                threats: step.threats,
                open: self.mover.open & !HANDED_ON[cell] | self.mover.highest & HANDED_ON[cell],
                covered: step.covered,
                ..self.mover
            },
            filled: with_stone(self.filled, cell),
            shape: self.shape + RISES[cell / 8],
            moves: step.replies,
            ply: self.ply + 1,
        }
    }

    /// The lines, whoever's they are, that have two stones or three.
    #[inline(always)]
    pub(super) fn twos(&self) -> Lines {
        self.filled[1]
    }

    /// The lines, whoever's they are, that lack one stone.
    #[inline(always)]
    pub(super) fn threes(&self) -> Lines {
        self.filled[0] & self.filled[1]
    }

    /// The lines that the next stone could fill.
    #[inline(always)]
    pub(super) fn fillable(&self) -> Lines {
        // A full column's next cell is off the board, where no line is.
        self.threes()
            & (0..7).fold(0, |lines, column| lines | THROUGH[8 * column + self.height(column)])
    }

    /// The lines that a reply to a stone in this cell could fill, without that stone in them.
    #[inline(always)]
    pub(super) fn fillable_after(&self, cell: usize) -> Lines {
        (self.fillable() | self.threes() & THROUGH[(cell + 1) & 63]) & !THROUGH[cell]
    }

    /// The lines that make these threats of the opponent's.
    #[inline(always)]
    pub(super) fn threat_lines(&self, threats: u64) -> Lines {
        self.opponent.open & self.threes() & lines::union(&THROUGH, threats)
    }

    /// The opponent's lines that make the mover's other moves unsafe.
    #[inline(always)]
    pub(super) fn punishing_lines(&self) -> Lines {
        let (playable, threats) = (playable(self.occupied()), self.opponent.threats);
        let forced = playable & threats;
        let candidates = select_unpredictable(forced == 0, playable, forced);
        self.threat_lines(
            forced | select_unpredictable(has_several(forced), 0, candidates << 1 & threats),
        )
    }
}

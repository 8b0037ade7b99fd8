//! Which move to try first. The aim is the cheapest proof, not the best move.

use super::bits::{EVEN_ROWS, ODD_ROWS, column_of, playable};
use super::lines::{DIAGONAL, ON_EVEN_ROW, ON_ODD_ROW, THROUGH, VERTICAL};
use super::node::{Move, Node, Side};

/// What each trait of a move adds to its priority. A player's *good* rows are the odd ones for
/// Player 1 and the even ones for Player 2.
struct Weights {
    /// Each waiting threat that is not just above the opponent's: on a good row, on another.
    threats: [i32; 2],
    /// Each threat directly above another.
    stacked: i32,
    /// Having to be blocked.
    forcing: i32,
    /// Each safe reply.
    reply: i32,
    /// Each open line through the cell: along a good row, diagonal, or with a stone in it already.
    own_row: i32,
    own_diagonal: i32,
    own_begun: i32,
    /// Each line that it closes: a diagonal or along the opponent's good row, vertical, or begun.
    blocked_across: i32,
    blocked_vertical: i32,
    blocked_begun: i32,
    /// By the distance up to the mover's own threat (1, 2, 3, more or none), then odd or even row.
    below_own_threat: [[i32; 2]; 4],
    two_below_other_threat: i32,
    row: [i32; 6],
    off_centre: [i32; 4],
}

/// For Player 1 and Player 2 trying not to lose, then for each trying to win.
///
/// They were fitted by SPSA to the logarithm of the node count, on random positions of 10 to 18
/// stones that were drawn afresh for every step.
static WEIGHTS: [Weights; 4] = [
    Weights {
        threats: [229, 200],
        stacked: 127,
        forcing: 59,
        reply: -70,
        own_row: 16,
        own_diagonal: 15,
        own_begun: 29,
        blocked_across: 14,
        blocked_vertical: -14,
        blocked_begun: 26,
        below_own_threat: [[-239, -418], [157, 29], [-19, 3], [0, 0]],
        two_below_other_threat: -32,
        row: [-34, 13, 11, 28, 19, 8],
        off_centre: [26, -30, -54, -49],
    },
    Weights {
        threats: [93, 123],
        stacked: 224,
        forcing: 94,
        reply: -52,
        own_row: -6,
        own_diagonal: 10,
        own_begun: 32,
        blocked_across: 26,
        blocked_vertical: -23,
        blocked_begun: 25,
        below_own_threat: [[-357, -326], [105, 84], [-30, 25], [0, 0]],
        two_below_other_threat: -13,
        row: [-28, -7, 24, 28, -14, 24],
        off_centre: [33, 0, -18, -41],
    },
    Weights {
        threats: [158, 199],
        stacked: 165,
        forcing: 52,
        reply: -58,
        own_row: 14,
        own_diagonal: 23,
        own_begun: 36,
        blocked_across: 7,
        blocked_vertical: -21,
        blocked_begun: 8,
        below_own_threat: [[-268, -355], [204, 182], [-23, -8], [0, 0]],
        two_below_other_threat: -54,
        row: [-28, 14, -12, 31, 4, 0],
        off_centre: [-2, -36, -34, -49],
    },
    Weights {
        threats: [147, 93],
        stacked: 225,
        forcing: 84,
        reply: -41,
        own_row: 4,
        own_diagonal: 10,
        own_begun: 29,
        blocked_across: 13,
        blocked_vertical: -30,
        blocked_begun: 10,
        below_own_threat: [[-430, -287], [129, 164], [-32, -12], [0, 0]],
        two_below_other_threat: -41,
        row: [-3, 2, 11, 16, -4, 20],
        off_centre: [6, -20, -18, -25],
    },
];

impl Weights {
    #[inline(always)]
    fn of(node: &Node, beta: i32) -> &'static Self {
        &WEIGHTS[(node.ply & 1) as usize + 2 * usize::from(beta > 0)]
    }

    /// How early to try a move.
    #[inline(always)]
    fn priority(&self, node: &Node, step: &Move) -> i32 {
        let Move { cell, threats, replies, .. } = *step;
        let cell = cell & 63;
        let count = |bits: u64| bits.count_ones() as i32;
        let (good_cells, good_lines) =
            if node.ply & 1 == 0 { (ODD_ROWS, ON_ODD_ROW) } else { (EVEN_ROWS, ON_EVEN_ROW) };

        let waiting =
            threats & !playable(node.occupied() | 1 << cell) & !(node.opponent.threats << 1);
        let for_threats = self.threats[0] * count(waiting & good_cells)
            + self.threats[1] * count(waiting & !good_cells)
            + self.stacked * count(threats & threats >> 1)
            + self.forcing * i32::from(threats & replies != 0)
            + self.reply * count(replies);

        let live = |side: &Side| side.open & !side.covered & THROUGH[cell];
        let (own, blocked) = (live(&node.mover), live(&node.opponent));
        let for_lines = self.own_row * count(own & good_lines)
            + self.own_diagonal * count(own & DIAGONAL)
            + self.own_begun * count(own & !blocked)
            + self.blocked_across * count(blocked & !good_lines & !VERTICAL)
            + self.blocked_vertical * count(blocked & VERTICAL)
            + self.blocked_begun * count(blocked & !own);

        let own_threats_above = (node.mover.threats & column_of(cell)) >> cell >> 1;
        let for_place = self.below_own_threat[(own_threats_above | 8).trailing_zeros() as usize]
            [cell & 1]
            + self.two_below_other_threat * (node.opponent.threats >> cell >> 2 & 1) as i32
            + self.row[cell % 8]
            + self.off_centre[(cell / 8).abs_diff(3)];

        for_threats + for_lines + for_place
    }
}

/// What the weights have lately misjudged in this search: an amount for each player and cell.
pub(super) struct History([[i32; 64]; 2]);

impl History {
    const LIMIT: i32 = 56;

    pub(super) const fn new() -> Self {
        Self([[0; 64]; 2])
    }

    /// Notes that the move into `good` settled a node, though `bad` was tried first.
    #[inline(always)]
    pub(super) fn prefer(&mut self, node: &Node, good: usize, bad: usize) {
        let amounts = &mut self.0[node.ply as usize & 1];
        amounts[good & 63] += (Self::LIMIT - amounts[good & 63]) >> 3;
        amounts[bad & 63] += (-Self::LIMIT - amounts[bad & 63]) >> 3;
    }
}

/// The indices of the moves to search, best first. It holds a priority above each index.
pub(super) struct Queue([u32; 7]);

impl Queue {
    #[inline(always)]
    pub(super) fn new(node: &Node, moves: &[Move], beta: i32, history: &History) -> Self {
        let entry =
            |index: usize, priority: i32| ((priority + (1 << 20)) as u32) << 3 | index as u32;
        let mut entries = [entry(0, 0), 0, 0, 0, 0, 0, 0];
        if moves.len() > 1 {
            let (weights, amounts) = (Weights::of(node, beta), &history.0[node.ply as usize & 1]);
            for (index, step) in moves.iter().enumerate() {
                entries[index] =
                    entry(index, weights.priority(node, step) + amounts[step.cell & 63]);
            }
        }
        Self(entries)
    }
}

/// Most nodes end at their first move, so the rest are never sorted.
impl Iterator for Queue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let [a, b, c, d, e, f, g] = self.0;
        let best = a.max(b).max(c.max(d)).max(e.max(f).max(g));
        let index = best as usize & 7;
        (best != 0).then(|| {
            self.0[index] = 0;
            index
        })
    }
}

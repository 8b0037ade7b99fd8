//! Which move to try first. The aim is the cheapest proof, not the best move.

mod restricted;

use super::bits::{EVEN_ROWS, ODD_ROWS, column_of, playable};
use super::lines::{DIAGONAL, ON_EVEN_ROW, ON_ODD_ROW, THROUGH, VERTICAL};
use super::node::{Move, Node};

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
/// They were fitted by SPSA to the logarithm of the node count, on random positions of 13 to 20
/// stones that were drawn afresh for every step.
static WEIGHTS: [Weights; 4] = [
    Weights {
        threats: [220, 166],
        stacked: 123,
        forcing: 82,
        reply: -64,
        own_row: 12,
        own_diagonal: 10,
        own_begun: 27,
        blocked_across: 15,
        blocked_vertical: -21,
        blocked_begun: 26,
        below_own_threat: [[-232, -396], [173, 42], [7, 13], [10, -8]],
        two_below_other_threat: -37,
        row: [-39, 10, 8, 22, 26, 6],
        off_centre: [35, -19, -42, -50],
    },
    Weights {
        threats: [86, 111],
        stacked: 175,
        forcing: 111,
        reply: -48,
        own_row: -3,
        own_diagonal: 10,
        own_begun: 26,
        blocked_across: 26,
        blocked_vertical: -22,
        blocked_begun: 24,
        below_own_threat: [[-367, -317], [102, 83], [-10, 3], [-11, 7]],
        two_below_other_threat: -11,
        row: [-26, -10, 14, 26, -18, 5],
        off_centre: [50, -1, -16, -43],
    },
    Weights {
        threats: [135, 192],
        stacked: 183,
        forcing: 46,
        reply: -48,
        own_row: 8,
        own_diagonal: 19,
        own_begun: 33,
        blocked_across: 7,
        blocked_vertical: -20,
        blocked_begun: 9,
        below_own_threat: [[-304, -381], [224, 173], [-37, 1], [5, 1]],
        two_below_other_threat: -56,
        row: [-31, 14, -2, 30, 12, 3],
        off_centre: [-12, -36, -37, -39],
    },
    Weights {
        threats: [150, 64],
        stacked: 215,
        forcing: 65,
        reply: -33,
        own_row: 6,
        own_diagonal: 11,
        own_begun: 31,
        blocked_across: 9,
        blocked_vertical: -27,
        blocked_begun: 11,
        below_own_threat: [[-419, -339], [119, 140], [-3, 9], [-5, 1]],
        two_below_other_threat: -47,
        row: [6, 4, 4, 26, -2, 25],
        off_centre: [8, -20, -17, -19],
    },
];

impl Weights {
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

        let (own, blocked) =
            (node.mover.live() & THROUGH[cell], node.opponent.live() & THROUGH[cell]);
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
            let case = (node.ply & 1) as usize + 2 * usize::from(beta > 0);
            let restricted = node.is_restricted().then_some(&restricted::WEIGHTS[case]);
            let weights = restricted.map_or(&WEIGHTS[case], |weights| &weights.usual);
            let amounts = &history.0[node.ply as usize & 1];
            for (index, step) in moves.iter().enumerate() {
                let amount = amounts[step.cell & 63];
                let mut priority = weights.priority(node, step) + amount;
                if let Some(weights) = restricted {
                    // The weights cannot know which lines count, so the history counts double.
                    priority += weights.further(node, step.cell) + amount;
                }
                entries[index] = entry(index, priority);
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

//! Which move to try first. The aim is the cheapest proof, not the best move.

use super::bits::{EVEN_ROWS, ODD_ROWS, column_of, playable};
use super::lines::{DIAGONAL, ON_EVEN_ROW, ON_ODD_ROW, THROUGH, VERTICAL};
use super::node::Node;

/// What each trait of a move adds to its priority. A player's *good* rows are the odd ones for
/// Player 1 and the even ones for Player 2.
pub(super) struct Weights {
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
    pub(super) fn of(node: &Node, beta: i32) -> &'static Self {
        &WEIGHTS[(node.ply & 1) as usize + 2 * usize::from(beta > 0)]
    }

    /// How early to try the move in `cell`, which leads from `node` to `child`.
    #[inline(always)]
    pub(super) fn priority(&self, node: &Node, cell: usize, child: &Node) -> i32 {
        let count = |bits: u64| bits.count_ones() as i32;
        let (good_cells, good_lines) =
            if node.ply & 1 == 0 { (ODD_ROWS, ON_ODD_ROW) } else { (EVEN_ROWS, ON_EVEN_ROW) };

        let threats = child.opponent.threats;
        let waiting = threats & !playable(child.occupied()) & !(child.mover.threats << 1);
        let for_threats = self.threats[0] * count(waiting & good_cells)
            + self.threats[1] * count(waiting & !good_cells)
            + self.stacked * count(threats & threats >> 1)
            + self.forcing * i32::from(threats & child.moves != 0)
            + self.reply * count(child.moves);

        let (own, blocked) =
            (node.mover.lines & THROUGH[cell], node.opponent.lines & THROUGH[cell]);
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

/// The children to search, best first: a priority above an index for each, then zeros.
#[derive(Default)]
pub(super) struct Queue([u32; 8]);

impl Queue {
    #[inline(always)]
    pub(super) fn add(&mut self, index: usize, priority: i32) {
        let entry = ((priority + (1 << 20)) as u32) << 3 | index as u32;
        // An insertion without branches, which compiles to a few vector instructions.
        let before = |place: usize| place.checked_sub(1).map_or(u32::MAX, |place| self.0[place]);
        self.0 = std::array::from_fn(|place| self.0[place].max(before(place).min(entry)));
    }

    #[inline(always)]
    pub(super) fn indices(&self) -> impl Iterator<Item = usize> {
        self.0.iter().take_while(|&&entry| entry != 0).map(|entry| *entry as usize & 7)
    }
}

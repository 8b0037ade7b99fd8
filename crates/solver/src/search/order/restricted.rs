//! The move order where only some of the attacker's lines count, so that each weighs more.

use super::Weights;
use crate::search::lines::{ALWAYS_THROUGH, ON_EVEN_ROW, ON_ODD_ROW, THROUGH, VERTICAL};
use crate::search::node::Node;

/// Weights for the usual traits, and for some more.
pub(super) struct Restricted {
    pub(super) usual: Weights,
    /// Each open line through the cell, and again if it has two stones.
    own: i32,
    own_two: i32,
    /// Each line that it closes: along the opponent's good row, or with two stones.
    blocked_row: i32,
    blocked_two: i32,
    /// Each player's lines across the cell that it makes playable, from an odd or an even row.
    own_above: [i32; 2],
    other_above: [i32; 2],
}

/// In the order of the usual weights, and fitted in the same way, to searches for key lines in
/// seeded positions of 9 to 12 stones.
pub(super) static WEIGHTS: [Restricted; 4] = [
    Restricted {
        usual: Weights {
            threats: [266, 72],
            stacked: 30,
            forcing: 160,
            reply: -58,
            own_row: 9,
            own_diagonal: 22,
            own_begun: 24,
            blocked_across: 42,
            blocked_vertical: -28,
            blocked_begun: 66,
            below_own_threat: [[-317, -349], [170, 92], [168, -38], [7, 4]],
            two_below_other_threat: -27,
            row: [-61, 3, 40, 34, 9, -28],
            off_centre: [66, 27, -31, -94],
        },
        own: -16,
        own_two: -10,
        blocked_row: 17,
        blocked_two: 52,
        own_above: [10, 12],
        other_above: [24, 6],
    },
    Restricted {
        usual: Weights {
            threats: [198, 184],
            stacked: 150,
            forcing: 100,
            reply: -69,
            own_row: -18,
            own_diagonal: 8,
            own_begun: 24,
            blocked_across: 68,
            blocked_vertical: -26,
            blocked_begun: 57,
            below_own_threat: [[-377, -357], [128, 168], [62, -13], [-22, 18]],
            two_below_other_threat: 18,
            row: [-10, -38, 21, 44, 4, -12],
            off_centre: [30, 33, -17, -48],
        },
        own: -6,
        own_two: 5,
        blocked_row: 12,
        blocked_two: 24,
        own_above: [10, 14],
        other_above: [2, 12],
    },
    Restricted {
        usual: Weights {
            threats: [245, 196],
            stacked: 210,
            forcing: -34,
            reply: -75,
            own_row: 14,
            own_diagonal: 32,
            own_begun: 38,
            blocked_across: 7,
            blocked_vertical: -11,
            blocked_begun: 24,
            below_own_threat: [[-334, -370], [193, 168], [46, -34], [8, -4]],
            two_below_other_threat: -7,
            row: [-47, -18, -10, 30, 6, -2],
            off_centre: [0, -26, -45, -42],
        },
        own: 8,
        own_two: -8,
        blocked_row: -8,
        blocked_two: 10,
        own_above: [-6, -6],
        other_above: [0, -8],
    },
    Restricted {
        usual: Weights {
            threats: [152, 102],
            stacked: 217,
            forcing: 64,
            reply: -26,
            own_row: 8,
            own_diagonal: -5,
            own_begun: 47,
            blocked_across: 20,
            blocked_vertical: -6,
            blocked_begun: 14,
            below_own_threat: [[-466, -306], [198, 54], [8, 30], [-8, -12]],
            two_below_other_threat: -34,
            row: [-38, 0, -2, 32, 0, 68],
            off_centre: [13, -16, -33, -20],
        },
        own: 32,
        own_two: 6,
        blocked_row: 17,
        blocked_two: 10,
        own_above: [-16, 20],
        other_above: [-12, 0],
    },
];

impl Restricted {
    /// What the further traits add to the priority of the move into a cell.
    #[inline(always)]
    pub(super) fn further(&self, node: &Node, cell: usize) -> i32 {
        let count = |lines: u64| lines.count_ones() as i32;
        let (own, other) = (node.mover.live(), node.opponent.live());
        let through = THROUGH[cell & 63];
        let above = ALWAYS_THROUGH[(cell + 1) & 63] & !VERTICAL;
        let other_rows = if node.ply & 1 == 0 { ON_EVEN_ROW } else { ON_ODD_ROW };
        self.own * count(own & through)
            + self.own_two * count(own & through & node.twos())
            + self.blocked_row * count(other & through & other_rows)
            + self.blocked_two * count(other & through & node.twos())
            + self.own_above[cell & 1] * count(own & above)
            + self.other_above[cell & 1] * count(other & above)
    }
}

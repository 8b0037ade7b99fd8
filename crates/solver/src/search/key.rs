//! The fingerprint by which the table knows a position.

use super::bits::{BOTTOM, mirrored};
use super::node::Node;

/// Beyond this ply a search seldom meets the mirror image of a position.
const LAST_MIRRORED_PLY: i32 = 15;

/// 128 well-mixed bits, of which the table compares 110.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) hash: u64,
    pub(crate) check: u64,
}

impl Key {
    #[inline(always)]
    pub(super) fn of(node: &Node) -> Self {
        // Threats lie in empty cells, so a column's lowest bit here is its height, and only that.
        let heights_and_threats = (node.occupied() + BOTTOM) | node.opponent.threats << 1;
        let mut words = [
            heights_and_threats,
            node.mover.threats | node.ground,
            node.mover.lines,
            node.opponent.lines,
        ];
        if node.ply <= LAST_MIRRORED_PLY {
            let [a, b, c, d] = words;
            words = words.min([mirrored(a), mirrored(b), c.rotate_left(32), d.rotate_left(32)]);
        }
        let [a, b, c, d] = [
            mix(words[0], 0x9e37_79b9_7f4a_7c15),
            mix(words[1], 0xbf58_476d_1ce4_e5b9),
            mix(words[2], 0x94d0_49bb_1331_11eb),
            mix(words[3], 0xd6e8_feb8_6659_fd93),
        ];
        // The sums are a+b+c+d and a+2b+3c+4d. A change in one word always alters the first, and a
        // change in several has to cancel in both.
        let (cd, bcd) = (c.wrapping_add(d), b.wrapping_add(c).wrapping_add(d));
        let hash = a.wrapping_add(bcd);
        Self { hash, check: hash.wrapping_add(bcd).wrapping_add(cd).wrapping_add(d) }
    }
}

/// A one-to-one scramble in which each input bit affects the whole word.
#[inline(always)]
fn mix(word: u64, odd: u64) -> u64 {
    let word = (word ^ word >> 32).wrapping_mul(odd);
    (word ^ word >> 32).wrapping_mul(odd)
}

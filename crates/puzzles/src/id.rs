//! A puzzle's permanent name.

use std::fmt::{self, Write};

use samok_rules::{Cells, Column, Player, Position};

/// Crockford's base 32, which leaves out the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 10;

/// Ten letters and digits that spell out a puzzle's position, so no two positions share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId(u64);

impl PuzzleId {
    /// The id that a puzzle in this position has.
    pub fn of(position: Position) -> Self {
        // Seven bits a column: Player 1's stones from the bottom, under a bit that marks the height.
        Self(Column::ALL.into_iter().fold(0, |key, column| {
            let stones = position.occupied() & Cells::column(column);
            let first = (stones & position.stones(Player::One)).iter();
            let bits: u64 = first.map(|cell| 1 << cell.row().index()).sum();
            key << 7 | 1 << stones.len() | bits
        }))
    }

    /// Reads an id in either case, with `o` for 0 and `i` or `l` for 1.
    pub fn from_text(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| text.len() == LENGTH)?;
        text.bytes().try_fold(Self(0), |Self(key), byte| {
            let byte = match byte.to_ascii_lowercase() {
                b'o' => b'0',
                b'i' | b'l' => b'1',
                byte => byte,
            };
            Some(Self(key << 5 | DIGITS.iter().position(|&digit| digit == byte)? as u64))
        })
    }

    /// A number that looks random, for putting puzzles in an order that depends on `seed` alone.
    pub(crate) fn lot(self, seed: u64) -> u64 {
        scramble(self.0 ^ scramble(seed))
    }
}

/// One step of SplitMix64.
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place| char::from(DIGITS[(self.0 >> (5 * place) & 31) as usize]);
        (0..LENGTH).rev().try_for_each(|place| f.write_char(digit(place)))
    }
}

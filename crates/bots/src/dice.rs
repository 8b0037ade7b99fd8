//! Seeded chance. It is SplitMix64, spelt out so that no upgrade changes what a seed means.

use samok_rules::{Player, Position};

pub(crate) struct Dice(u64);

impl Dice {
    /// The rolls for one move, unrelated to those of any other seed or position.
    pub(crate) fn new(seed: u64, position: Position) -> Self {
        Player::ALL
            .into_iter()
            .fold(Self(seed), |mut dice, player| Self(dice.roll() ^ position.stones(player).bits()))
    }

    /// A number from 0 to one less than `sides`.
    pub(crate) fn below(&mut self, sides: u16) -> u16 {
        (self.roll() % u64::from(sides)) as u16
    }

    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}

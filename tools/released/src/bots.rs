//! `samok-bots`, as released.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use samok_bots::Level;
use samok_rules::{Column, Game, Position};
use samok_solver::{Outcome, Query, Stopped};

use crate::checks::Auto;

functions! {
    samok_bots:
    fn book_parts(position: Position, is_lost: bool) -> Vec<String>;
    fn choose(
        query: &Query<'_>,
        game: &Game,
        level: Level,
        seed: u64,
    ) -> Result<Option<Column>, Stopped>;
    fn choose_unaided(game: &Game, level: Level, seed: u64) -> Option<Column>;
    fn suggest_level(results: &[(Level, Outcome)]) -> Level;
}

// Level

implements!(Level: Auto + Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq);
implements!(Level: PartialOrd);
const _: Level = Level::PERFECT;
const _: [Level; 7] = Level::ALL;
functions! {
    Level:
    const fn from_number(number: u8) -> Option<Level>;
    const fn number(self: Level) -> u8;
}

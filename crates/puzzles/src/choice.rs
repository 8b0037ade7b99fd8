//! Which puzzle to show.

use std::ops::RangeInclusive;

use crate::id::scramble;
use crate::{Puzzle, PuzzleId, PuzzleSet, Rating, Theme};

/// Puzzles this much further from the learner's rating than the nearest one count as near.
const NEAR: f64 = 100.0;

/// Which puzzles to choose among. A theme, or `None` for any, converts into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// The one theme to keep.
    pub theme: Option<Theme>,
    /// Whether to keep only puzzles [for beginners](Puzzle::is_for_beginners).
    pub for_beginners: bool,
    /// The ratings to keep.
    pub ratings: RangeInclusive<u16>,
}

impl From<Option<Theme>> for Filter {
    fn from(theme: Option<Theme>) -> Self {
        Self { theme, for_beginners: false, ratings: 0..=u16::MAX }
    }
}

impl Filter {
    fn keeps(&self, puzzle: &Puzzle) -> bool {
        self.theme.is_none_or(|theme| puzzle.theme == theme)
            && (puzzle.is_for_beginners() || !self.for_beginners)
            && self.ratings.contains(&puzzle.rating)
    }
}

impl PuzzleSet {
    /// A puzzle near a rating, unless the filter keeps none. One that is `solved` is given only
    /// when no other is left.
    pub fn choose(
        &self,
        filter: impl Into<Filter>,
        rating: Rating,
        solved: impl Fn(PuzzleId) -> bool,
        seed: u64,
    ) -> Option<&Puzzle> {
        let filter = filter.into();
        let (old, new): (Vec<&Puzzle>, Vec<&Puzzle>) =
            self.puzzles().iter().filter(|it| filter.keeps(it)).partition(|it| solved(it.id()));
        let pool = if new.is_empty() { old } else { new };
        let distance = |puzzle: &Puzzle| (f64::from(puzzle.rating) - rating.value()).abs();
        let reach = pool.iter().map(|puzzle| distance(puzzle)).reduce(f64::min)? + NEAR;
        // The theme is drawn first, so that one which is common at this rating crowds out no other.
        let lot = |puzzle: &&Puzzle| {
            (scramble(scramble(seed) ^ puzzle.theme as u64), puzzle.id().lot(seed))
        };
        pool.into_iter().filter(|puzzle| distance(puzzle) <= reach).min_by_key(lot)
    }

    /// The puzzle of the day, which takes two moves or more. None returns until all have had a day.
    ///
    /// Puzzles [for beginners](Puzzle::is_for_beginners) have no day, unless there are no others.
    pub fn daily(&self, day: i32) -> Option<&Puzzle> {
        let longer = self.puzzles().iter().enumerate().filter(|(_, it)| it.solution.length() > 1);
        let has_others = longer.clone().any(|(_, it)| !it.is_for_beginners());
        let longer = longer.filter(|(_, it)| !(has_others && it.is_for_beginners()));
        let mut order: Vec<_> = longer.map(|(index, puzzle)| (puzzle.id().lot(0), index)).collect();
        order.sort_unstable();
        let turn = i64::from(day).checked_rem_euclid(order.len() as i64)?;
        Some(&self.puzzles()[order[turn as usize].1])
    }
}

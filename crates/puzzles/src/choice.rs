//! Which puzzle to show.

use crate::id::scramble;
use crate::{Day, Puzzle, PuzzleId, PuzzleSet, Rating, Theme};

/// Puzzles this much further from the learner's rating than the nearest one count as near.
const NEAR: f64 = 100.0;

impl PuzzleSet {
    /// A puzzle near a rating, of one theme or of any. One that is `solved` is given only when no
    /// other is left, and none only if the set has none of the theme.
    pub fn choose(
        &self,
        theme: Option<Theme>,
        rating: Rating,
        solved: impl Fn(PuzzleId) -> bool,
        seed: u64,
    ) -> Option<&Puzzle> {
        let wanted = |puzzle: &Puzzle| theme.is_none_or(|theme| puzzle.theme == theme);
        self.choose_among(&wanted, rating, &solved, seed)
    }

    /// Like [`choose`](Self::choose), among any puzzles that are `wanted`.
    #[doc(hidden)]
    pub fn choose_among(
        &self,
        wanted: &dyn Fn(&Puzzle) -> bool,
        rating: Rating,
        solved: &dyn Fn(PuzzleId) -> bool,
        seed: u64,
    ) -> Option<&Puzzle> {
        let (old, new): (Vec<&Puzzle>, Vec<&Puzzle>) =
            self.puzzles().iter().filter(|it| wanted(it)).partition(|it| solved(it.id()));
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
    pub fn daily(&self, day: Day) -> Option<&Puzzle> {
        let longer = self.puzzles().iter().enumerate().filter(|(_, it)| it.solution.length() > 1);
        let has_others = longer.clone().any(|(_, it)| !it.is_for_beginners());
        let longer = longer.filter(|(_, it)| !(has_others && it.is_for_beginners()));
        let mut order: Vec<_> = longer.map(|(index, puzzle)| (puzzle.id().lot(0), index)).collect();
        order.sort_unstable();
        let turn = i64::from(day.number()).checked_rem_euclid(order.len() as i64)?;
        Some(&self.puzzles()[order[turn as usize].1])
    }
}

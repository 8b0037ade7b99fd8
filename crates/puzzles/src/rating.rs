//! How well a learner solves puzzles.

use std::ops::RangeInclusive;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const VALUES: RangeInclusive<f64> = 100.0..=4000.0;
const DEVIATIONS: RangeInclusive<f64> = 30.0..=350.0;
const VOLATILITIES: RangeInclusive<f64> = 0.01..=0.2;
/// A puzzle's rating is only an estimate, so a result against it counts for a little less.
const PUZZLE_DEVIATION: f64 = 150.0;
/// Above this deviation a rating is provisional, as on lichess.
const SETTLED_DEVIATION: f64 = 110.0;

/// A learner's Glicko-2 rating. The default is a newcomer's: 800, give or take 350.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// A rating of about this value, which rests on no try yet.
    pub fn near(value: u16) -> Self {
        Self(Glicko2Rating { rating: within(VALUES, value.into()), ..Glicko2Rating::new() })
    }

    /// The rating after a first try at a puzzle with this [`rating`](crate::Puzzle::rating).
    #[must_use]
    pub fn after(self, puzzle_rating: u16, solved: bool) -> Self {
        let puzzle = Glicko2Rating { deviation: PUZZLE_DEVIATION, ..Self::near(puzzle_rating).0 };
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (next, _) = glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new());
        Self(Glicko2Rating {
            rating: within(VALUES, next.rating),
            deviation: within(DEVIATIONS, next.deviation),
            volatility: within(VOLATILITIES, next.volatility),
        })
    }

    /// The rating itself, from 100 to 4,000.
    pub const fn value(self) -> f64 {
        self.0.rating
    }

    /// Whether it rests on too few tries to mean much.
    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self::near(800)
    }
}

fn within(range: RangeInclusive<f64>, value: f64) -> f64 {
    value.clamp(*range.start(), *range.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_finds_the_learner_and_stays_in_its_range() {
        let mut rating = Rating::default();
        for puzzle in (0..200).map(|turn| 1000 + turn % 9 * 100) {
            rating = rating.after(puzzle, puzzle < 1450);
        }
        assert!(
            (1350.0..1550.0).contains(&rating.value()) && rating.0.deviation < 100.0,
            "{rating:?}"
        );

        for (puzzle, solved) in [(0, false), (u16::MAX, true)] {
            for _ in 0..500 {
                rating = rating.after(puzzle, solved);
                assert!((100.0..=4000.0).contains(&rating.value()), "{rating:?}");
                assert!(DEVIATIONS.contains(&rating.0.deviation), "{rating:?}");
                assert!(VOLATILITIES.contains(&rating.0.volatility), "{rating:?}");
            }
        }
    }
}

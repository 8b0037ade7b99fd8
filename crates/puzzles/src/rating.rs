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
    /// From stored parts, unless one is out of the range that [`after`](Self::after) keeps to.
    pub fn from_parts(value: f64, deviation: f64, volatility: f64) -> Option<Self> {
        let is_sound = VALUES.contains(&value)
            && DEVIATIONS.contains(&deviation)
            && VOLATILITIES.contains(&volatility);
        is_sound.then_some(Self(Glicko2Rating { rating: value, deviation, volatility }))
    }

    /// The rating after a first try at a puzzle with this [`rating`](crate::Puzzle::rating).
    #[must_use]
    pub fn after(self, puzzle_rating: u16, solved: bool) -> Self {
        let within = |range: RangeInclusive<f64>, x: f64| x.clamp(*range.start(), *range.end());
        let rating = within(VALUES, f64::from(puzzle_rating));
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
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

    /// How unsure it is, from 30 to 350.
    pub const fn deviation(self) -> f64 {
        self.0.deviation
    }

    /// Whether it rests on too few tries to mean much.
    pub fn is_provisional(self) -> bool {
        self.deviation() > SETTLED_DEVIATION
    }

    /// How erratic the results have been, from 0.01 to 0.2.
    pub const fn volatility(self) -> f64 {
        self.0.volatility
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: 800.0, ..Glicko2Rating::new() })
    }
}

//! The levels, and which one to play next.

use std::fmt;

use samok_solver::Outcome;

/// Older games say little of a learner, and on a shared device may be of another.
const RECENT_GAMES: usize = 8;

/// How strong an opponent is. It displays as its number, 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 7, which plays by the solver.
    pub const PERFECT: Self = Self(7);
    /// Every level, from the weakest.
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The level numbered 1 to 7.
    pub const fn from_number(number: u8) -> Option<Self> {
        if matches!(number, 1..=7) { Some(Self(number)) } else { None }
    }

    /// 1 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The level to play next, given the learner's own results, oldest first. A newcomer gets level 1.
///
/// After a win it is the next level. Otherwise it counts back over the latest games at the level
/// last played, four at most: as soon as wins lead by two it goes up one, and as soon as losses
/// do, down one. A loss far above the best level beaten leads halfway back to it.
///
/// That best level is from the latest eight games. Games far below it are passed over, and the
/// suggestion is never more than one below it.
pub fn suggest_level(results: &[(Level, Outcome)]) -> Level {
    let recent = &results[results.len().saturating_sub(RECENT_GAMES)..];
    let beaten = recent.iter().filter(|(_, outcome)| *outcome == Outcome::Win);
    let best = beaten.map(|(level, _)| level.0).max().unwrap_or(0);
    let telling = recent.iter().rev().filter(|(level, _)| level.0 + 1 >= best);
    let number = telling.clone().next().map_or(best + 1, |&(last, outcome)| {
        let latest = telling.take_while(|(level, _)| *level == last).take(4);
        let mut leads = latest.scan(0, |lead, (_, outcome)| {
            *lead += outcome.cmp(&Outcome::Draw) as i8;
            Some(*lead)
        });
        let step = leads.find(|lead| lead.abs() == 2).map_or(0, i8::signum);
        let stepped = last.0.saturating_add_signed(step);
        match outcome {
            Outcome::Win => last.0 + 1,
            Outcome::Draw => stepped,
            Outcome::Loss => stepped.min((best + 1 + last.0).div_ceil(2)),
        }
    });
    Level(number.max(best.saturating_sub(1)).clamp(1, Level::PERFECT.0))
}

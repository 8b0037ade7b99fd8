//! When something that was failed comes back.

use crate::Day;

/// Days until the next try, by how many tries in a row have succeeded.
const INTERVALS: [i32; 5] = [1, 3, 7, 16, 35];

/// The place in the queue of a failed puzzle, or of a mistake from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repetition {
    successes: u8,
    due: Day,
}

impl Repetition {
    /// For something that was failed today, whether or not for the first time.
    pub fn failed(today: Day) -> Self {
        Self::scheduled(0, today).expect("there is a first interval")
    }

    /// From stored [`successes`](Self::successes) and [`due`](Self::due).
    pub const fn from_parts(successes: u8, due: Day) -> Self {
        Self { successes, due }
    }

    /// After a success today: none once it is learnt. A success before it is due changes nothing.
    pub fn solved(self, today: Day) -> Option<Self> {
        if self.is_due(today) {
            Self::scheduled(self.successes.saturating_add(1), today)
        } else {
            Some(self)
        }
    }

    /// How many times in a row it has been solved when due.
    pub const fn successes(self) -> u8 {
        self.successes
    }

    /// The day on which it comes back.
    pub const fn due(self) -> Day {
        self.due
    }

    /// Whether that day has come.
    pub fn is_due(self, today: Day) -> bool {
        self.due <= today
    }

    fn scheduled(successes: u8, today: Day) -> Option<Self> {
        let days = *INTERVALS.get(usize::from(successes))?;
        Some(Self { successes, due: Day::from_number(today.number().saturating_add(days)) })
    }
}

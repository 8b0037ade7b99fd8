//! A day of the learner's own calendar.

/// A date, counted in days from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    /// The day that many days after 1 January 1970.
    pub const fn from_number(number: i32) -> Self {
        Self(number)
    }

    /// How many days it is after 1 January 1970.
    pub const fn number(self) -> i32 {
        self.0
    }
}

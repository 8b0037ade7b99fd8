//! A day of the learner's own calendar.

/// A date, counted in days from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    /// The day that many days after 1 January 1970.
    pub const fn from_number(number: i32) -> Self {
        Self(number)
    }

    /// The day of a Gregorian date in the years 1 to 9999, if there is such a date.
    pub fn from_date(year: u16, month: u8, day: u8) -> Option<Self> {
        let leap_days = |years: i32| years / 4 - years / 100 + years / 400;
        let days_before = |year: i32| 365 * (year - 1) + leap_days(year - 1);
        let (year, day) = (i32::from(year), i32::from(day));
        let february = 28 + leap_days(year) - leap_days(year - 1);
        let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let (length, earlier) = lengths.get(..usize::from(month))?.split_last()?;
        let number = days_before(year) - days_before(1970) + earlier.iter().sum::<i32>() + day - 1;
        ((1..=9999).contains(&year) && (1..=*length).contains(&day)).then_some(Self(number))
    }

    /// How many days it is after 1 January 1970.
    pub const fn number(self) -> i32 {
        self.0
    }
}

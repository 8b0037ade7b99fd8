//! When something that was missed comes back.

/// Days until the next try, by how many tries in a row have succeeded.
const INTERVALS: [i32; 5] = [1, 3, 7, 16, 35];

/// The day on which a question comes back, unless it has been learnt.
///
/// `day` is when it was last missed or answered on time, and `streak` counts those answers.
pub fn due_day(day: i32, streak: u8) -> Option<i32> {
    Some(day.saturating_add(*INTERVALS.get(usize::from(streak))?))
}

//! How strong a learner has shown themselves to be, as a level of the computer that they can beat.

use crate::course;

/// The puzzles that vouch for levels 1 to 4 are rated at least so. Each level fails most of them.
const RATINGS: [u16; 4] = [800, 1100, 1400, 1700];
/// So many of them must be solved at the first try, and more than were missed.
const FEWEST_SOLVED: usize = 6;

/// The strongest level that these results vouch for, or 0: the strongest that was `beaten`, the
/// tests among the ids that are `done`, and the ratings of the puzzles by how their first try went.
pub fn level(beaten: u8, done: &[String], solved: &[u16], missed: &[u16]) -> u8 {
    let masters = |&least: &u16| {
        let [solved, missed] =
            [solved, missed].map(|all| all.iter().filter(|&&it| it >= least).count());
        solved >= FEWEST_SOLVED && solved > missed
    };
    let by_puzzles = RATINGS.iter().rposition(masters).map_or(0, |place| place as u8 + 1);
    beaten.max(by_puzzles).max(course::level_tested(done))
}

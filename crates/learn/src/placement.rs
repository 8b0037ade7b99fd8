//! How strong a learner has shown themselves to be, as a level of the computer that they can beat.

use crate::course;
use crate::drill::Learner;

/// The puzzles that vouch for levels 1 to 4 are rated at least so. Each level fails most of them.
const RATINGS: [u16; 4] = [800, 1100, 1400, 1700];
/// So many of them must be solved at the first try, and more than were missed.
const FEWEST_SOLVED: usize = 6;

impl Learner {
    /// The strongest level that their wins, their puzzles or the tests among `done` vouch for, or 0.
    pub fn level(&self, done: &[String]) -> u8 {
        let masters = |&least: &u16| {
            let tries = || self.tries.iter().filter(move |first| first.rating >= least);
            let solved = tries().filter(|first| first.solved).count();
            solved >= FEWEST_SOLVED && 2 * solved > tries().count()
        };
        let by_puzzles = RATINGS.iter().rposition(masters).map_or(0, |place| place as u8 + 1);
        self.beaten.max(by_puzzles).max(course::level_tested(done))
    }
}

//! What today holds for a learner, and how far they have come.

use samok_puzzles::{PuzzleId, PuzzleSet, Theme};
use serde::Deserialize;

use crate::course;
use crate::drill::Learner;
use crate::openings::{Repertoire, Studies};

/// Mastery counts so many of a theme's latest first tries, so that early misses fade.
const MASTERY_TRIES: usize = 10;

views! {
    /// All that Today is worked out from.
    #[derive(Deserialize)]
    pub struct Diary {
        pub learner: Learner,
        pub studies: Studies,
        /// The text of each repertoire that has been studied.
        pub repertoires: Vec<String>,
        /// The ids of the lessons and tests that are done, oldest first.
        pub done: Vec<String>,
        /// The days with any learning, in any order.
        pub days: Vec<i32>,
    }

    /// What there is to do today.
    pub struct Today {
        /// How many puzzles and mistakes are due, and how many opening positions.
        pub due: usize,
        pub openings_due: usize,
        /// The id of the next lesson or test.
        pub next: Option<String>,
        /// How many of the course's lessons and tests are done, of how many.
        pub done: usize,
        pub count: usize,
        /// The days in a row with any learning. Until today is over, yesterday's run stands.
        pub run: usize,
    }

    /// How a learner has done with puzzles.
    pub struct PuzzleProgress {
        pub themes: Vec<Mastery>,
        /// The rating after each first try.
        pub ratings: Vec<u16>,
        pub provisional: bool,
    }

    /// How many of a theme's latest first tries were `solved`, out of a full `count`.
    pub struct Mastery {
        pub theme: Theme,
        pub solved: usize,
        pub tried: usize,
        pub count: usize,
    }
}

impl Diary {
    /// What there is to do on the learner's present day.
    pub fn today(&self) -> Today {
        let today = self.learner.today;
        let last = if self.days.contains(&today) { today } else { today - 1 };
        let repertoires = self.repertoires.iter().filter_map(|text| Repertoire::read(text));
        let course::Outline { next, done, count, .. } = course::outline(&self.done);
        Today {
            due: self.learner.standing().due,
            openings_due: repertoires.map(|it| it.due(&self.studies)).sum(),
            next,
            done,
            count,
            run: (0..).take_while(|back| self.days.contains(&(last - back))).count(),
        }
    }
}

/// Mastery by theme, and the rating over time.
pub fn with_puzzles(learner: &Learner, set: &PuzzleSet) -> PuzzleProgress {
    let ids: Vec<_> = set.puzzles().iter().map(|puzzle| (puzzle.id(), puzzle.theme())).collect();
    let themed = learner.tries.iter().rev().filter_map(|first| {
        let id = PuzzleId::from_text(&first.puzzle)?;
        Some((ids.iter().find(|&&(other, _)| other == id)?.1, first.solved))
    });
    let themed: Vec<_> = themed.collect();
    let mastery = |&theme: &Theme| {
        let latest = themed.iter().filter(|&&(other, _)| other == theme).take(MASTERY_TRIES);
        let solved = latest.clone().filter(|&&(_, solved)| solved).count();
        Mastery { theme, solved, tried: latest.count(), count: MASTERY_TRIES }
    };
    let ratings: Vec<_> = learner.ratings().collect();
    PuzzleProgress {
        themes: Theme::ALL.iter().map(mastery).collect(),
        ratings: ratings.iter().map(|rating| rating.value().round() as u16).collect(),
        provisional: ratings.last().copied().unwrap_or_default().is_provisional(),
    }
}

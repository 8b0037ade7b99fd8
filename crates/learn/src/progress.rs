//! How far a learner has come.

use samok_puzzles::{PuzzleId, PuzzleSet, Theme};
use samok_solver::Outcome;
use samok_views::record::{GameKind, GameRecord};
use serde::Deserialize;

use crate::course;
use crate::drill::Learner;
use crate::levels::{self, LevelStanding};
use crate::openings::{Repertoire, Studies};
use crate::placement;
use crate::trend::Trend;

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
        /// How many wins were finished, and the days on which any was.
        pub finished: usize,
        pub finish_days: Vec<i32>,
        /// Oldest first.
        pub games: Vec<DatedGame>,
    }

    /// A kept game, and the learner's day on which it ended.
    #[derive(Deserialize)]
    pub struct DatedGame {
        pub day: i32,
        pub record: GameRecord,
    }

    /// How a learner stands today.
    pub struct Today {
        /// How many puzzles and mistakes are due, and how many opening positions.
        pub due: usize,
        pub openings_due: usize,
        /// How many of the course's lessons and tests are done, of how many.
        pub done: usize,
        pub count: usize,
        /// The days in a row with any learning. Until today is over, yesterday's run stands.
        pub run: usize,
        pub has_counted: bool,
        pub trend: Option<Trend>,
    }

    /// How a learner has done with puzzles.
    pub struct PuzzleProgress {
        pub themes: Vec<Mastery>,
        /// None before the first try.
        pub rating: Option<u16>,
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
    /// How the learner stands on their present day.
    pub fn today(&self) -> Today {
        let today = self.learner.today;
        let has_counted = self.days.contains(&today);
        let last = if has_counted { today } else { today - 1 };
        let course::Outline { done, count, .. } = self.outline();
        Today {
            due: self.learner.standing().due,
            openings_due: self.openings_due(),
            done,
            count,
            has_counted,
            run: (0..).take_while(|back| self.days.contains(&(last - back))).count(),
            trend: self.trend(),
        }
    }

    /// The level to play next, by all their results.
    pub fn standing(&self) -> LevelStanding {
        levels::standing_with(self.games.iter().map(|game| &game.record), self.level())
    }

    /// The course, which goes on from where their results place them.
    pub fn outline(&self) -> course::Outline {
        course::outline_at(&self.done, self.level())
    }

    /// The strongest level that any of their results vouches for.
    pub(crate) fn level(&self) -> u8 {
        let results = self.games.iter().filter_map(|game| levels::telling_result(&game.record));
        let won = results.filter(|&(_, outcome)| outcome == Outcome::Win);
        let beaten = won.map(|(level, _)| level.number()).fold(self.learner.beaten, u8::max);
        let [solved, missed] = [true, false].map(|solved| {
            let tries = self.learner.tries.iter().filter(|first| first.solved == solved);
            tries.map(|first| first.rating).collect::<Vec<_>>()
        });
        placement::level(beaten, &self.done, &solved, &missed)
    }

    pub(crate) fn openings_due(&self) -> usize {
        let repertoires = self.repertoires.iter().filter_map(|text| Repertoire::read(text));
        repertoires.map(|it| it.due(&self.studies)).sum()
    }

    /// A game on one device does not say which side was the learner, so it counts only while they
    /// have no other.
    pub(crate) fn own_games(&self) -> impl DoubleEndedIterator<Item = &DatedGame> {
        let is_shared = |game: &DatedGame| game.record.kind == GameKind::Local;
        let has_only_shared = self.games.iter().all(is_shared);
        self.games.iter().filter(move |game| has_only_shared || !is_shared(game))
    }
}

/// Mastery by theme, and the rating.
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
    let rating = learner.ratings().last();
    PuzzleProgress {
        themes: Theme::ALL.iter().map(mastery).collect(),
        rating: rating.map(|rating| rating.value().round() as u16),
        provisional: rating.unwrap_or_default().is_provisional(),
    }
}
